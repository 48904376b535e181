"""What one cell of a score spreadsheet says."""

import re
from typing import cast

from ginrummy.errors import GinRummyError, refusal
from ginrummy.scoring.points import RoundOutcome
from ginrummy.sheet.names import plain_name
from ginrummy.sheet.rounds import HIGHEST_TOTAL
from ginrummy.tables.roles import role_of
from ginrummy.values import whole_number

_DASH = re.compile(r"[-\u2010-\u2015\u2212]{1,2}|/").fullmatch
_FIGURE = re.compile(r"[-+\u2212]?\d[\d.,'’\s]*").fullmatch
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,'’\s]\d{3})+").fullmatch
_COUNT = re.compile(r"(?:(?:round|hand|deal|game|match|no|[rhg])[.:]? ?#? ?|# ?)?(\d{1,9})(?:\.0+|[.):]|st|nd|rd|th)?")
_OUTCOMES: dict[RoundOutcome, str] = {
    "knock": "knock(ed)?|k|normal",
    "gin": "gin|g|ginned|wentgin",
    "big_gin": "biggin|bg",
    "undercut": "undercut|uc?|underknock",
    "dead": "dead(hand)?|misdeal|draw|wall|void|noscore|nobody|none",
    "tie": "tied?",
    "illegal_knock": "illegalknock",
}


def word(cell: str) -> str:
    """For comparing: "Total:" and "**TOTAL**" are "total"."""
    return plain_name(cell).strip("*: ")


def is_dash(cell: str) -> bool:
    return bool(_DASH(cell))


def is_figure(cell: str) -> bool:
    """Or a dash, which stands for none. It may still be no score."""
    return is_dash(cell) or (bool(_FIGURE(word(cell))) and not re.search(r"\d[.,]\d\d?[.,]", cell))


def figure_in(cell: str) -> int | None:
    """None for a blank, and 0 for a dash."""
    if not cell or is_dash(cell):
        return 0 if cell else None
    text = word(cell).removeprefix("+")
    if _THOUSANDS(text) and not re.fullmatch(r"\d+[.,]000", text):
        text = re.sub(r"\D", "", text)
    return whole_number(text.replace(",", "."), 0, HIGHEST_TOTAL)  # Some spreadsheets write 17 as 17,00.


def count_in(cell: str) -> int | None:
    """The number in "3", "3.", "#3" or "Game 3"."""
    return int(found[1]) if (found := _COUNT.fullmatch(word(cell))) else None


def outcome_in(cell: str) -> RoundOutcome | None:
    return cast(RoundOutcome | None, role_of(cell, cast(dict[str, str], _OUTCOMES)))


def fault_at(line: int, detail: str, **params: object) -> GinRummyError:
    return refusal("invalid_value", ("text",), f"Line {line}: {detail}", line=line, **params)
