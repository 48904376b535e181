"""The second solver, for many hands at once: it tries every way to lay the melds that `tests/naive.py` lists.

A hand is an integer with a bit for each card, in the order of that module's deck. Nothing here comes from the engine.
"""

from functools import cache

import numpy as np

from tests.naive import DECK, Naive

BIT = {card: 1 << place for place, card in enumerate(DECK)}


def bits(cards):
    return sum(BIT[card] for card in cards)


def names(hand):
    return [card for card, bit in BIT.items() if hand & bit]


@cache
def melds(ace_runs):
    return np.array(sorted(bits(meld) for meld in Naive(ace_runs).melds if len(meld) <= 11))


@cache
def _cards_by_value(ace_value):
    values = Naive(ace_value=ace_value).values
    return {value: bits(card for card in DECK if values[card[:-1]] == value) for value in values.values()}


def count(hands, ace_value=1):
    """What the cards count with nothing melded."""
    return sum(
        value * np.bitwise_count(hands & cards).astype(int) for value, cards in _cards_by_value(ace_value).items()
    )


def least_deadwood(hands, ace_runs, ace_value=1):
    """Each pass lays one more meld, in every way. Melds go down in list order, so that no lay-down is tried twice."""
    every_meld = melds(ace_runs)
    least = count(hands, ace_value)
    owners, left, last_laid = np.arange(len(hands)), hands, np.full(len(hands), -1)
    while len(left):
        fits = [np.flatnonzero((left & meld == meld) & (last_laid < at)) for at, meld in enumerate(every_meld)]
        ways, last_laid = np.concatenate(fits), np.repeat(np.arange(len(every_meld)), list(map(len, fits)))
        owners, left = owners[ways], left[ways] ^ every_meld[last_laid]
        np.minimum.at(least, owners, count(left, ace_value))
    return least
