"""What two counts of deadwood come to: a knock, gin, an undercut or nothing."""

from typing import Literal, NamedTuple

from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import RoundRules

Outcome = Literal["knock", "gin", "big_gin", "undercut", "tie", "illegal_knock"]
RoundOutcome = Literal[Outcome, "dead"]
Role = Literal["knocker", "defender"]
WINS: tuple[RoundOutcome, ...] = ("knock", "gin", "big_gin", "undercut")  # The advisor's networks count on this order.


class Tally(NamedTuple):
    outcome: Outcome
    winner: Role | None
    difference: int
    bonus: int
    multiplier: int

    @property
    def points(self) -> int:
        return (self.difference + self.bonus) * self.multiplier

    @property
    def knocker_gain(self) -> int:
        return -self.points if self.winner == "defender" else self.points


def count_points(round_rules: RoundRules, knocker: int, defender: int, big_gin: bool = False) -> Tally:
    rules, multiplier = round_rules.rules, round_rules.multiplier
    outcome: Outcome
    if knocker > round_rules.knock_limit:
        return Tally("illegal_knock", None, 0, 0, multiplier)
    if knocker == 0:
        outcome = "big_gin" if big_gin else "gin"
    elif knocker < defender:
        outcome = "knock"
    elif knocker > defender or rules.tie_undercuts:
        return Tally("undercut", "defender", knocker - defender, rules.undercut_bonus, multiplier)
    else:
        return Tally("tie", None, 0, 0, multiplier)
    return Tally(outcome, "knocker", defender - knocker, bonus_for(outcome, rules), multiplier)


def bonus_for(outcome: str, rules: Rules) -> int:
    if outcome == "gin":
        return rules.gin_bonus
    if outcome == "big_gin":
        return rules.big_gin_bonus
    if outcome == "undercut":
        return rules.undercut_bonus
    return rules.knock_bonus if outcome == "knock" else 0


def boxes_for(outcome: str, multiplier: int, rules: Rules) -> int:
    """For a round that was won."""
    if outcome == "knock":
        return 1
    return 1 + multiplier * (rules.undercut_extra_boxes if outcome == "undercut" else rules.gin_extra_boxes)


def toward_target(points: int, boxes: int, rules: Rules) -> int:
    """What a win adds to the running score."""
    return points + (boxes * rules.box_bonus if rules.boxes_count_toward_target else 0)
