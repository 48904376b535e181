"""Writing to a terminal or a pipe."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterable

import click

from ginrummy.deck.spelling.names import SUIT_SYMBOLS, SUITS
from ginrummy.errors import GinRummyError
from ginrummy_app.problems import problem
from ginrummy_app.views.text import fault_lines

_PLAIN = dict(zip(SUIT_SYMBOLS + "–−×…\xa0\u200c\u200d", [*SUITS, "-", "-", "x", "...", " ", "", ""], strict=True))


def spell_out_what_cannot_be_shown() -> None:
    """Where the output's encoding has no ♥, write H."""

    def spell_out(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return "".join(_PLAIN.get(char, "?") for char in error.object[error.start : error.end]), error.end

    codecs.register_error("spell_out", spell_out)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="spell_out")


def show(lines: Iterable[str]) -> None:
    """click leaves the colors out where the output is not a terminal."""
    click.echo("\n".join(lines), sys.stdout, color=False if os.environ.get("NO_COLOR") else None)


def write_json(reply: object, *, indent: bool = True, err: bool = False) -> None:
    """In ASCII, which no terminal acts on and every pipe carries."""
    click.echo(json.dumps(reply, indent=2 if indent else None), err=err)


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def in_a_line(error: GinRummyError) -> str:
    return " ".join(fault_lines(problem(error)))
