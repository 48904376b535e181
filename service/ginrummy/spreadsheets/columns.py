"""Finding the row of headings, and giving each column its role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ginrummy.errors import GinRummyError, quote, refusal
from ginrummy.spreadsheets.cells import count_in, fault_at, is_dash, is_figure, outcome_in, word
from ginrummy.spreadsheets.dates import is_a_date
from ginrummy.tables.roles import NOTES, NUMBERED, UPCARD, plain, role_of
from ginrummy.tables.rows import Line
from ginrummy.values import too_many
from ginrummy.words import listed

_POINTS, _TOTAL = "(points?|pts|score)", "(running|cumulative)?(total|sum)|running|cumulative"
_ROLES = {
    "round": f"(round|hand|deal)s?{NUMBERED}?|{NUMBERED}",
    "game": f"(game|match)({NUMBERED}|id)?",
    "id": "(round|hand|row)?id|ref",
    "date": "date(played|time)?|day|when|played(on)?|timestamp|datum|fecha",
    "dealer": "dealer|dealt(by)?",
    "outcome": "outcome|result|how(won)?|(win)?type|ending|method",
    "winner": "winner(name)?|won(by)?|whowon",
    "loser": "loser(name)?|lost(by)?",
    "winner_score": f"(winners?|winning){_POINTS}",
    "loser_score": f"(losers?|losing){_POINTS}",
    "upcard": UPCARD,
    "notes": NOTES,
    "name": r"(player|name|p)[1-3abc](name)?|(player|name|opponent)",
    "score": f"{_POINTS}([1-3abc]|won)?|(player|p)[1-3abc]{_POINTS}|opponents?{_POINTS}",
    "total": _TOTAL,
}
READ_AS = ("player", *_ROLES, "ignored")
FIGURES = ("player", "total", "score", "winner_score", "loser_score")
_MAY_REPEAT = ("player", "total", "name", "score", "notes", "ignored")
# Nobody is called these, so a column of them is never taken for a player's.
_IS_NO_NAME = re.compile(
    r"\b(box|bonus|margin|diff(erence)?|lead|net|table|stake|amount|owe[sd]?|money|knock(er)?|gin|undercut|deadwood"
    r"|game|hand|round|win|year|month|week|minute|mins|hour|length|duration|average|rule|target)(e?s)?\b|[$€£+±]"
).search
_IS_A_CAPTION = re.compile("place|venue|date|event|title|rules|stakes|players|season|club|year|target").fullmatch
MOST_COLUMNS = 100


class NoScores(GinRummyError):
    """The table is about something else."""


@dataclass(slots=True)
class Heading:
    index: int
    text: str
    role: str
    person: str = ""  # Whose figures are under it.

    def cell(self, row: Line) -> str:
        return row.cells[self.index] if self.index < len(row.cells) else ""

    def fault(self, line: int, why: str, **params: object) -> GinRummyError:
        name = f" ({quote(self.text)})" if self.text else ""
        detail = f"Line {line}, column {self.index + 1}{name}: {why}"
        return refusal("invalid_value", ("text",), detail, line=line, column=self.index + 1, **params)

    def stray(self, row: Line, wanted: str) -> GinRummyError:
        way_on = " Correct it, or set the column aside with --ignore." if self.text and not self.person else ""
        return self.fault(row.number, f"{quote(self.cell(row))} is not {wanted}.{way_on}", heading=self.text)


def find_headings(rows: Sequence[Line], players: Sequence[str]) -> Line:
    """The row of words that the first scores stand under. Whatever is above it is a title."""
    candidates: list[Line] = []
    for row in rows:
        if _could_be_headings(row, players):
            candidates.append(row)
        elif candidates and any(map(is_figure, row.cells)) and _fits_under(candidates[-1], row):
            return _choose(candidates)
    has_figures = any(sum(map(is_figure, row.cells)) > 1 for row in rows)
    if candidates and not has_figures and not re.search(r"\d", "".join(candidates[-1].cells)):  # A blank sheet.
        return _choose(candidates)
    wanted = listed([quote(name) for name in players]) or "the players, as in North,South"
    error = fault_at(rows[0].number if rows else 1, f"there is no row of headings above the scores. It names {wanted}.")
    raise error if sum(any(map(is_figure, row.cells)) for row in rows) > 2 else NoScores(*error.faults)


def _could_be_headings(row: Line, players: Sequence[str]) -> bool:
    cells = [cell for cell in row.cells if cell]
    if len(cells) < 2 or any(is_figure(cell) or re.search(r"\d[-./]\d", cell) for cell in cells):
        return False
    if _known(row) > 1 or (players and all(any(word(name) in word(cell) for cell in cells) for name in players)):
        return True
    return not players and not (len(cells) == 2 and (cells[0].endswith(":") or _IS_A_CAPTION(plain(cells[0]))))


def _known(row: Line) -> int:
    return sum(role_of(cell, _ROLES) is not None for cell in row.cells if cell)


def _fits_under(headings: Line, row: Line) -> bool:
    """Not so for a title such as "Year,2026"."""
    first = next(cell for cell in row.cells if cell)
    return _known(headings) > 0 or is_figure(first) or not _IS_A_CAPTION(plain(first))


def _choose(candidates: Sequence[Line]) -> Line:
    """Among rows of words that follow one another and fill the same columns, the one with the most known headings."""
    last = candidates[-1]
    filled = {index for index, cell in enumerate(last.cells) if cell}
    rivals = [
        row
        for distance, row in enumerate(reversed(candidates))
        if row.number == last.number - distance and filled <= {index for index, cell in enumerate(row.cells) if cell}
    ]
    best = max(rivals, key=_known)
    if len(rivals) > 1 and not _known(best):
        why = f"this row or line {rivals[1].number} could be the headings. Name the players with --player."
        raise fault_at(last.number, why, option="players")
    return next(row for row in candidates if row.cells == best.cells)


def give_roles(headings: Line, body: Sequence[Line], players: Sequence[str], ignore: Sequence[str]) -> list[Heading]:
    width = max(index + 1 for row in (headings, *body) for index, cell in enumerate(row.cells) if cell)
    if width > MOST_COLUMNS:
        raise too_many("columns", MOST_COLUMNS, width)
    columns: list[Heading] = []
    for index, text in enumerate([*headings.cells, *[""] * width][:width]):
        column = Heading(index, text, "")
        filled = [row for row in body if column.cell(row) and row.cells != headings.cells]
        if text and word(text) in map(word, ignore):
            column.role = "ignored"
        elif text:
            _name_by_heading(column, columns, players)
        elif filled:
            column.role = _role_by_cells(column, filled, is_first=not any(each.role in FIGURES for each in columns))
        if column.role == "unknown" and players and not filled:
            column.role = "ignored"
        if column.role:
            columns.append(column)
    _check_roles(columns, headings.number, body, players)
    return columns


def _name_by_heading(column: Heading, before: Sequence[Heading], players: Sequence[str]) -> None:
    """A person's column may be headed "North", "North points" or "Total (North)"."""
    text, named = column.text, {word(name) for name in players}
    if word(text) not in named and (role := role_of(re.sub("[()]", "", text), _ROLES)):
        column.role = role
        if role == "total" and before and before[-1].role == "player":
            column.person = before[-1].person
        return
    kind = f"(?:{_POINTS}|(?P<total>(?:running )?total|running))"
    found = re.fullmatch(rf"(?P<who>.+?)(?:['’]s)?[\s_:(-]+{kind}\)?", text, re.IGNORECASE) or re.fullmatch(
        rf"{kind}[\s_:(-]+(?:for |of )?(?P<who>.+?)\)?", text, re.IGNORECASE
    )
    column.person = found["who"] if found and word(text) not in named else text.strip("*: ")
    is_a_person = word(column.person) in named if named else not _IS_NO_NAME(word(column.person))
    column.role = "unknown" if not is_a_person else "total" if found and found["total"] else "player"
    if not found and word(text) not in named:
        column.role = role_of(text, _ROLES) or column.role  # As in "Date (dd/mm)".
    column.person = column.person if column.role in ("player", "total") else ""


