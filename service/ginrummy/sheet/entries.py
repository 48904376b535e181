"""One row of a score sheet, in any of its forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check, conflict
from ginrummy.deck import CardLike
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import read_round_rules
from ginrummy.scoring.points import RoundOutcome, bonus_for
from ginrummy.scoring.score import CheckedRound, read_round
from ginrummy.scoring.sides import DefenderLike, KnockerLike
from ginrummy.sheet.seating import seat_of
from ginrummy.values import MOST_POINTS, choose, whole_number

_WON: tuple[RoundOutcome, ...] = ("knock", "gin", "big_gin", "undercut")
ROUND_OUTCOMES: tuple[RoundOutcome, ...] = (*_WON, "tie", "illegal_knock", "dead")


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """A round in one of four forms.

    - `knocker_name`, `knocker` and `defender`: scored from cards or counts.
    - `winner_name`, `outcome` and `points_before_bonus`: the bonus and any doubling are added.
    - `winner_name` and `final_points`: entered as is.
    - `outcome` alone, "dead" or "tie": nobody scores.
    """

    knocker_name: str | None = None
    knocker: KnockerLike | None = None
    defender: DefenderLike | None = None
    winner_name: str | None = None
    outcome: str | None = None
    points_before_bonus: int | None = None
    final_points: int | None = None
    first_upcard: CardLike | None = None


class Entry(NamedTuple):
    """What a round puts on the sheet. `winner` is a seat, 0 or 1."""

    outcome: RoundOutcome
    winner: int | None = None
    points: int = 0
    boxes: int = 0
    played: CheckedRound | None = None


def read_entry(check: Check, round_: Round, players: Sequence[str], rules: Rules) -> Entry | None:
    if any(part is not None for part in (round_.knocker_name, round_.knocker, round_.defender)):
        return _played(check, round_, players, rules)
    outcome = check.read(choose, "knock" if round_.outcome is None else round_.outcome, ("outcome",), ROUND_OUTCOMES)
    if outcome is None or outcome in _WON:
        return _won(check, round_, outcome or "knock", players, rules)
    # Apps that keep one record for every kind of round send zero points here.
    for name in ("winner_name", "points_before_bonus", "final_points"):
        if getattr(round_, name):
            check.add(conflict((name,), f'Nobody scores when the outcome is "{outcome}". Leave out {name}.'))
    return Entry(outcome)


def _played(check: Check, round_: Round, players: Sequence[str], rules: Rules) -> Entry | None:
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
    seat = seat_of(check, round_.knocker_name, players, ("knocker_name",))
    if (played := read_round(check, rules, round_.knocker, round_.defender, round_.first_upcard)) is None:
        return None
    tally = played.played.tally
    if tally.winner is None:
        return Entry(tally.outcome, played=played)
    boxes = _boxes(tally.outcome, tally.multiplier, rules)
    return Entry(tally.outcome, seat if tally.winner == "knocker" else 1 - seat, tally.points, boxes, played)


def _won(check: Check, round_: Round, outcome: RoundOutcome, players: Sequence[str], rules: Rules) -> Entry | None:
    if round_.winner_name is None:
        detail = 'A round needs winner_name and its points, or knocker_name and both sides, or the outcome "dead".'
        check.refuse("missing_field", ("winner_name",), detail)
        return None
    seat = seat_of(check, round_.winner_name, players, ("winner_name",))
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
            check.add(conflict(("outcome",), "Big gin is not played under these rules: set big_gin_bonus."))
    else:
        check.add(conflict(("final_points",), "Give final_points or points_before_bonus, not both."))
    return None if points is None else Entry(outcome, seat, points, _boxes(outcome, multiplier, rules))


def _boxes(outcome: str, multiplier: int, rules: Rules) -> int:
    if outcome == "knock":
        return 1
    return 1 + multiplier * (rules.undercut_extra_boxes if outcome == "undercut" else rules.gin_extra_boxes)
