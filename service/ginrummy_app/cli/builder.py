"""Builds a click command for each operation, from its `Command`."""

import gc
import sys
from collections.abc import Callable, Iterator
from functools import partial
from io import BufferedReader
from typing import Any

import click

from ginrummy.errors import GinRummyError
from ginrummy_app.cli.command import RULE_OPTIONS, Lines, changed_rules
from ginrummy_app.cli.each import analyze_each
from ginrummy_app.cli.features import COMMANDS
from ginrummy_app.cli.features.rules import show_rules
from ginrummy_app.cli.logs import LARGEST_LOG, READ_LOGS, answer_log
from ginrummy_app.cli.spreadsheet import write_csv
from ginrummy_app.cli.streams import InputFile
from ginrummy_app.cli.terminal import fault_lines, show, write_json
from ginrummy_app.operations import OPERATIONS, Operation, Reply, list_rules
from ginrummy_app.problems import problem
from ginrummy_app.strict_json import LARGEST_BODY

_FILE = click.Option(
    ["--file"],
    type=InputFile("rb"),
    metavar="PATH",
    help="The API request as JSON; - is standard input. Other arguments replace its fields.",
)
_EACH = click.Option(
    ["--each"],
    type=InputFile("rb"),
    metavar="FILE",
    help="Analyze a file of hands: lines, CSV or JSON Lines; - is standard input.",
)
_COLUMN = click.Option(["--column"], metavar="NAME", help="With --each: the heading, or the JSON key, of the hands.")
_JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print the API's reply.")
_CSV = click.Option(["--csv", "as_csv"], is_flag=True, help="Print the sheet for a spreadsheet.")


def operation_commands() -> Iterator[click.Command]:
    for name, operation in OPERATIONS.items():
        command = COMMANDS[name]
        lines = (f"  gin-rummy {name} {example}" for example in [*command.examples, "--file request.json --json"])
        about = f"{operation.summary}\n\n{operation.description} The request is that of POST {operation.path}."
        if command.at_terminal:
            about += " At a terminal, with no arguments but rules, it starts a game against the computer."
        if name in READ_LOGS:
            about += " --file may also be an EAAI challenge log, or an OpenSpiel history, playthrough or Kaggle replay."
        yield click.Command(
            name,
            callback=partial(_run, operation),
            params=[
                *command.parameters,
                *([_EACH, _COLUMN] if name == "analyze" else []),
                *RULE_OPTIONS,
                _FILE,
                _JSON,
                *([_CSV] if command.rows else []),
            ],
            help=about,
            short_help=operation.summary,
            epilog="\n".join(["\b", "Examples:", *lines]),
            no_args_is_help=name != "deal" and not (command.at_terminal and _at_a_terminal()),
        )


@click.command(params=[_JSON], epilog="\b\nExamples:\n  gin-rummy rules\n  gin-rummy rules --json")
def rules(as_json: bool) -> None:
    """List the presets and the rules that --rule can change."""
    _show(show_rules, list_rules(), as_json)


def _run(
    operation: Operation,
    *,
    file: BufferedReader | None,
    preset: str | None,
    changes: dict[str, str],
    as_json: bool,
    as_csv: bool = False,
    each: BufferedReader | None = None,
    column: str | None = None,
    **fields: object,
) -> None:
    gc.freeze()  # Or Python spends a tenth of a short command's time, as it exits, on what was imported.
    fields = {name: value for name, value in fields.items() if value is not None}
    if each and (file or "hand" in fields or "taken" in fields):
        raise click.UsageError("--each reads every hand from its file, so it takes no cards, --taken or --file.")
    if column is not None and not each:
        raise click.UsageError("--column names a column of the file that --each reads.")
    if as_csv and as_json:
        raise click.UsageError("Choose one of --csv and --json.")
    command = COMMANDS[operation.name]

    def with_arguments(request: Any) -> Any:
        if not isinstance(request, dict):
            return request
        chosen = request.get("rules") if preset is None else preset
        return request | fields | {"rules": changed_rules(chosen, changes)}

    try:
        if command.at_terminal and _at_a_terminal() and not (fields or file or as_json):
            command.at_terminal(changed_rules(preset, changes))
            return
        if each:
            sys.exit(0 if analyze_each(each, column, with_arguments({}), as_json) else 1)
        reads_logs = operation.name in READ_LOGS
        contents = file.read((LARGEST_LOG if reads_logs else LARGEST_BODY) + 1) if file else b"{}"
        if reads_logs and answer_log(contents, operation, with_arguments, command, as_json):
            return
        request = command.read_file(contents, fields)
        if command.in_parts and command.in_parts(operation, request, with_arguments, as_json):
            return
        reply = operation.answer(with_arguments(request))
        if as_csv and command.rows:
            write_csv(command.rows(reply))
        else:
            _show(command.view, reply, as_json)
    except GinRummyError as error:
        if as_json:
            write_json(problem(error), err=True)
        else:
            click.echo("\n".join(f"Error: {line}" for line in fault_lines(error.faults)), err=True)
        sys.exit(1)


def _at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _show(view: Callable[[Reply], Lines], reply: Reply, as_json: bool) -> None:
    if as_json:
        write_json(reply)
    else:
        show(view(reply))
