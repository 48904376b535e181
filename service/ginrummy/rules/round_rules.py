"""The terms of one round: the rules, with the knock limit and the stakes that its first upcard sets."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ginrummy.deck import ACE, Card, CardLike
from ginrummy.deck.hand import read_card
from ginrummy.errors import Fault
from ginrummy.rules.options import Rules
from ginrummy.solver.search import Solver, solver_for

Outcome = Literal["knock", "gin", "big_gin", "undercut", "tie", "illegal_knock"]
Role = Literal["knocker", "defender"]


class Tally(NamedTuple):
    """What two counts of deadwood come to."""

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


class Table(NamedTuple):
    rules: Rules
    first_upcard: Card | None
    solver: Solver
    knock_limit: int
    multiplier: int

    def with_rule(self, name: str, value: Any) -> "Table":
        return set_table(_changed(self.rules, name, value), self.first_upcard)

    def allows_layoffs(self, knocker_deadwood: int) -> bool:
        return knocker_deadwood <= self.knock_limit if knocker_deadwood else self.rules.layoff_on_gin

    def tally(self, knocker: int, defender: int, big_gin: bool = False) -> Tally:
        outcome: Outcome
        if knocker > self.knock_limit:
            return Tally("illegal_knock", None, 0, 0, self.multiplier)
        if knocker == 0:
            outcome = "big_gin" if big_gin else "gin"
        elif knocker < defender:
            outcome = "knock"
        elif knocker > defender or self.rules.tie_undercuts:
            return Tally("undercut", "defender", knocker - defender, self.rules.undercut_bonus, self.multiplier)
        else:
            return Tally("tie", None, 0, 0, self.multiplier)
        return Tally(outcome, "knocker", defender - knocker, bonus_for(outcome, self.rules), self.multiplier)


@lru_cache(maxsize=512, typed=True)  # Rules check all their fields when built, and a dispute tries hundreds.
def _changed(rules: Rules, name: str, value: Any) -> Rules:
    return replace(rules, **{name: value})


def bonus_for(outcome: str, rules: Rules) -> int:
    if outcome == "gin":
        return rules.gin_bonus
    if outcome == "big_gin":
        return rules.big_gin_bonus
    return rules.undercut_bonus if outcome == "undercut" else 0


def set_table(rules: Rules, first_upcard: Card | None = None) -> Table:
    limit, multiplier = rules.knock_limit, 1
    if first_upcard and rules.upcard_sets_limit:
        limit = min(limit, rules.ace_upcard_limit if first_upcard.rank == ACE else min(first_upcard.rank, 10))
    if first_upcard and rules.spades_double and first_upcard.suit == "S":
        multiplier = 2
    return Table(rules, first_upcard, solver_for(rules.ace_runs, rules.ace_value), limit, multiplier)


def read_table(
    rules: Rules, first_upcard: CardLike | None, faults: list[Fault], *, judging: bool, scoring: bool
) -> Table:
    """The first upcard is required only by a rule that bears on the job: judging a knock, or scoring points."""
    if first_upcard is not None:
        return set_table(rules, read_card(first_upcard, ("first_upcard",), faults))
    if judging and rules.upcard_sets_limit:
        faults.append(_upcard_required("upcard_sets_limit", "sets the knock limit"))
    elif scoring and rules.spades_double:
        faults.append(_upcard_required("spades_double", "doubles the points if it is a spade"))
    return set_table(rules)


def _upcard_required(rule: str, effect: str) -> Fault:
    detail = f"Under these rules the card turned up at the deal {effect}, so the first upcard is needed."
    return Fault("first_upcard_required", ("first_upcard",), detail, {"rule": rule})
