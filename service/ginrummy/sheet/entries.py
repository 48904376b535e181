"""One row of a score sheet, in any of its forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.deck import CardLike, CardsLike
from ginrummy.errors import Fault, GinRummyError, refusal
from ginrummy.ranges import MOST_POINTS, whole_number_faults
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import bonus_for, read_table
from ginrummy.scoring.declared import conflict
from ginrummy.scoring.score import Score, score
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.sheet.seating import seat_of
from ginrummy.values import choose

_WON = ("knock", "gin", "big_gin", "undercut")
ROUND_OUTCOMES = (*_WON, "tie", "illegal_knock", "dead")


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """A round in one of four forms.

    - `knocker_name`, `knocker` and `defender`: scored from cards or counts.
    - `winner_name`, `outcome` and `points_before_bonus`: the bonus and any doubling are added.
    - `winner_name` and `final_points`: entered as is.
    - `outcome` alone, "dead" or "tie": nobody scores.
    """

    knocker_name: str | None = None
    knocker: Knocker | CardsLike | None = None
    defender: Defender | CardsLike | None = None
    winner_name: str | None = None
    outcome: str | None = None
    points_before_bonus: int | None = None
    final_points: int | None = None
    first_upcard: CardLike | None = None


class Entry(NamedTuple):
    """What a round puts on the sheet. `winner` is a seat, 0 or 1."""

    outcome: str
    winner: int | None = None
    points: int = 0
    boxes: int = 0
    score: Score | None = None


def enter(round_: Round, players: Sequence[str], rules: Rules) -> Entry:
    if any(part is not None for part in (round_.knocker_name, round_.knocker, round_.defender)):
        return _played(round_, players, rules)
    outcome = choose("knock" if round_.outcome is None else round_.outcome, ROUND_OUTCOMES, ("outcome",))
    if outcome in _WON:
        return _won(round_, outcome, players, rules)
    # Apps that keep one record for every kind of round send zero points here.
    extra = [name for name in ("winner_name", "points_before_bonus", "final_points") if getattr(round_, name)]
    if extra:
        detail = f'Nobody scores when the outcome is "{outcome}".'
        raise GinRummyError(*(conflict((name,), f"{detail} Leave out {name}.") for name in extra))
    return Entry(outcome)


def _played(round_: Round, players: Sequence[str], rules: Rules) -> Entry:
    faults = [
        conflict((name,), f"A round with a knocker is scored from its cards or counts: leave out {name}.")
        for name in ("winner_name", "outcome", "points_before_bonus", "final_points")
        if getattr(round_, name) is not None
    ]
    faults += [
        Fault("missing_field", (name,), f"A round by cards or by count needs {name}.")
        for name in ("knocker_name", "knocker", "defender")
        if getattr(round_, name) is None
    ]
    if round_.knocker_name is None or round_.knocker is None or round_.defender is None:
        raise GinRummyError(*faults)
    seat = seat_of(round_.knocker_name, players, ("knocker_name",), faults)
    try:
        scored = score(round_.knocker, round_.defender, rules=rules, first_upcard=round_.first_upcard)
    except GinRummyError as error:
        raise GinRummyError(*faults, *error.faults) from None
    if faults:
        raise GinRummyError(*faults)
    if scored.winner is None:
        return Entry(scored.outcome, score=scored)
    boxes = _boxes(scored.outcome, scored.breakdown.multiplier, rules)
    return Entry(scored.outcome, seat if scored.winner == "knocker" else 1 - seat, scored.points, boxes, scored)


def _won(round_: Round, outcome: str, players: Sequence[str], rules: Rules) -> Entry:
    if round_.winner_name is None:
        detail = 'A round needs winner_name and its points, or knocker_name and both sides, or the outcome "dead".'
        raise refusal("missing_field", ("winner_name",), detail)
    faults: list[Fault] = []
    seat = seat_of(round_.winner_name, players, ("winner_name",), faults)
    before, final = round_.points_before_bonus, round_.final_points
    table = read_table(rules, round_.first_upcard, faults, judging=False, scoring=before is not None)
    if before is None and final is None:
        faults.append(Fault("missing_field", ("final_points",), "A win needs final_points or points_before_bonus."))
    elif before is None:
        faults += whole_number_faults(final, 0, MOST_POINTS, ("final_points",))
    elif final is None:
        faults += whole_number_faults(before, 0, MOST_POINTS, ("points_before_bonus",))
        if outcome == "big_gin" and not rules.big_gin_bonus:
            faults.append(conflict(("outcome",), "Big gin is not played under these rules: set big_gin_bonus."))
    else:
        faults.append(conflict(("final_points",), "Give final_points or points_before_bonus, not both."))
    if faults:
        raise GinRummyError(*faults)
    points = final or 0 if before is None else (before + bonus_for(outcome, rules)) * table.multiplier
    return Entry(outcome, seat, points, _boxes(outcome, table.multiplier, rules))


def _boxes(outcome: str, multiplier: int, rules: Rules) -> int:
    if outcome == "knock":
        return 1
    return 1 + multiplier * (rules.undercut_extra_boxes if outcome == "undercut" else rules.gin_extra_boxes)
