"""The solver over arrays of hands, built on the exact solver's own tables."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import (
    BITS,
    Array,
    count,
    each_card,
    integers,
    lowest_bit,
    ranks_held,
    ranks_in_sets,
    ranks_paired,
    suits,
    union_by,
)
from ginrummy.deck.card import COLUMN, LANE, WHOLE_DECK
from ginrummy.solver.search import Solver

_DEADWOOD_SHIFT = 52  # Deadwood is packed above the unmatched cards, so that one sum and one minimum serve both.


class Solved(NamedTuple):
    deadwood: Array
    unmatched: Array
    fewest_unmatched: Array  # How far it is from gin; this may take other melds than the least deadwood does.
    after_discard: Array  # The deadwood left by the best discard.


class BatchSolver:
    def __init__(self, exact: Solver) -> None:
        self.exact = exact
        self.values = integers([*exact.values * 4, 0])  # By card.

        # The other tables are by lane: the 13 bits of one suit, or a set of ranks.
        lanes = np.arange(LANE + 1, dtype=np.int64)
        self._runs = integers(exact.lane_runs)
        in_a_run_if_added = [self._runs[lanes | 1 << rank] & 1 << rank for rank in range(13)]
        self._run_outs = np.bitwise_or.reduce(in_a_run_if_added) & ~lanes
        deadwood = integers(exact.lane_deadwood) << _DEADWOOD_SHIFT
        self._left = [deadwood | (lanes ^ self._runs) << 13 * suit for suit in range(4)]
        self._highest_rank = np.zeros_like(lanes)
        self._highest_value = np.zeros_like(lanes)
        for value, rank in sorted(zip(exact.values, range(13), strict=True)):
            holds_rank = lanes >> rank & 1 == 1
            self._highest_rank[holds_rank] = COLUMN << rank
            self._highest_value[holds_rank] = value

    def deadwood(self, hands: Array) -> Array:
        rest, contested = self._without_free_sets(hands)
        least = self._left_by_runs(rest)
        for columns, without_sets in _ways_to_make_sets(rest, contested):
            np.minimum.at(least, columns, self._left_by_runs(without_sets))
        return least >> _DEADWOOD_SHIFT

    def solve(self, hands: Array) -> Solved:
        rest, contested = self._without_free_sets(hands)
        best = self._measures(rest)
        for columns, without_sets in _ways_to_make_sets(rest, contested):
            for least, other in zip(best, self._measures(without_sets), strict=True):
                np.minimum.at(least, columns, other)
        left, fewest_unmatched, after_discard = best
        return Solved(
            deadwood=left >> _DEADWOOD_SHIFT,
            unmatched=left & WHOLE_DECK,
            fewest_unmatched=fewest_unmatched,
            after_discard=after_discard,
        )

    def defended(self, hands: Array, runs: Array, fourths: Array) -> Array:
        """The least deadwood after laying off on a knocker's `runs`, and on the sets that lack the `fourths`.

        Each card that fits is tried both laid off and kept, since it may be needed for a meld. Runs come first,
        because a card on a run can open the next.
        """
        least = self.deadwood(hands)
        columns, undecided = np.arange(len(hands)), hands
        while True:
            on_run = lowest_bit(self.run_outs(runs) & undecided)
            card = np.where(on_run != 0, on_run, lowest_bit(fourths & undecided))
            fits = np.flatnonzero(card)
            if not fits.size:
                return least
            laid_off = (hands ^ card)[fits]
            np.minimum.at(least, columns[fits], self.deadwood(laid_off))
            hands = np.append(laid_off, hands[fits])
            runs = np.append((runs | on_run)[fits], runs[fits])
            both_ways = np.append(fits, fits)
            columns, fourths, undecided = columns[both_ways], fourths[both_ways], (undecided ^ card)[both_ways]

    def highest(self, cards: Array) -> Array:
        """One of the cards that count most, as a set."""
        return lowest_bit(cards & self._highest_rank.take(ranks_held(cards)))

    def highest_value(self, cards: Array) -> Array:
        return self._highest_value.take(ranks_held(cards))

    def run_outs(self, cards: Array) -> Array:
        return _by_suit(self._run_outs, cards)

    def outs(self, cards: Array) -> Array:
        """The other cards that make a meld with some of these."""
        outs: Array = self.run_outs(cards) | ranks_paired(cards) * COLUMN & ~cards
        return outs

    def wanted(self, hands: Array) -> tuple[Array, Array]:
        """The other cards that would be in each hand's best melds, and those of them that would make gin."""
        hand, card = each_card(self.outs(hands))
        then = self.solve(hands[hand] | BITS[card])
        melding = union_by(hand, BITS[card] & ~then.unmatched, len(hands))
        return melding, union_by(hand, BITS[card] * (then.after_discard == 0), len(hands))

    def runs_and_fourths(self, melded: Array) -> tuple[Array, Array]:
        """One way to lay cards that are all melded: those in runs, and the cards that would complete the sets."""
        fourths = ranks_held(melded & ~_by_suit(self._runs, melded)) * COLUMN & ~melded
        return _by_suit(self._runs, melded & ~(ranks_held(fourths) * COLUMN)), fourths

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
        """What the runs leave: packed, as a number of cards, and as deadwood less its highest card."""
        left = self._left_by_runs(cards)
        unmatched = left & WHOLE_DECK
        return left, count(unmatched), (left >> _DEADWOOD_SHIFT) - self.highest_value(unmatched)


@lru_cache(maxsize=4)  # Each holds half a megabyte of tables.
def batch_solver(exact: Solver) -> BatchSolver:
    return BatchSolver(exact)


def _by_suit(table: Array, cards: Array) -> Array:
    clubs, diamonds, hearts, spades = map(table.take, suits(cards))
    whole: Array = clubs | diamonds << 13 | hearts << 26 | spades << 39
    return whole


def _ways_to_make_sets(hands: Array, ranks: Array) -> Iterator[tuple[Array, Array]]:
    """Every way to make one set or more of these ranks: which hand it is, and what is left of it."""
    columns = np.flatnonzero(ranks)
    hands, ranks = hands[columns], ranks[columns]
    while columns.size:
        # The next rank's set is made whole. Four of a kind may also leave any one suit for a run.
        rank = lowest_bit(ranks)
        rest = hands & ~(rank * COLUMN)
        every, fours = np.arange(columns.size), np.flatnonzero(count(hands ^ rest) == 4)
        made = np.concatenate([rest, *(rest[fours] | rank[fours] << 13 * suit for suit in range(4))])
        made_from = np.concatenate([every, fours, fours, fours, fours])
        yield columns[made_from], made

        # Hands with another contested rank go on, both without that set and with it.
        hands, came_from = np.concatenate([hands, made]), np.concatenate([every, made_from])
        ranks = (ranks ^ rank)[came_from]
        more = np.flatnonzero(ranks)
        columns, hands, ranks = columns[came_from[more]], hands[more], ranks[more]
