"""The parts of a view: sentences, tables and cards, in a terminal's colors."""

import re
from collections.abc import Iterable, Iterator, Sequence

import click

from ginrummy.deck.card import Card, symbols_of
from ginrummy.deck.spelling.names import SUIT_SYMBOLS
from ginrummy.errors import printable
from ginrummy.words import rounded
from ginrummy_app.operations.operation import Reply

Lines = Iterator[str]

_CARD = re.compile("(?:10|[2-9AJQK])([♣♦♥♠])")
_IS_NARROW = re.compile(f"[ -~{SUIT_SYMBOLS}–−×…]*").fullmatch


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
    return symbols_of(cards) or "none"


def signed(points: float) -> str:
    return f"{float(rounded(points)) + 0.0:+}"


def meld_symbols(melds: list[Reply]) -> str:
    return " | ".join(symbols(meld["cards"]) for meld in melds) or "none"


def working(reply: Reply) -> Lines:
    yield ""
    yield from map(styled, reply["explanation"])


def fault_lines(refused: Reply) -> list[str]:
    """Of a problem."""
    return [printable(": ".join(filter(None, (each["pointer"], each["detail"])))) for each in refused["errors"]]


def show_problem(refused: Reply) -> Lines:
    return (f"Error: {line}" for line in fault_lines(refused))
