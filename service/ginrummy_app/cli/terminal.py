"""Writing to a terminal or a pipe."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Sequence

import click
import orjson
from rich.console import Console, Group, RenderableType
from rich.text import Text

from ginrummy.cards import SUIT_SYMBOLS, SUITS, Card
from ginrummy.errors import Fault, printable

_PLAIN = dict(zip(SUIT_SYMBOLS + "−×…", [*SUITS, "-", "x", "..."], strict=True))


def spell_out_what_cannot_be_shown() -> None:
    """Where the output's encoding has no ♥, write H."""

    def spell_out(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return "".join(_PLAIN.get(char, "?") for char in error.object[error.start : error.end]), error.end

    codecs.register_error("spell_out", spell_out)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="spell_out")


def console(*, stderr: bool = False) -> Console:
    # rich's own NO_COLOR keeps bold, and so still writes escapes.
    plain = bool(os.environ.get("NO_COLOR"))
    made = Console(stderr=stderr, color_system=None if plain else "auto", markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = 10_000  # A sentence stays on one line, for grep.
    return made


def show(lines: Iterable[RenderableType]) -> None:
    screen = console()
    with screen.capture() as page:
        screen.print(Group(*lines))
    # Tables pad their last column with spaces.
    click.echo("\n".join(line.rstrip() for line in page.get().splitlines()), color=screen.is_terminal)


def styled(sentence: str, style: str = "") -> Text:
    """Text with its cards in color. Names come from the user, so control characters are written as escapes."""
    text = Text(printable(sentence), style)
    text.highlight_regex("(10|[2-9AJQK])[♥♦]", "bold red")
    text.highlight_regex("(10|[2-9AJQK])[♣♠]", "bold")
    return text


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards) or "none"


def write_json(reply: object, *, indent: bool = True, err: bool = False) -> None:
    click.echo(orjson.dumps(reply, option=orjson.OPT_INDENT_2 if indent else None), err=err)


def fault_lines(faults: Sequence[Fault]) -> list[str]:
    return [printable(f"{fault.pointer}: {fault.detail}" if fault.path else fault.detail) for fault in faults]
