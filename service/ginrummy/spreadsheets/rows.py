"""Giving each row under the headings its kind, and reading its cells."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from ginrummy.checking import Check
from ginrummy.errors import GinRummyError, quote
from ginrummy.scoring.points import RoundOutcome
from ginrummy.sheet.reading import Game
from ginrummy.spreadsheets.cells import count_in, fault_at, figure_in, is_dash, outcome_in, word
from ginrummy.spreadsheets.columns import FIGURES, Heading
from ginrummy.spreadsheets.dates import is_a_date
from ginrummy.tables.roles import plain
from ginrummy.tables.rows import Line

_T = TypeVar("_T")
_IS_RULED = re.compile(r"[-=_*~\u2014 ]{3,}").fullmatch
_IS_A_TOTAL = re.compile(r"\b((sub|grand)-? ?)?totals?\b|^(sum|final( scores?)?|scores?)$").search
_IS_AN_OPENING = re.compile(r"\b(forward|fwd|carried|opening|handicap|start(ing)?|previous|balance)\b|^[bc]/f$").search
_IS_WORKED_OUT = re.compile(
    r"(\w+ )?(bonus(es)?|box(es)?)|(average|avg|mean|highest|lowest|best)( scores?)?|games won|wins|difference"
).fullmatch
_GAME_TITLE = re.compile(r"game ?(?:no\.?|#)? ?(\d{1,9})\b").match
_SHORTEST_NOTE = 8  # Letters, where a cell under a player has a digit too.


@dataclass(slots=True)
class ScoreRow:
    """`figures` and `totals` are by person, and leave out the blanks."""

    line: int
    kind: Literal["scores", "total", "opening"]
    block: int  # How often the headings have been repeated above it.
    is_ruled: bool  # Whether it has a ruled line above it, as a sum may.
    is_bare: bool  # Whether it has nothing under the columns that label the others.
    figures: dict[str, int] = field(default_factory=dict)
    totals: dict[str, int] = field(default_factory=dict)
    dashes: set[str] = field(default_factory=set)  # The people whose 0 is a dash.
    blanks: set[str] = field(default_factory=set)  # Those named beside a blank, which is 0 in `figures`.
    cells: dict[str, str] = field(default_factory=dict)  # The rest, by role.
    number: int | None = None
    game: str | None = None
    date: str | None = None
    is_date_sure: bool = True
    outcome: RoundOutcome | None = None

    @property
    def scorers(self) -> int:
        return sum(map(bool, self.figures.values()))

    @property
    def is_set_off(self) -> bool:
        return self.is_ruled or self.is_bare


class Body:
    """The rows under the headings."""

    def __init__(self, headings: Line, columns: Sequence[Heading], titles: Sequence[Line]) -> None:
        self.rows: list[ScoreRow] = []
        self.set_aside = list(titles)
        self.headings, self.roles = headings, {column.role: column for column in columns}
        self.columns = [column for column in columns if column.role != "ignored"]
        self._of_figures = [column for column in columns if column.role in FIGURES]
        self._labels = [column for column in self.columns if column.role not in (*FIGURES, "notes")]
        self._names: dict[str, str] = {}
        self._block, self._is_ruled = 0, False
        self._game = next(filter(None, map(_game_in, reversed(titles))), None)
        self._pairs = self._names_beside_scores()
        self.has_winners_alone = len(self._pairs) == 1

    @property
    def scores(self) -> list[ScoreRow]:
        return [row for row in self.rows if row.kind == "scores"]

    def read(self, row: Line) -> None:
        if list(map(plain, filter(None, row.cells))) == list(map(plain, filter(None, self.headings.cells))):
            self._block += 1
        elif all(not cell or _IS_RULED(cell) for cell in row.cells) or self._is_a_note(row):
            self.set_aside.append(row)
            self._game = _game_in(row) or self._game
            self._is_ruled = not _game_in(row) and bool(_IS_RULED(text_of(row)) or _IS_A_TOTAL(word(text_of(row))))
        else:
            self.rows.append(self._scores(row))
            self._is_ruled = False

    def _names_beside_scores(self) -> list[tuple[Heading, Heading]]:
        """Where the people are named in the cells, each column of names with its column of scores."""
        by_role = defaultdict(list)
        for column in self.columns:
            by_role[column.role].append(column)
        if by_role["player"] or by_role["total"]:
            names, scores = by_role["name"], by_role["score"] + by_role["winner_score"] + by_role["loser_score"]
            if not names and not scores and len({word(column.person) for column in self._of_figures}) > 1:
                return []
        else:
            losers = by_role["loser"] if by_role["loser_score"] or len(by_role["score"]) > 1 else []
            names = by_role["name"] or by_role["winner"] + losers
            scores = by_role["winner_score"] + by_role["score"] + by_role["loser_score"]
            if names and len(names) == len(scores):
                return list(zip(names, scores, strict=True))
        why = "a sheet has a column for each player, or a winner and points, or two names and two scores."
        way_on = "Name the players with --player, or set a column aside with --ignore."
        raise fault_at(self.headings.number, f"{why} {way_on}")

    def _is_a_note(self, row: Line) -> bool:
        written = [column.cell(row) for column in self._of_figures if column.cell(row)]
        if not written:
            return not any(self._stands_for_a_round(column, row) for column in self._labels)
        if len(written) > 1 or sum(map(bool, row.cells)) > 1 or not self.columns[0].cell(row):
            return False
        text = word(written[0])  # It is alone on its line, at the left.
        if _game_in(row) or is_a_date(written[0]):
            return True
        has_a_digit, letters = bool(re.search(r"\d", text)), sum(map(str.isalpha, text))
        names_a_score = any(map(outcome_in, [text, *text.split()])) or any(
            word(column.person) in text for column in self._of_figures if column.person
        )
        return letters >= _SHORTEST_NOTE and not names_a_score if has_a_digit else letters > 2 and not outcome_in(text)

    def _stands_for_a_round(self, column: Heading, row: Line) -> bool:
        """With no figure beside it."""
        cell = column.cell(row)
        if column.role == "round":
            return count_in(cell) is not None and not _game_in(row)
        if column.role == "outcome":
            return bool(outcome_in(cell))
        is_alone = sum(map(bool, row.cells)) == 1
        return column.role in ("winner", "name") and bool(outcome_in(cell) or (cell and not is_alone))

    def _scores(self, row: Line) -> ScoreRow:
        said = [word(column.cell(row)) for column in self._labels if column.cell(row)]
        read = ScoreRow(
            row.number, "scores", self._block, self._is_ruled, bool(self._labels) and not said, game=self._game
        )
        if any(map(_IS_AN_OPENING, said)):
            read.kind = "opening"
        elif any(map(_IS_A_TOTAL, said)):
            read.kind = "total"
        else:
            for column in self._labels:
                self._read_label(column, row, read)
        for column in self.columns:
            if read.number is None and _IS_WORKED_OUT(word(column.cell(row))):
                raise column.fault(row.number, "this row is no round or game, so remove it. Bonuses come from --rules.")
        for column in self._of_figures if not self._pairs else ():
            if (figure := _figure_under(column, row)) is not None:
                (read.totals if column.role == "total" else read.figures)[self.spelt(column.person)] = figure
            if is_dash(column.cell(row)):
                read.dashes.add(self.spelt(column.person))
        for names, scores in self._pairs:
            self._read_pair(names, scores, row, read)
        return read

    def _read_pair(self, names: Heading, scores: Heading, row: Line, read: ScoreRow) -> None:
        name, figure = names.cell(row), _figure_under(scores, row)
        if read.kind == "total" or not name or is_dash(name) or outcome_in(name) in ("dead", "tie"):
            if figure and read.kind != "total":
                raise names.fault(row.number, f"no player is named for {figure}. If it is a sum, write Total here.")
            if figure:
                read.figures[scores.text] = read.figures.get(scores.text, 0) + figure
        elif self.spelt(name) in read.figures:
            raise names.fault(row.number, f"{quote(name)} is in this row twice.")
        else:
            read.figures[self.spelt(name)] = figure or 0
            if figure is None:
                read.blanks.add(self.spelt(name))

    def _read_label(self, column: Heading, row: Line, read: ScoreRow) -> None:
        if not (cell := column.cell(row)) or is_dash(cell):
            return
        read.cells[column.role] = cell
        if column.role == "round":
            if (number := count_in(cell)) is None:
                raise column.stray(row, "a round's number or a total")
            read.number = number
        elif column.role == "game":
            if not re.search(r"\d", cell):
                raise column.stray(row, "a game's number")
            read.game = self._game = cell
        elif column.role == "outcome":
            if (outcome := outcome_in(cell)) is None:
                raise column.stray(row, "an outcome such as knock, gin, undercut or dead")
            read.outcome = outcome

    def everybody(self, players: Sequence[str]) -> list[str]:
        """The people who have columns, or else all who are named in a cell."""
        if not self._pairs:
            return list(dict.fromkeys(self.spelt(column.person) for column in self._of_figures))
        names = [name for row in self.rows if row.kind != "total" for name in row.figures]
        roles = ("loser", "dealer") if len(set(names)) < 2 else ("loser",)
        others = (row.cells[role] for row in self.rows for role in roles if role in row.cells)
        return list(dict.fromkeys(map(self.spelt, players or [*names, *others])))

    def spelt(self, name: str) -> str:
        """As it was first written."""
        return self._names.setdefault(word(name), name)


def at_line(row: ScoreRow, step: Callable[[Check], _T | None]) -> _T:
    """What the engine makes of something in this row."""
    check = Check()
    try:
        return check.finish(step(check))
    except GinRummyError as error:
        raise fault_at(row.line, error.faults[0].detail) from None


def _figure_under(column: Heading, row: Line) -> int | None:
    try:
        return figure_in(column.cell(row))
    except GinRummyError:
        raise column.stray(row, "a score such as 17, or a blank") from None


def text_of(row: Line) -> str:
    return " ".join(filter(None, row.cells))


def _game_in(row: Line) -> str | None:
    """The number in a title such as "Game 2"."""
    return found[1] if (found := _GAME_TITLE(word(text_of(row)))) else None


class Written(NamedTuple):
    """A game, and the row of each of its rounds or of its final scores."""

    game: Game
    rows: Sequence[ScoreRow]
    opening: ScoreRow | None = None  # The row of what it brings forward.
