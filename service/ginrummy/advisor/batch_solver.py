"""The solver over arrays of hands, built on the exact solver's own tables."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import Array, count, ranks_held, ranks_in_sets, ranks_paired, suits
from ginrummy.deck import COLUMN, LANE, WHOLE_DECK
from ginrummy.solver.search import Solver


class Solved(NamedTuple):
    deadwood: Array
    unmatched: Array
    fewest_unmatched: Array  # How far it is from gin; this may take other melds than the least deadwood does.
    after_discard: Array  # The deadwood left by the best discard.

    def select(self, rows: Array) -> "Solved":
        return Solved(*(field[rows] for field in self))


class BatchSolver:
    def __init__(self, solver: Solver) -> None:
        lanes, runs = np.arange(LANE + 1), np.array(solver.lane_runs)
        self.solver = solver
        self.values: Array = np.array([*solver.values * 4, 0])
        self._runs = runs
        self._run_outs = np.bitwise_or.reduce([runs[lanes | 1 << rank] & 1 << rank for rank in range(13)]) & ~lanes
        # A suit's deadwood sits above its unmatched cards, so that one sum and one minimum serve both.
        self._left = [np.array([*solver.lane_deadwood]) << 52 | (lanes ^ runs) << 13 * suit for suit in range(4)]
        self.highest_rank, self._highest_value = np.zeros_like(lanes), np.zeros_like(lanes)
        for value, rank in sorted(zip(solver.values, range(13), strict=True)):
            holds = lanes >> rank & 1 == 1
            self.highest_rank[holds], self._highest_value[holds] = COLUMN << rank, value

    def deadwood(self, hands: Array) -> Array:
        rest, contested = self._without_free_sets(hands)
        least = self._left_by_runs(rest)
        for rows, without_sets in _ways_to_make_sets(rest, contested):
            np.minimum.at(least, rows, self._left_by_runs(without_sets))
        return least >> 52

    def solve(self, hands: Array) -> Solved:
        rest, contested = self._without_free_sets(hands)
        best = self._measures(rest)
        for rows, without_sets in _ways_to_make_sets(rest, contested):
            for least, other in zip(best, self._measures(without_sets), strict=True):
                np.minimum.at(least, rows, other)
        left, fewest, after_discard = best
        return Solved(left >> 52, left & WHOLE_DECK, fewest, after_discard)

    def in_runs(self, cards: Array) -> Array:
        return _by_suit(self._runs, cards)

    def run_outs(self, cards: Array) -> Array:
        return _by_suit(self._run_outs, cards)

    def outs(self, cards: Array) -> Array:
        """The other cards that make a meld with some of these."""
        outs: Array = self.run_outs(cards) | ranks_paired(cards) * COLUMN & ~cards
        return outs

    def runs_and_fourths(self, melded: Array) -> tuple[Array, Array]:
        """Of cards that are all melded: those in runs, and the cards that would complete their sets."""
        missing = ranks_held(melded & ~self.in_runs(melded)) * COLUMN & ~melded
        return self.in_runs(melded & ~(ranks_held(missing) * COLUMN)), missing

    def openings(self, melded: Array) -> Array:
        runs, fourths = self.runs_and_fourths(melded)
        openings: Array = self.run_outs(runs) | fourths
        return openings

    def _without_free_sets(self, hands: Array) -> tuple[Array, Array]:
        """A set that touches no run is simply melded. The ranks of the others are contested."""
        sets = ranks_in_sets(hands)
        clubs, diamonds, hearts, spades = map(self._runs.take, suits(hands))
        contested = sets & (clubs | diamonds | hearts | spades)
        return hands & ~((sets ^ contested) * COLUMN), contested

    def _left_by_runs(self, cards: Array) -> Array:
        clubs, diamonds, hearts, spades = (left.take(suit) for left, suit in zip(self._left, suits(cards), strict=True))
        total: Array = clubs + diamonds + hearts + spades
        return total

    def _measures(self, cards: Array) -> tuple[Array, Array, Array]:
        left = self._left_by_runs(cards)
        unmatched = left & WHOLE_DECK
        return left, count(unmatched).astype(np.int64), (left >> 52) - self._highest_value.take(ranks_held(unmatched))


@lru_cache(maxsize=4)  # Each holds half a megabyte of tables.
def batch_solver(solver: Solver) -> BatchSolver:
    return BatchSolver(solver)


def _by_suit(table: Array, cards: Array) -> Array:
    clubs, diamonds, hearts, spades = map(table.take, suits(cards))
    joined: Array = clubs | diamonds << 13 | hearts << 26 | spades << 39
    return joined


def _ways_to_make_sets(hands: Array, ranks: Array) -> Iterator[tuple[Array, Array]]:
    """Every way to make one set or more of these ranks: which hand it is, and what is left of it."""
    rows = np.flatnonzero(ranks)
    hands, ranks = hands[rows], ranks[rows]
    while rows.size:
        rank = ranks & -ranks
        rest = hands & ~(rank * COLUMN)
        every, fours = np.arange(rows.size), np.flatnonzero(count(hands ^ rest) == 4)
        made = np.concatenate([rest, *(rest[fours] | rank[fours] << 13 * suit for suit in range(4))])
        source = np.concatenate([every, fours, fours, fours, fours])
        yield rows[source], made
        source = np.concatenate([every, source])
        ranks = (ranks ^ rank)[source]
        more = np.flatnonzero(ranks)
        rows, hands, ranks = rows[source[more]], np.concatenate([hands, made])[more], ranks[more]
