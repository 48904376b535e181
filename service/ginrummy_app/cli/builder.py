"""Builds a click command for each operation, from its `Command`."""

import gc
import io
import sys
from collections.abc import Iterator
from functools import partial

import click

from ginrummy.declaring import shapes_of
from ginrummy.errors import GinRummyError
from ginrummy_app.cli.arguments import FILE, JSON, RULES, for_field
from ginrummy_app.cli.call import Call
from ginrummy_app.cli.commands import COMMANDS
from ginrummy_app.cli.terminal import at_a_terminal, show, write_json
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.about import list_rules
from ginrummy_app.operations.operation import Operation
from ginrummy_app.views.rules import show_rules


def operation_commands() -> Iterator[click.Command]:
    for name, operation in OPERATIONS.items():
        command, shapes = COMMANDS[name], shapes_of(operation.request)
        own = [for_field(field, shapes[field]) for field in command.fields]
        lines = (f"  gin-rummy {name} {example}" for example in [*command.examples, "--file request.json --json"])
        about = f"{operation.description} The request is that of POST {operation.path}. {command.about}"
        yield click.Command(
            name,
            callback=partial(_run, operation),
            params=[*own, *command.others, *RULES, *FILE, JSON],
            help=f"{operation.summary}\n\n{about}",
            short_help=operation.summary,
            epilog="\n".join(["\b", "Examples:", *lines]),
            no_args_is_help=name != "deal" and not (name == "play" and at_a_terminal()),
        )


@click.command(params=[JSON], epilog="\b\nExamples:\n  gin-rummy rules\n  gin-rummy rules --json")
def rules(as_json: bool) -> None:
    """List the presets and the rules that --rule can change."""
    if as_json:
        write_json(list_rules())
    else:
        show(show_rules(list_rules()))


def _run(
    operation: Operation,
    *,
    file: io.BufferedReader | None,
    encoding: str | None,
    preset: str | None,
    changes: list[tuple[str, str]] | None,
    as_json: bool,
    **given: object,
) -> None:
    gc.freeze()  # Or Python spends a tenth of a short command's time, as it exits, on what was imported.
    given = {name: value for name, value in given.items() if value is not None}
    fields = {name: given.pop(name) for name in shapes_of(operation.request) if name in given}
    call = Call(operation, fields, given, file, encoding, preset, dict(changes or ()), as_json)
    try:
        COMMANDS[operation.name].run(call)
    except GinRummyError as error:
        call.complain(error)
        sys.exit(1)
