"""The rules of one round: the table's, with the knock limit and the stakes that its first upcard sets."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from ginrummy.checking import Check
from ginrummy.deck.card import Card
from ginrummy.deck.notation import CardLike
from ginrummy.deck.spelling.names import ACE
from ginrummy.errors import Fault
from ginrummy.rules.options import Rules
from ginrummy.solver.search import Solver, solver_for

FirstUpcard = Annotated[
    CardLike | None, "The card turned up at the deal. Needed only under `upcard_sets_limit` or `spades_double`."
]


class RoundRules(NamedTuple):
    rules: Rules
    first_upcard: Card | None
    solver: Solver
    knock_limit: int
    multiplier: int

    def with_rule(self, name: str, value: Any) -> "RoundRules":
        return rules_of_round(_changed(self.rules, name, value), self.first_upcard)

    def allows_layoffs(self, knocker_deadwood: int) -> bool:
        return knocker_deadwood <= self.knock_limit if knocker_deadwood else self.rules.layoff_on_gin

    def may_not_discard(self, taken: Card | None) -> Card | None:
        return None if self.rules.may_discard_taken else taken


@lru_cache(maxsize=512, typed=True)  # Rules check all their fields when built, and a dispute tries hundreds.
def _changed(rules: Rules, name: str, value: Any) -> Rules:
    return replace(rules, **{name: value})


def rules_of_round(rules: Rules, first_upcard: Card | None = None) -> RoundRules:
    limit, multiplier = rules.knock_limit, 1
    if first_upcard and rules.upcard_sets_limit:
        limit = min(limit, rules.ace_upcard_limit if first_upcard.rank == ACE else min(first_upcard.rank, 10))
    if first_upcard and rules.spades_double and first_upcard.suit == "S":
        multiplier = 2
    return RoundRules(rules, first_upcard, solver_for(rules.ace_runs, rules.ace_value), limit, multiplier)


def check_upcard(check: Check, rules: Rules, first_upcard: Card | None, *, judging: bool, scoring: bool) -> RoundRules:
    """The first upcard is required only by a rule that bears on the job: judging a knock, or scoring points."""
    if first_upcard:
        return rules_of_round(rules, first_upcard)
    if judging and rules.upcard_sets_limit:
        check.add(_upcard_required("upcard_sets_limit", "sets the knock limit"))
    elif scoring and rules.spades_double:
        check.add(_upcard_required("spades_double", "doubles the points if it is a spade"))
    return rules_of_round(rules)


def _upcard_required(rule: str, effect: str) -> Fault:
    detail = f"Under these rules the card turned up at the deal {effect}, so the first upcard is needed."
    return Fault("first_upcard_required", ("first_upcard",), detail, {"rule": rule})
