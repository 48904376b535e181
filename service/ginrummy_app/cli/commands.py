"""A command for each operation."""

import gc
import sys
from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from typing import Any

import click

from ginrummy.errors import GinRummyError
from ginrummy_app.cli.each import analyze_each
from ginrummy_app.cli.shortcuts import RULE_OPTIONS, SHORTCUTS, Shortcuts
from ginrummy_app.cli.terminal import fault_lines, show, write_json
from ginrummy_app.cli.views import VIEWS
from ginrummy_app.operations import OPERATIONS, Operation, Reply, list_rules
from ginrummy_app.problems import problem
from ginrummy_app.strict_json import LARGEST_BODY, read_json

_FILE = click.Option(
    ["--file"],
    type=click.File("rb"),
    metavar="PATH",
    help="The API request as JSON; - is standard input. Other arguments replace its fields.",
)
_EACH = click.Option(
    ["--each"], type=click.File("rb"), metavar="FILE", help="Analyze a file of hands, one a line; - is standard input."
)
_JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print the API's reply.")


def operation_commands() -> Iterator[click.Command]:
    for name, operation in OPERATIONS.items():
        parameters, examples = SHORTCUTS.get(name, Shortcuts([], []))
        lines = (f"  gin-rummy {name} {example}" for example in [*examples, "--file request.json --json"])
        yield click.Command(
            name,
            callback=partial(_run, operation),
            params=[*parameters, *([_EACH] if name == "analyze" else []), *RULE_OPTIONS, _FILE, _JSON],
            help=f"{operation.summary}\n\n{operation.description} The request is that of POST {operation.path}.",
            short_help=operation.summary,
            epilog="\n".join(["\b", "Examples:", *lines]),
            no_args_is_help=name != "deal",
        )


@click.command(params=[_JSON], epilog="\b\nExamples:\n  gin-rummy rules\n  gin-rummy rules --json")
def rules(as_json: bool) -> None:
    """List the presets and the rules that --rule can change."""
    _show("rules", list_rules(), as_json)


def _run(
    operation: Operation,
    *,
    file: BufferedReader | None,
    preset: str | None,
    changes: dict[str, str],
    as_json: bool,
    each: BufferedReader | None = None,
    **fields: object,
) -> None:
    gc.freeze()  # Or Python spends a tenth of a short command's time, as it exits, on what was imported.
    fields = {name: value for name, value in fields.items() if value is not None}
    if each and (file or "hand" in fields or "taken" in fields):
        raise click.UsageError("--each reads every hand from its file, so it takes no cards, --taken or --file.")
    try:
        request: Any = read_json(file.read(LARGEST_BODY + 1)) if file else {}
        if isinstance(request, dict):
            request |= fields | {"rules": _chosen_rules(request.get("rules"), preset, changes)}
        if each:
            sys.exit(0 if analyze_each(each, request, as_json) else 1)
        _show(operation.name, operation.answer(request), as_json)
    except GinRummyError as error:
        if as_json:
            write_json(problem(error), err=True)
        else:
            click.echo("\n".join(f"Error: {line}" for line in fault_lines(error.faults)), err=True)
        sys.exit(1)


def _chosen_rules(from_file: object, preset: str | None, changes: dict[str, str]) -> object:
    base = from_file if preset is None else preset
    if not changes:
        return base
    return (base if isinstance(base, dict) else {"preset": base}) | changes


def _show(name: str, reply: Reply, as_json: bool) -> None:
    if as_json:
        write_json(reply)
    else:
        show(VIEWS[name](reply))