def _role_by_cells(column: Heading, filled: Sequence[Line], *, is_first: bool) -> str:
    """For a column with no heading."""
    cells = [column.cell(row) for row in filled]
    counts = [count for count in map(count_in, cells) if count is not None]
    steps = [(later - earlier, min(earlier, later)) for earlier, later in pairwise(counts)]
    if is_first and counts and min(counts) <= 1 and all(abs(step) == 1 or least <= 1 for step, least in steps):
        return "round"
    if figure := next((row for row in filled if is_figure(column.cell(row)) and not is_dash(column.cell(row))), None):
        raise column.fault(figure.number, f"{quote(column.cell(figure))} is in a column that has no player's name.")
    if any(map(is_a_date, cells[:3])):
        return "date"
    return "outcome" if any(map(outcome_in, cells)) else "round" if is_first else "notes"


def _check_roles(columns: Sequence[Heading], line: int, body: Sequence[Line], players: Sequence[str]) -> None:
    people = [column for column in columns if column.role == "player"]
    seen = set()
    for column in columns:
        has_figures = any(is_figure(column.cell(row)) for row in body)
        may_be_no_player = column.role == "player" and not players and len(people) > 2 and not has_figures
        if column.role == "unknown" or may_be_no_player or (column.role == "total" and not column.person):
            why = "this may bear on the result. Name the players with --player, or set it aside with --ignore."
            raise column.fault(line, why, heading=column.text)
        key = column.role, word(column.person)
        if key in seen and (column.person or column.role not in (*_MAY_REPEAT, "round")):
            raise column.fault(line, "another column says the same. Set one aside with --ignore.", heading=column.text)
        seen.add(key)
