"""Standard streams that are closed or full: each gives a sentence, and no traceback."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import click

from ginrummy.errors import printable

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class InputFile(click.File):
    def __init__(self) -> None:
        super().__init__("rb")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> IO[Any]:
        if value == "-" and sys.stdin is None:
            raise click.ClickException("Standard input is closed, so there is nothing to read. Name a file instead.")
        return super().convert(value, param, ctx)


class Program(click.Group):
    """click itself ends quietly when a pipe's reader has gone, as `head` expects."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        if sys.stderr is None:  # Or print() would send the errors to standard output.
            sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 - It lasts as long as the program.
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            what = "The output could not be written" if error.errno in _FULL else "Reading or writing failed"
            where = f" ({error.filename})" if error.filename else ""
            with suppress(OSError):
                click.echo(printable(f"Error: {what}: {error.strerror or error}{where}."), err=True)
            for stream in filter(None, (sys.stdout, sys.stderr)):
                _drop_what_cannot_be_written(stream)
            sys.exit(1)


def need_output(context: click.Context) -> None:
    """Refuse to work for nobody, and find out before the end whether all of the answer was written."""
    if sys.stdout is None:
        raise click.ClickException("Standard output is closed, so there is nowhere to write the answer.")
    context.call_on_close(sys.stdout.flush)


def _drop_what_cannot_be_written(stream: IO[str]) -> None:
    """Or Python would try again as it exits, and print the error."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError):
            stream.close()
