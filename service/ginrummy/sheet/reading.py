"""A whole sheet, and the checks on it: its sides, how it starts and ends, each round and who sat where for it."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, NamedTuple

from ginrummy.checking import Check
from ginrummy.declaring import AtMost, Between, Loose, ReadBy
from ginrummy.errors import Path
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.sheet.entries import Entry, check_entry
from ginrummy.sheet.figures import check_round_of_scores, check_totals
from ginrummy.sheet.rounds import MOST_SIDES, Label, Round, Totals
from ginrummy.sheet.seating import Seats, first_seats, next_seats, take_seats
from ginrummy.sheet.sides import Lineup, Party, Team, check_lineup
from ginrummy.sheet.tables import check_tables
from ginrummy.values import missing_field, too_many, wrong_type

MOST_ROUNDS = 5_000
MOST_HANDS = 20_000  # Rounds and tables in one request, which is what its cost follows.


def limit_hands(rounds: Iterable[object]) -> None:
    """Among rounds that have not been read yet. One with tables counts once for each."""
    count = sum(len(list_in(round_, "tables")) or 1 for round_ in rounds)
    if count > MOST_HANDS:
        raise too_many("rounds and tables in all", MOST_HANDS, count)


def list_in(given: object, name: str) -> list[object]:
    return found if isinstance(given, dict) and isinstance(found := given.get(name), list) else []


def _read_date(given: object) -> str:
    text = f"{given:%Y-%m-%d}" if isinstance(given, datetime.date) else given
    with suppress(ValueError):
        if isinstance(text, str) and datetime.date.fromisoformat(text.strip()).isoformat() == text.strip():
            return text.strip()
    raise wrong_type(given, "a day that there is, written YYYY-MM-DD")


Date = Annotated[
    str | None, "The day, as `YYYY-MM-DD`. It changes no score, and comes back in the reply.", ReadBy(_read_date)
]
FirstDealer = Annotated[str | None, "Who dealt first; the first player or team if left out."]
Resigned = Annotated[
    str | None, "Which of two sides resigned. The other's points are raised to the target, with no box."
]


@dataclass(frozen=True, slots=True)
class Game:
    """A score sheet, with `players` or with `teams`, and with `rounds` or with `final_scores`."""

    players: Annotated[
        Sequence[str] | None, "Two or three different names, unless there are `teams`.", Between(2, MOST_SIDES)
    ] = None
    rounds: Annotated[
        Loose[Sequence[Round]] | None, "Every round so far, in order.", AtMost(MOST_ROUNDS, limit_hands)
    ] = None
    _: KW_ONLY
    teams: Annotated[Loose[Sequence[Team]] | None, "Two teams: of equal size, or one a lone player.", Between(2, 2)] = (
        None
    )
    first_dealer_name: FirstDealer = None
    opening_scores: Annotated[
        Totals, "What each side starts with: a handicap, or a tally brought forward. They earn no box."
    ] = None
    final_scores: Annotated[
        Totals, "In place of `rounds`, each side's last total. The highest wins, and no bonus is added."
    ] = None
    stopped: Annotated[
        bool | None, "The game ends as it stands. The leader wins, and of the bonuses only boxes are paid."
    ] = None
    resigned_name: Resigned = None
    id: Label = None
    date: Date = None
    rules: Annotated[RulesLike | None, "The table's rules; if left out, a match's own, or the preset `standard`."] = (
        None
    )

    @staticmethod
    def in_full(given: object) -> object:
        """An empty list of players or of teams counts as left out, if the other is there."""
        for empty, other in (("teams", "players"), ("players", "teams")):
            if isinstance(given, Mapping) and isinstance(given.get(empty), list | tuple) and not given[empty]:
                return {**given, empty: None} if given.get(other) is not None else given
        return given


class CheckedSheet(NamedTuple):
    given: Game
    rules: Rules
    lineup: Lineup
    entries: list[Entry]
    seats: list[Seats]
    next_seats: Seats
    resigned: Party | None

    @property
    def opening_scores(self) -> tuple[int, ...]:
        return tuple(self.given.opening_scores or [0] * len(self.lineup.sides))


def check_sheet(check: Check, sheet: Game, usual_rules: Rules = STANDARD, under: Path = ()) -> CheckedSheet | None:
    """A game's record has each round `under` a field of its own."""
    check, rules = check.within(), sheet.rules or usual_rules
    if sheet.rounds is None and not sheet.final_scores:
        check.add(missing_field("rounds"))
    if (lineup := check_lineup(check, sheet.players, sheet.teams)) is None:
        return None
    resigned = lineup.find(check, sheet.resigned_name, ("resigned_name",))
    _check_start_and_end(check, sheet, lineup, rules)
    dealer = lineup.find(check, sheet.first_dealer_name, ("first_dealer_name",))
    due = first_seats(dealer.side if dealer else 0, lineup) if dealer or sheet.first_dealer_name is None else None
    entries, seats = [], []
    for index, round_ in enumerate(sheet.rounds or ()):
        if check.full:
            break
        here = check.within("rounds", index, *under)
        entry = _check_row(here, round_, lineup, rules)
        seated = take_seats(here, due, entry, lineup) if entry else None
        due = next_seats(*seated, rules) if seated else None
        if seated:
            seats.append(seated[0])
            entries.append(seated[1])
    return CheckedSheet(sheet, rules, lineup, entries, seats, due, resigned) if due and check.passed else None


def _check_start_and_end(check: Check, sheet: Game, lineup: Lineup, rules: Rules) -> None:
    for side, score in enumerate(
        check_totals(check.within("opening_scores"), sheet.opening_scores, lineup, rules) or ()
    ):
        if rules.wins_the_game(score):
            detail = f"{score} has reached the target of {rules.target}. A tally with no end needs the rule target=0."
            check.refuse("invalid_value", ("opening_scores", side), detail, given=str(score), maximum=rules.target - 1)
    if final := check_totals(check.within("final_scores"), sheet.final_scores, lineup, rules):
        check.refuse_beside("The final scores are the whole game", sheet, "rounds", "opening_scores")
        if final.count(max(final)) > 1:
            check.refuse("invalid_value", ("final_scores",), f"The highest score wins, and {max(final)} is shared.")
    if sheet.resigned_name is not None and len(lineup.sides) > 2:
        check.conflict(("resigned_name",), "Only one of two sides can resign. Among three, send stopped.")
    elif sheet.resigned_name is not None and sheet.stopped:
        check.conflict(("stopped",), "A game is either stopped or resigned: leave out one of them.")


def _check_row(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    check_form = check_tables if round_.tables else check_round_of_scores if round_.scores else check_entry
    entry = check_form(check, round_, lineup, rules)
    totals = round_.written_totals and check_totals(
        check.within("written_totals"), round_.written_totals, lineup, rules
    )
    return entry._replace(written_totals=tuple(totals)) if entry and totals else entry
