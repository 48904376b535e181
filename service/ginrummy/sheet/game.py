"""Where a game stands after its rounds."""

from dataclasses import dataclass
from typing import Annotated, Any

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import Sentences
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import RoundScore, write_up_in_brief
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.explain import explain_sheet
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.sheet.reading import CheckedSheet, Date, Game, check_sheet
from ginrummy.sheet.rounds import Label, RowOutcome
from ginrummy.sheet.standings import Standing
from ginrummy.sheet.warnings import SheetWarning, find_warnings


@dataclass(frozen=True, slots=True)
class TableRow:
    """One table of a partnership's round. `winner_name` is the team's."""

    outcome: Annotated[RoundOutcome, "How the table's hand ended."]
    winner_name: Annotated[str | None, "The team that won it; null if neither did."]
    points: Annotated[int, "What it is worth before netting, bonus and doubling included."]
    score: Annotated[RoundScore | None, "The working of a table by cards or by count; otherwise null."]


@dataclass(frozen=True, slots=True)
class Row:
    outcome: Annotated[
        RowOutcome,
        "How the round ended. One with tables is `net`; or `tie` if they cancel, and `dead` if all were dead.",
    ]
    winner_name: Annotated[str | None, "The player or team that scored; null if nobody did."]
    points: Annotated[int, "What the round is worth, bonus and doubling included."]
    dealer_name: Annotated[str, "The player or team that dealt it."]
    counted: Annotated[bool, "False for a round after the end of the game, which changes no total."]
    score: Annotated[RoundScore | None, "The working of a round by cards or by count; otherwise null."]
    idle_name: Annotated[str | None, "Which of three players sat it out; null on other sheets."]
    tables: Annotated[tuple[TableRow, ...] | None, "Each table of a round that has them; otherwise null."]
    id: Label


@dataclass(frozen=True, slots=True)
class Sheet:
    finished: Annotated[bool, "Whether every game on the sheet is over."]
    next_dealer_name: Annotated[str | None, "The player or team that deals next; null once finished."]
    rounds: Annotated[tuple[Row, ...], "One row for each round of the request."]
    games: Annotated[tuple[Standing, ...], "One game, or three under `three_games`."]
    explanation: Sentences
    next_idle_name: Annotated[
        str | None, "Which of three players sits out next; null on other sheets, and once finished."
    ]
    warnings: Annotated[
        tuple[SheetWarning, ...], "What the score keeper should look at again, in the order of the rounds."
    ]
    id: Label
    date: Date


@answers(Game)
def game(sheet: Game) -> Sheet:
    """Total the score sheet of two or three `players`, or of two `teams`. To undo or edit, total it again.

    >>> sheet = game(["North", "South"], [Round(winner_name="South", outcome="gin", points_before_bonus=14)])
    >>> sheet.games[0].running, sheet.next_dealer_name
    (((0, 39),), 'South')
    >>> teams = [{"name": "We", "players": ["North", "South"]}, {"name": "They", "players": ["East", "West"]}]
    >>> tables = [Round(winner_name="North", final_points=7), Round(winner_name="West", final_points=13)]
    >>> game(None, [Round(tables=tables)], teams=teams).games[0].running
    ((0, 6),)
    """
    check = Check()
    return total_sheet(check.finish(check_sheet(check, sheet)))


def total_sheet(sheet: CheckedSheet) -> Sheet:
    names = [side.name for side in sheet.lineup.sides]

    def name_of(side: int | None) -> str | None:
        return None if side is None else names[side]

    def result(entry: Entry) -> dict[str, Any]:
        winner_name = entry.winner and names[entry.winner.side]
        score = entry.played and write_up_in_brief(entry.played)
        return {"outcome": entry.outcome, "winner_name": winner_name, "points": entry.points, "score": score}

    columns, counted = enter_wins(sheet)
    rows = (
        Row(
            **result(entry),
            dealer_name=names[dealer],
            idle_name=name_of(idle),
            counted=index < counted,
            tables=tuple(TableRow(**result(table)) for table in entry.tables) or None,
            id=round_.id,
        )
        for index, (round_, entry, (dealer, idle)) in enumerate(
            zip(sheet.given.rounds or (), sheet.entries, sheet.seats, strict=True)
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
        id=sheet.given.id,
        date=sheet.given.date,
    )
