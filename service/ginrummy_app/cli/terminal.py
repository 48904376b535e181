"""Writing to a terminal or a pipe."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence

import click

from ginrummy.deck import SUIT_SYMBOLS, SUITS, Card
from ginrummy.errors import Fault, printable

_CARD = re.compile("(?:10|[2-9AJQK])([♣♦♥♠])")
_IS_NARROW = re.compile(f"[ -~{SUIT_SYMBOLS}–−×…]*").fullmatch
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


def styled(sentence: str) -> str:
    """Text with its cards in color. Names come from the user, so control characters are written as escapes."""
    return _CARD.sub(
        lambda card: click.style(card[0], "red" if card[1] in "♥♦" else None, bold=True), printable(sentence)
    )


def headline(sentence: str, *, good: bool = True) -> str:
    return click.style(printable(sentence), "green" if good else "yellow", bold=True)


def table(rows: Iterable[Sequence[object]], headings: Sequence[str] = ()) -> Iterator[str]:
    cells = [[printable(str(cell)) for cell in row] for row in (headings, *rows) if row]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        line = "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        yield click.style(line, dim=True) if headings and index == 0 else styled(line)


def _width(text: str) -> int:
    """In a terminal's columns: 北 takes two, and an accent or a joiner none."""
    if _IS_NARROW(text):
        return len(text)
    from rich.cells import cell_len  # Not at the top, where it would slow every command's start.

    return cell_len(text)


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards) or "none"


def write_json(reply: object, *, indent: bool = True, err: bool = False) -> None:
    """In ASCII, which no terminal acts on and every pipe carries."""
    click.echo(json.dumps(reply, indent=2 if indent else None), err=err)


def fault_lines(faults: Sequence[Fault]) -> list[str]:
    return [printable(f"{fault.pointer}: {fault.detail}" if fault.path else fault.detail) for fault in faults]
