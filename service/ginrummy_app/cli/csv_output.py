"""Writing CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

import click

from ginrummy.errors import printable

# A spreadsheet that splits at semicolons ignores the quotes, and starts a cell after each.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"\u00ad\u200b-\u200f\u2060-\u2064\ufeff]*[-=+@＝＋－＠])')


def write_csv(rows: Iterable[Sequence[object]]) -> None:
    """Every row is made as wide as the widest, which strict readers ask for. None is an empty cell."""
    cells = [list(map(_cell, row)) for row in rows]
    width = max(map(len, cells), default=0)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row + [None] * (width - len(row)) for row in cells)
    click.echo(text.getvalue().encode("utf-8-sig"), nl=False)  # Without the mark, Excel garbles accents.


def _cell(value: object) -> object:
    """Text that would be run as a formula gets an apostrophe. Numbers stay numbers."""
    return printable(_BEFORE_A_FORMULA.sub("'", value)) if isinstance(value, str) else value
