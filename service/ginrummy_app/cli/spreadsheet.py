"""Writing CSV that a spreadsheet opens as it was meant."""

import csv
import sys
from collections.abc import Iterable, Sequence

from ginrummy.errors import printable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_csv(rows: Iterable[Sequence[object]]) -> None:
    """Every row is made as wide as the widest, which strict readers ask for. None is an empty cell."""
    cells = [list(map(_cell, row)) for row in rows]
    width = max(map(len, cells), default=0)
    csv.writer(sys.stdout, lineterminator="\n").writerows(row + [None] * (width - len(row)) for row in cells)


def _cell(value: object) -> object:
    """Text that would be run as a formula gets an apostrophe. Numbers stay numbers."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(_FORMULA_STARTS) + printable(value)
