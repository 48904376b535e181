"""Where a game stands after its rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ginrummy.checking import Check
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.scoring.score import Score, write_up
from ginrummy.sheet.entries import Entry, RoundLike, RowOutcome
from ginrummy.sheet.explain import explain_sheet
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.sheet.reading import CheckedSheet, check_sheet
from ginrummy.sheet.sides import TeamLike
from ginrummy.sheet.standings import Standing
from ginrummy.sheet.warnings import SheetWarning, find_warnings

_IN_BRIEF = {"without": ("best_defense", "other_laydowns")}


@dataclass(frozen=True, slots=True)
class TableRow:
    """One table of a partnership's round. `winner_name` is the team's."""

    outcome: RowOutcome
    winner_name: str | None
    points: int
    score: Score | None = field(metadata=_IN_BRIEF)


@dataclass(frozen=True, slots=True)
class Row:
    outcome: RowOutcome
    winner_name: str | None
    points: int
    dealer_name: str
    counted: bool
    score: Score | None = field(metadata=_IN_BRIEF)
    idle_name: str | None
    tables: tuple[TableRow, ...] | None


@dataclass(frozen=True, slots=True)
class Sheet:
    finished: bool
    next_dealer_name: str | None
    rounds: tuple[Row, ...]
    games: tuple[Standing, ...]
    explanation: tuple[str, ...]
    next_idle_name: str | None
    warnings: tuple[SheetWarning, ...]


def game(
    players: Sequence[str] | None,
    rounds: Iterable[RoundLike],
    *,
    teams: Sequence[TeamLike] | None = None,
    first_dealer_name: str | None = None,
    rules: RulesLike = STANDARD,
) -> Sheet:
    """Total the score sheet of two or three `players`, or of two `teams`. To undo or edit, total it again.

    >>> sheet = game(["North", "South"], [Round(winner_name="South", outcome="gin", points_before_bonus=14)])
    >>> sheet.games[0].running, sheet.next_dealer_name
    (((0, 39),), 'South')
    >>> teams = [{"name": "We", "players": ["North", "South"]}, {"name": "They", "players": ["East", "West"]}]
    >>> tables = [Round(winner_name="North", final_points=7), Round(winner_name="West", final_points=13)]
    >>> game(None, [Round(tables=tables)], teams=teams).games[0].running
    ((0, 6),)
    """
    checked = check_sheet(
        Check(), players=players, teams=teams, rounds=rounds, first_dealer_name=first_dealer_name, rules=rules
    )
    return total_sheet(checked, alternatives=True)


def total_sheet(sheet: CheckedSheet, *, alternatives: bool = False) -> Sheet:
    """Only the library returns each round's `alternatives`."""
    names = [side.name for side in sheet.lineup.sides]

    def name_of(side: int | None) -> str | None:
        return None if side is None else names[side]

    def written(entry: Entry) -> TableRow:
        score = write_up(entry.played, alternatives=alternatives) if entry.played else None
        return TableRow(entry.outcome, names[entry.winner.side] if entry.winner else None, entry.points, score)

    columns, counted = enter_wins(sheet)
    rows = []
    for index, (entry, (dealer, idle)) in enumerate(zip(sheet.entries, sheet.seats, strict=True)):
        row = written(entry)
        tables = tuple(map(written, entry.tables)) or None
        rows.append(
            Row(
                row.outcome,
                row.winner_name,
                row.points,
                names[dealer],
                index < counted,
                row.score,
                name_of(idle),
                tables,
            )
        )
    games = tuple(column.standing() for column in columns)
    finished = all(standing.finished for standing in games)
    warnings = find_warnings(sheet, columns, counted)
    return Sheet(
        finished=finished,
        next_dealer_name=None if finished else names[sheet.next_seats.dealer],
        rounds=tuple(rows),
        games=games,
        explanation=explain_sheet(sheet, columns, counted, warnings),
        next_idle_name=None if finished else name_of(sheet.next_seats.idle),
        warnings=warnings,
    )
