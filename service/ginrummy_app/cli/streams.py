"""Standard streams that are closed or full: each gives a sentence, and no traceback."""

import sys
from contextlib import suppress
from typing import IO, Any

import click


class InputFile(click.File):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> IO[Any]:
        if value == "-" and sys.stdin is None:
            raise click.ClickException("Standard input is closed, so there is nothing to read. Name a file instead.")
        return super().convert(value, param, ctx)


class Program(click.Group):
    """click itself ends quietly when a pipe's reader has gone, as `head` expects."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            click.echo(f"Error: Reading or writing failed: {error.strerror or error}.", err=True)
            with suppress(OSError):
                sys.stdout.close()  # Or Python would try the write again as it exits, and print a second error.
            sys.exit(1)
