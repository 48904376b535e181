"""Checking a whole sheet: its sides, then each round and who sat where for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import RulesLike, read_rules
from ginrummy.sheet.entries import Entry, Round, RoundLike, read_entry
from ginrummy.sheet.figures import read_scores, read_written_totals
from ginrummy.sheet.seating import Seats, first_seats, next_seats, take_seats
from ginrummy.sheet.sides import Lineup, TeamLike, read_lineup
from ginrummy.sheet.tables import read_tables
from ginrummy.values import unless_empty


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """One sheet of a match: the arguments of `game`."""

    players: Sequence[str] | None = None
    teams: Sequence[TeamLike] | None = None
    rounds: Iterable[RoundLike]
    first_dealer_name: str | None = None
    rules: RulesLike | None = None


class CheckedSheet(NamedTuple):
    rules: Rules
    lineup: Lineup
    entries: list[Entry]
    seats: list[Seats]
    next_seats: Seats


def check_sheet(check: Check, **fields: object) -> CheckedSheet:
    return check.finish(read_sheet(check, Game(**fields), None))  # type: ignore[arg-type]


def read_sheet(check: Check, sheet: Game, usual_rules: Rules | None) -> CheckedSheet | None:
    rules = read_rules(check, usual_rules if sheet.rules is None else sheet.rules)
    lineup = read_lineup(check, sheet.players, sheet.teams)
    dealer = lineup.find(check, sheet.first_dealer_name, ("first_dealer_name",))
    due = first_seats(dealer.side if dealer else 0, lineup) if dealer or sheet.first_dealer_name is None else None
    entries, seats = [], []
    for index, given in enumerate(check.items(sheet.rounds, ("rounds",), "rounds")):
        if check.full:
            break
        here = check.within("rounds", index)
        entry = read_row(here, given, lineup, rules)
        seated = take_seats(here, due, entry, lineup) if entry else None
        due = next_seats(*seated, rules) if seated else None
        if seated:
            seats.append(seated[0])
            entries.append(seated[1])
    return CheckedSheet(rules, lineup, entries, seats, due) if due and check.passed else None


def read_row(check: Check, given: object, lineup: Lineup, rules: Rules) -> Entry | None:
    if (round_ := check.part(Round, given)) is None:
        return None
    if unless_empty(round_.tables) is not None:
        entry = read_tables(check, round_, lineup, rules)
    elif unless_empty(round_.scores) is not None:
        entry = read_scores(check, round_, lineup, rules)
    else:
        entry = read_entry(check, round_, lineup, rules)
    written_totals = read_written_totals(check, round_, lineup, rules)
    return entry._replace(written_totals=written_totals) if entry and written_totals else entry
