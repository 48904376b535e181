"""One row of a score sheet, in any of its forms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ginrummy.checking import Check, conflict
from ginrummy.deck import CardLike
from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import read_round_rules
from ginrummy.scoring.declared import NO_BIG_GIN
from ginrummy.scoring.points import RoundOutcome, bonus_for
from ginrummy.scoring.score import CheckedRound, read_round
from ginrummy.scoring.sides import DefenderLike, KnockerLike
from ginrummy.sheet.sides import Lineup, Party
from ginrummy.values import MOST_POINTS, choose, whole_number

RowOutcome = Literal[RoundOutcome, "net"]

WON: tuple[RoundOutcome, ...] = ("knock", "gin", "big_gin", "undercut")
ROUND_OUTCOMES: tuple[RoundOutcome, ...] = (*WON, "tie", "illegal_knock", "dead")
OUTCOME_SPELLINGS: Mapping[str, RoundOutcome] = {outcome: outcome for outcome in ROUND_OUTCOMES} | {"misdeal": "dead"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """A round in one of six forms.

    - `knocker_name`, `knocker` and `defender`: scored from cards or counts.
    - `winner_name`, `outcome` and `points_before_bonus`: the bonus and any doubling are added.
    - `winner_name` and `final_points`: entered as is.
    - `scores`, a figure for each player or team: the one above 0 is that side's `final_points`.
    - `outcome` alone, such as "dead" or "tie": nobody scores.
    - `tables`, each in one of those forms but `scores`: the teams' points are netted.

    `dealer_name` corrects who dealt, and `opponent_name` says who played against the knocker or winner.
    `written_totals` are the running totals that somebody wrote down after the round. They are only checked.
    """

    knocker_name: str | None = None
    knocker: KnockerLike | None = None
    defender: DefenderLike | None = None
    winner_name: str | None = None
    outcome: str | None = None
    points_before_bonus: int | None = None
    final_points: int | None = None
    first_upcard: CardLike | None = None
    dealer_name: str | None = None
    opponent_name: str | None = None
    tables: "Sequence[Round | Mapping[str, object]] | None" = None
    scores: Sequence[int | None] | None = None
    written_totals: Sequence[int] | None = None


RoundLike = Round | Mapping[str, object]


class Entry(NamedTuple):
    """What a round or a table comes to. `named` is its knocker or winner, and `dealer` is there only if named."""

    given: Round
    outcome: RowOutcome
    named: Party | None = None
    points: int = 0
    boxes: int = 0
    multiplier: int = 1
    played: CheckedRound | None = None
    tables: "tuple[Entry, ...]" = ()
    opponent: Party | None = None
    dealer: Party | None = None
    written_totals: tuple[int, ...] | None = None
    opponent_assumed: bool = False

    @property
    def winner(self) -> Party | None:
        if not self.boxes:
            return None
        return self.opponent if self.played and self.outcome == "undercut" else self.named


def read_entry(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    """One hand between two players, or None if anything in it is at fault."""
    entry = _result(check, round_, lineup, rules)
    dealer = lineup.find(check, round_.dealer_name, ("dealer_name",))
    opponent = lineup.find(check, round_.opponent_name, ("opponent_name",))
    if entry is None or not lineup.sides:
        return None
    if entry.named and opponent and opponent.side == entry.named.side:
        detail = f"{quote(opponent.name)} cannot have played against {quote(entry.named.name)}: name the other side."
        check.add(conflict(("opponent_name",), detail))
    if entry.named and not opponent and len(lineup.sides) == 2:
        opponent = lineup.sides[1 - entry.named.side]
    return entry._replace(opponent=opponent, dealer=dealer) if check.passed else None


def read_outcome(given: object) -> RoundOutcome:
    return OUTCOME_SPELLINGS[choose(given, OUTCOME_SPELLINGS)]


def _result(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    if any(part is not None for part in (round_.knocker_name, round_.knocker, round_.defender)):
        return _played(check, round_, lineup, rules)
    outcome = check.read(read_outcome, "knock" if round_.outcome is None else round_.outcome, ("outcome",))
    if outcome is None or outcome in WON:
        return _won(check, round_, outcome or "knock", lineup, rules)
    # Apps that keep one record for every kind of round send zero points here.
    for name in ("winner_name", "points_before_bonus", "final_points", "opponent_name"):
        if getattr(round_, name):
            check.add(conflict((name,), f'Nobody scores when the outcome is "{outcome}". Leave out {name}.'))
    return Entry(round_, outcome)


def _played(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    for name in ("winner_name", "outcome", "points_before_bonus", "final_points"):
        if getattr(round_, name) is not None:
            check.add(
                conflict((name,), f"A round with a knocker is scored from its cards or counts: leave out {name}.")
            )
    absent = [name for name in ("knocker_name", "knocker", "defender") if getattr(round_, name) is None]
    for name in absent:
        check.refuse("missing_field", (name,), f"A round by cards or by count needs {name}.")
    if absent:
        return None
    knocker = lineup.find(check, round_.knocker_name, ("knocker_name",))
    if (played := read_round(check, rules, round_.knocker, round_.defender, round_.first_upcard)) is None:
        return None
    tally = played.played.tally
    boxes = _boxes(tally.outcome, tally.multiplier, rules) if tally.winner else 0
    return Entry(round_, tally.outcome, knocker, tally.points, boxes, tally.multiplier, played)


def _won(check: Check, round_: Round, outcome: RoundOutcome, lineup: Lineup, rules: Rules) -> Entry | None:
    if round_.winner_name is None:
        detail = 'A round needs winner_name and its points, or knocker_name and both sides, or the outcome "dead".'
        check.refuse("missing_field", ("winner_name",), detail)
        return None
    winner = lineup.find(check, round_.winner_name, ("winner_name",))
    before, final = round_.points_before_bonus, round_.final_points
    multiplier = read_round_rules(
        check, rules, round_.first_upcard, judging=False, scoring=before is not None
    ).multiplier
    points = None
    if before is None and final is None:
        check.refuse("missing_field", ("final_points",), "A win needs final_points or points_before_bonus.")
    elif before is None:
        points = check.read(whole_number, final, ("final_points",), 0, MOST_POINTS)
    elif final is None:
        before = check.read(whole_number, before, ("points_before_bonus",), 0, MOST_POINTS)
        points = None if before is None else (before + bonus_for(outcome, rules)) * multiplier
        if outcome == "big_gin" and not rules.big_gin_bonus:
            check.add(conflict(("outcome",), NO_BIG_GIN))
    else:
        check.add(conflict(("final_points",), "Give final_points or points_before_bonus, not both."))
    if points is None:
        return None
    return Entry(round_, outcome, winner, points, _boxes(outcome, multiplier, rules), multiplier)


def _boxes(outcome: str, multiplier: int, rules: Rules) -> int:
    if outcome == "knock":
        return 1
    return 1 + multiplier * (rules.undercut_extra_boxes if outcome == "undercut" else rules.gin_extra_boxes)
