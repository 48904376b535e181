"""The dates of a column, in any usual spelling."""

import datetime
import re
from contextlib import suppress
from typing import Literal

Order = Literal["dmy", "mdy"]

_IN_FIGURES = re.compile(r"(?:[^\W\d]+[., ]+)?(\d\d?) ?[-./] ?(\d\d?)\b").match  # After any day of the week.
_IS_A_SERIAL = re.compile(r"[2-6]\d{4}").fullmatch  # As Excel writes a date that has lost its format.
_EXCELS_EPOCH = datetime.date(1899, 12, 30)
_LONGEST = 60


def orders_that_fit(cell: str) -> set[Order]:
    """Both, unless its day is over 12."""
    first, second = map(int, found.groups()) if (found := _IN_FIGURES(cell)) else (0, 0)
    return {"dmy"} if first > 12 else {"mdy"} if second > 12 else {"dmy", "mdy"}


def day_in(cell: str, order: Order) -> str | None:
    """As YYYY-MM-DD. None where it has no year, month or day. It is a `ValueError` if it is no date at all."""
    from dateutil import parser  # Not at the top, where it would slow every command's start.

    if _IS_A_SERIAL(cell):
        return (_EXCELS_EPOCH + datetime.timedelta(int(cell))).isoformat()
    if len(cell) > _LONGEST or (cell.isdecimal() and len(cell) != len("YYYYMMDD")):
        raise ValueError(cell)
    day_first = order == "dmy" and bool(_IN_FIGURES(cell))
    # The library takes what is missing from a default, so two defaults show whether anything was.
    defaults = datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 3)
    try:
        one, other = (parser.parse(cell, dayfirst=day_first, ignoretz=True, default=each).date() for each in defaults)
    except ArithmeticError:
        raise ValueError(cell) from None
    return one.isoformat() if one == other else None


def is_a_date(cell: str) -> bool:
    with suppress(ValueError):
        return not cell.isdecimal() and bool(day_in(cell, "dmy"))
    return False
