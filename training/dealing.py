"""The rounds that the advisor learns from: their cards, their rules, their scores and their players."""

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.arrays import BITS, NO_CARD, Array
from ginrummy.advisor.endings import KNOCK, OPPOSITE, points_of
from ginrummy.advisor.equity import Equity, as_points
from ginrummy.advisor.sights import REMEMBERED, Sights
from ginrummy.deck import WHOLE_DECK

LEARNER, EAGER, GREEDY = range(3)  # EAGER knocks as soon as it may; GREEDY also plays for the least deadwood.
_HOUSE_RULES = 0.22
_WITH_SCORES = 0.7
_FORGETFUL = 0.06
_MOST_HASTE = 0.45


class Rounds:
    """Many rounds in step. Arrays with a row for each seat have the non-dealer's first."""

    def __init__(self, size: int, shares: Array, random: Generator) -> None:
        self.size, self._random = size, random
        self._choose_rules()
        self._choose_scores(shares)
        self._choose_players()
        self.deck = random.permuted(np.tile(np.arange(52), (size, 1)), axis=1).T
        dealt = BITS[self.deck[32:]].reshape(10, 2, size) * (np.arange(10)[:, None, None] < self.hand_size)
        self.hands = dealt.sum(0)
        # Smaller hands leave their last cards in the stock.
        self.deck = np.take_along_axis(
            self.deck, np.argsort(BITS[self.deck] & self.hands.sum(0) != 0, 0, stable=True), 0
        )
        self.stock = 51 - 2 * self.hand_size
        self.top = BITS[self.deck[self.stock, np.arange(size)]]
        self.pile = self.top.copy()
        self.known, self.thrown, self.thrown_twice = np.zeros((3, 2, size), np.int64)
        self.latest = np.full((2, REMEMBERED, size), NO_CARD)
        self.passes = np.zeros(size, np.int64)

    def sights(self, seat: int, rows: Array) -> Sights:
        """What a seat knows, before it touches the top card."""
        thrown = self.thrown[1 - seat, rows] & self.recalls_discards[rows]
        pile = self.pile[rows] & (self.recalls_pile[rows] | thrown | self.top[rows])
        return Sights(
            *(self.hands[seat, rows], pile, self.known[1 - seat, rows], thrown, self.latest[1 - seat][:, rows]),
            *(np.zeros_like(rows), self.stock[rows], self.hand_size[rows], self.knock_limit[rows]),
            *(self.tie_undercuts[rows], self.layoff_on_gin[rows], self.haste[rows]),
            *(self.bonuses[:, rows], self.points[:, rows], self.stakes[seat][:, rows]),
        )

    def play(self, seat: int, rows: Array, takes: Array, thrown: Array) -> None:
        """A whole turn: the top card or the stock's, and then a discard."""
        taken, bit = self.top[rows] * takes, BITS[thrown]
        self.stock[rows] -= ~takes
        self.hands[seat, rows] ^= np.where(takes, taken, BITS[self.deck[self.stock[rows], rows]]) ^ bit
        self.known[seat, rows] = (self.known[seat, rows] | taken) & ~bit
        self.pile[rows] ^= taken ^ bit
        self.top[rows] = bit
        self.thrown_twice[seat, rows] |= self.thrown[seat, rows] & bit
        self.thrown[seat, rows] |= bit
        noted = bit & self.recalls_discards[rows] != 0
        self.latest[seat][:, rows[noted]] = np.vstack([thrown[noted], self.latest[seat][:-1, rows[noted]]])

    def _sometimes(self, chance: float) -> Array:
        return self._random.random(self.size) < chance

    def _choose_rules(self) -> None:
        house, size, random = self._sometimes(_HOUSE_RULES), self.size, self._random

        def rule(usual: int, chance: float, others: list[int]) -> Array:
            return np.where(house & self._sometimes(chance), random.choice(others, size), usual)

        self.hand_size = rule(10, 0.2, [7, 7, 7, 8, 9])
        self.knock_limit = rule(10, 0.6, [*[0] * 6, *range(1, 10), *range(1, 10), 12, 15, 20, 25])
        gin = rule(25, 0.4, [0, 10, 20, 20, 20, 30, 40, 50])
        big_gin = (gin + random.choice([6, 6, 6, 25], size)) * self._sometimes(0.25)
        undercut = rule(25, 0.5, [0, 10, 10, 10, 15, 20, 20, 30, 40, 50])
        self.bonuses = np.array([rule(0, 0.12, [5, 10, 10, 15, 25]), gin, big_gin, undercut])
        self.tie_undercuts, self.layoff_on_gin = self._sometimes(0.7), rule(0, 0.08, [1])
        self.offers = self._sometimes(0.7)
        self.points = points_of(self.bonuses).astype(np.float32)

    def _choose_scores(self, shares: Array) -> None:
        bonuses = np.full(4, 25)
        bonuses[KNOCK] = 0
        needs = self._random.integers(1, np.where(self._sometimes(0.1), 200, 101), (2, self.size))
        needs[self._random.random(needs.shape) < 0.25] = 100
        chances = Equity(shares, bonuses).after_endings(needs[0], needs[1], self.bonuses)
        stakes = np.where(self._sometimes(_WITH_SCORES), as_points(chances, self.points, shares), self.points)
        self.stakes = np.array([stakes, -stakes[OPPOSITE]], np.float32)

    def _choose_players(self) -> None:
        size, random = self.size, self._random
        self.haste = _MOST_HASTE * random.random(size) ** 2
        # At most one seat is hasty, this often, so that a learner's opponent is hasty with the chance that it is told.
        hasty = random.random(size) < 2 * self.haste / (1 + self.haste)
        self.style = (
            hasty * (random.integers(2, size=size) == np.arange(2)[:, None]) * random.choice([EAGER, GREEDY], size)
        )

        forgetful = self._sometimes(_FORGETFUL)
        some = random.integers(WHOLE_DECK, size=size)
        self.recalls_pile = np.where(forgetful, np.choose(random.integers(3, size=size), [0, some, -1]), -1)
        self.recalls_discards = np.where(forgetful & self._sometimes(0.7), 0, self.recalls_pile)
