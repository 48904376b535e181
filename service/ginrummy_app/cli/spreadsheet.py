"""Writing CSV that a spreadsheet opens as it was meant."""

import csv
import sys
from collections.abc import Iterable, Sequence

from ginrummy.errors import printable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_csv(rows: Iterable[Sequence[object]]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows([map(_cell, row) for row in rows])


def _cell(value: object) -> object:
    """Text that would be run as a formula gets an apostrophe. Numbers stay numbers."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(_FORMULA_STARTS) + printable(value)
