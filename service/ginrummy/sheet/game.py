"""Where a game stands after its rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, under
from ginrummy.pacing import paced
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.scoring.score import Score
from ginrummy.sheet.entries import Entry, Round, enter
from ginrummy.sheet.explain import explain_game, remarks_on_round
from ginrummy.sheet.seating import check_players, seat_of
from ginrummy.sheet.standings import Column, Standing


@dataclass(frozen=True, slots=True)
class Row:
    outcome: str
    winner_name: str | None
    points: int
    dealer_name: str
    counted: bool
    score: Score | None


@dataclass(frozen=True, slots=True)
class Sheet:
    finished: bool
    next_dealer_name: str | None
    rounds: tuple[Row, ...]
    games: tuple[Standing, ...]
    explanation: tuple[str, ...]


def game(
    players: Sequence[str],
    rounds: Iterable[Round],
    *,
    first_dealer_name: str | None = None,
    rules: Rules | str = STANDARD,
) -> Sheet:
    """Total a score sheet. To undo or edit, total it again.

    >>> sheet = game(["North", "South"], [Round(winner_name="South", outcome="gin", points_before_bonus=14)])
    >>> sheet.games[0].running, sheet.next_dealer_name
    (((0, 39),), 'South')
    """
    rules = read_rules(rules)
    check_players(players)
    rounds = list(rounds)
    faults: list[Fault] = []
    dealer = 0 if first_dealer_name is None else seat_of(first_dealer_name, players, ("first_dealer_name",), faults)
    entries = _enter_all(rounds, players, rules, faults)

    columns = [Column(rules) for _ in range(3 if rules.three_games else 1)]
    reach = [0, 0]
    rows = []
    remarks: list[str] = []
    for number, (round_, entry) in enumerate(zip(rounds, entries, strict=True), 1):
        still_open = [index for index, column in enumerate(columns) if column.winner is None]
        if still_open and entry.winner is not None:
            # Hollywood: each win reaches one game further than the last, and at least the first open one.
            reach[entry.winner] = max(reach[entry.winner], still_open[0]) + 1
            for index in still_open:
                if index < reach[entry.winner]:
                    columns[index].credit(entry.winner, entry.points, entry.boxes)
        for column in columns:
            column.close_round()
        winner_name = None if entry.winner is None else players[entry.winner]
        rows.append(Row(entry.outcome, winner_name, entry.points, players[dealer], bool(still_open), entry.score))
        remarks += remarks_on_round(number, round_, entry, rules)
        dealer = _next_dealer(dealer, entry, rules)

    games = tuple(column.standing(players) for column in columns)
    finished = all(standing.finished for standing in games)
    next_dealer = None if finished else players[dealer]
    counted = sum(row.counted for row in rows)
    explanation = explain_game(rounds, counted, remarks, games, next_dealer, rules)
    return Sheet(finished, next_dealer, tuple(rows), games, explanation)


def _enter_all(rounds: list[Round], players: Sequence[str], rules: Rules, faults: list[Fault]) -> list[Entry]:
    entries = []
    for index, round_ in enumerate(paced(rounds)):
        try:
            entries.append(enter(round_, players, rules))
        except GinRummyError as error:
            faults += under(("rounds", index), error.faults)
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise GinRummyError(*faults)
    return entries


def _next_dealer(dealer: int, entry: Entry, rules: Rules) -> int:
    if entry.outcome in ("dead", "illegal_knock"):
        return dealer
    if rules.dealer_rotation == "alternate":
        return 1 - dealer
    if entry.winner is None:
        return dealer
    return entry.winner if rules.dealer_rotation == "winner" else 1 - entry.winner
