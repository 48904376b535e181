"""The least deadwood and nothing else, for callers that solve millions of hands."""

from ginrummy.deck import COLUMN, CardsLike
from ginrummy.deck.hand import Hand
from ginrummy.errors import refusal
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.solver.search import solver_for

_STANDARD = solver_for(STANDARD.ace_runs, STANDARD.ace_value)
_LEFT, _RUNS = _STANDARD.lane_deadwood, _STANDARD.lane_runs


def deadwood(hand: Hand | CardsLike, rules: Rules | str | None = None) -> int:
    """The least deadwood of up to eleven cards, with no discard.

    >>> deadwood("7H 8H 9H 10H KC KD KS AS 2C 5C")
    8
    """
    try:
        cards: int = hand.bits  # type: ignore[union-attr]
    except AttributeError:
        cards = Hand.parse(hand).bits
    if rules is not None or cards.bit_count() > 11:
        return _under_rules(cards, read_rules(STANDARD if rules is None else rules))

    # The two easy cases of `Solver.deadwood` again, since one more call would add a tenth to most hands.
    low, high = cards & 0x3FFFFFF, cards >> 26  # Python is quicker on integers of under 30 bits.
    clubs, diamonds = low & 0x1FFF, low >> 13
    hearts, spades = high & 0x1FFF, high >> 13
    sets = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if not sets:
        return _LEFT[clubs] + _LEFT[diamonds] + _LEFT[hearts] + _LEFT[spades]
    contested = sets & (_RUNS[clubs] | _RUNS[diamonds] | _RUNS[hearts] | _RUNS[spades])
    if not contested:
        rest = 0x1FFF - sets
        return _LEFT[clubs & rest] + _LEFT[diamonds & rest] + _LEFT[hearts & rest] + _LEFT[spades & rest]
    rest = 0x1FFF - sets + contested
    return _STANDARD.best_sets(cards & contested * COLUMN, clubs & rest, diamonds & rest, hearts & rest, spades & rest)


def _under_rules(cards: int, rules: Rules) -> int:
    if (count := cards.bit_count()) > 11:
        raise refusal("wrong_hand_size", ("hand",), f"Expected 11 cards at most, but read {count}.", count=count)
    return solver_for(rules.ace_runs, rules.ace_value).deadwood(cards)
