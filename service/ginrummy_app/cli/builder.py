"""Builds a click command for each operation, from its `Command`."""

import io
import sys
from collections.abc import Iterator
from functools import partial

import click

from ginrummy.declaring import shapes_of
from ginrummy.errors import GinRummyError
from ginrummy.photos.photo import LARGEST_PHOTO
from ginrummy_app.cli.arguments import FILE, JSON, RULES, for_field
from ginrummy_app.cli.call import Call, complain, print_reply
from ginrummy_app.cli.commands import COMMANDS
from ginrummy_app.cli.streams import InputFile
from ginrummy_app.cli.terminal import at_a_terminal
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.about import list_rules
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.photo import ABOUT_PHOTOS, PHOTO_SUMMARY, answer_photo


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
    print_reply("rules", list_rules(), as_json)


@click.command(params=[JSON], help=f"{PHOTO_SUMMARY}\n\n{ABOUT_PHOTOS}", epilog="Example: gin-rummy photo hand.jpg")
@click.argument("file", type=InputFile("rb"))
def photo(file: io.BufferedReader, as_json: bool) -> None:
    try:
        print_reply("photo", answer_photo(file.read(LARGEST_PHOTO + 1)), as_json)
    except GinRummyError as error:
        complain(error, as_json)
        sys.exit(1)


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
    given = {name: value for name, value in given.items() if value is not None}
    fields = {name: given.pop(name) for name in shapes_of(operation.request) if name in given}
    call = Call(operation, fields, given, file, encoding, preset, dict(changes or ()), as_json)
    try:
        COMMANDS[operation.name].run(call)
    except GinRummyError as error:
        complain(error, as_json)
        sys.exit(1)
