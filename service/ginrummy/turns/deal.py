"""Shuffling and dealing."""

import hashlib
import random
from dataclasses import dataclass

from ginrummy.deck import DECK, Card, bits_of
from ginrummy.deck.hand import Hand
from ginrummy.errors import GinRummyError
from ginrummy.ranges import whole_number_faults
from ginrummy.rules.options import STANDARD, Rules, read_rules

LARGEST_SEED = 2**53 - 1  # The largest integer that JavaScript holds exactly.


@dataclass(frozen=True, slots=True)
class Deal:
    dealer_hand: Hand
    non_dealer_hand: Hand
    first_upcard: Card
    stock: tuple[Card, ...]


def deal(*, seed: int | None = None, rules: Rules | str = STANDARD) -> Deal:
    """Deal a round. A seed gives the same deal for ever; without one, the operating system shuffles.

    >>> dealt = deal(seed=1)
    >>> len(dealt.dealer_hand), len(dealt.stock), dealt == deal(seed=1)
    (10, 31, True)
    """
    dealt = 2 * read_rules(rules).hand_size
    if seed is None:
        deck = random.SystemRandom().sample(DECK, len(DECK))
    elif faults := whole_number_faults(seed, 0, LARGEST_SEED, ("seed",)):
        raise GinRummyError(*faults)
    else:
        # Stored seeds depend on every character of this key. It owes nothing to Python's own generator.
        deck = sorted(DECK, key=lambda card: hashlib.sha256(f"gin-rummy:{seed}:{card}".encode()).digest())
    return Deal(
        dealer_hand=Hand(bits_of(deck[1:dealt:2])),
        non_dealer_hand=Hand(bits_of(deck[0:dealt:2])),
        first_upcard=deck[dealt],
        stock=tuple(deck[dealt + 1 :]),
    )
