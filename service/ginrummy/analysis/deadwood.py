"""The least deadwood and nothing else, for callers that solve millions of hands."""

from ginrummy.deck.checks import LARGEST_HAND
from ginrummy.deck.hand import Hand
from ginrummy.deck.notation import CardsLike
from ginrummy.errors import refusal
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.solver.search import Solver, solver_for

_STANDARD = solver_for(STANDARD.ace_runs, STANDARD.ace_value)


def deadwood(hand: Hand | CardsLike, rules: RulesLike | None = None) -> int:
    """The least deadwood of up to eleven cards, with no discard.

    >>> deadwood("7H 8H 9H 10H KC KD KS AS 2C 5C")
    8
    """
    cards = hand.bits if type(hand) is Hand else Hand.parse(hand).bits
    if cards.bit_count() > LARGEST_HAND:
        count = cards.bit_count()
        detail = f"Expected {LARGEST_HAND} cards at most, but read {count}."
        raise refusal("wrong_hand_size", ("hand",), detail, count=count)
    return (_STANDARD if rules is None else solver_under(rules)).deadwood(cards)


def solver_under(rules: RulesLike) -> Solver:
    table = read_rules(rules)
    return solver_for(table.ace_runs, table.ace_value)
