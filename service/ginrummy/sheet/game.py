"""Where a game stands after its rounds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.pacing import paced
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Score, write_up
from ginrummy.sheet.entries import Entry, Round, read_entry
from ginrummy.sheet.explain import explain_game, remarks_on_round
from ginrummy.sheet.seating import read_players, seat_of
from ginrummy.sheet.standings import Column, Standing


@dataclass(frozen=True, slots=True)
class Row:
    outcome: RoundOutcome
    winner_name: str | None
    points: int
    dealer_name: str
    counted: bool
    score: Score | None = field(metadata={"without": ("best_defense", "other_laydowns")})


@dataclass(frozen=True, slots=True)
class Sheet:
    finished: bool
    next_dealer_name: str | None
    rounds: tuple[Row, ...]
    games: tuple[Standing, ...]
    explanation: tuple[str, ...]


class CheckedSheet(NamedTuple):
    rules: Rules
    players: list[str]
    first_dealer: int
    rounds: list[Round]
    entries: list[Entry]


def game(
    players: Sequence[str],
    rounds: Iterable[Round | Mapping[str, object]],
    *,
    first_dealer_name: str | None = None,
    rules: RulesLike = STANDARD,
) -> Sheet:
    """Total a score sheet. To undo or edit, total it again.

    >>> sheet = game(["North", "South"], [Round(winner_name="South", outcome="gin", points_before_bonus=14)])
    >>> sheet.games[0].running, sheet.next_dealer_name
    (((0, 39),), 'South')
    """
    checked = check_sheet(Check(), players=players, rounds=rounds, first_dealer_name=first_dealer_name, rules=rules)
    return total_sheet(checked, alternatives=True)


def check_sheet(
    check: Check, *, players: object, rounds: object, first_dealer_name: object = None, rules: object = None
) -> CheckedSheet:
    rules = read_rules(check, rules)
    names = read_players(check, players)
    dealer = 0 if first_dealer_name is None else seat_of(check, first_dealer_name, names, ("first_dealer_name",))
    sheet = CheckedSheet(rules, names, dealer, [], [])
    for index, given in enumerate(paced(check.items(rounds, ("rounds",), "rounds"))):
        if check.full:
            break
        here = check.within("rounds", index)
        if (round_ := here.part(Round, given)) and (entry := read_entry(here, round_, names, rules)):
            sheet.rounds.append(round_)
            sheet.entries.append(entry)
    return check.finish(sheet)


def total_sheet(checked: CheckedSheet, *, alternatives: bool = False) -> Sheet:
    """Only the library returns each round's `alternatives`."""
    rules, players, dealer, rounds, entries = checked
    columns = [Column(rules) for _ in range(3 if rules.three_games else 1)]
    reach = [0, 0]
    rows = []
    remarks: list[str] = []
    for number, (round_, entry) in enumerate(paced(zip(rounds, entries, strict=True)), 1):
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
        scored = entry.played and write_up(entry.played, alternatives=alternatives)
        rows.append(Row(entry.outcome, winner_name, entry.points, players[dealer], bool(still_open), scored))
        remarks += remarks_on_round(number, round_, entry, rules)
        dealer = _next_dealer(dealer, entry, rules)

    games = tuple(column.standing(players) for column in columns)
    finished = all(standing.finished for standing in games)
    next_dealer = None if finished else players[dealer]
    counted = sum(row.counted for row in rows)
    explanation = explain_game(rounds, counted, remarks, games, next_dealer, rules)
    return Sheet(finished, next_dealer, tuple(rows), games, explanation)


def _next_dealer(dealer: int, entry: Entry, rules: Rules) -> int:
    if entry.outcome in ("dead", "illegal_knock"):
        return dealer
    if rules.dealer_rotation == "alternate":
        return 1 - dealer
    if entry.winner is None:
        return dealer
    return entry.winner if rules.dealer_rotation == "winner" else 1 - entry.winner
