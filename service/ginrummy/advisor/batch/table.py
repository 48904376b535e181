"""Many rounds played in step, for training and for playing out. The tests hold it to `RoundState`, move by move."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, select, shuffled, where
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.showdown import Knocks, Results, showdown
from ginrummy.advisor.batch.solver import BatchSolver


class Table(NamedTuple):
    """A turn is `pick_up` and then `end_turn`, which gives the table as the other player sees it."""

    seen: PositionBatch
    other_hand: Array
    stock: Array  # A column of cards for each round. The next to be drawn is in row `stock_count - 1`.

    @classmethod
    def imagined(cls, seen: PositionBatch, other_hand: Array, random: np.random.Generator) -> "Table":
        """The stock is shuffled from the other unseen cards."""
        return cls(seen=seen, other_hand=other_hand, stock=shuffled(seen.unseen & ~other_hand, random))

    @property
    def next_card(self) -> Array:
        card: Array = self.stock[self.seen.stock_count - 1, np.arange(self.seen.size)]
        return card

    def pick_up(self, takes: Array) -> "Table":
        """Those who do not take draw from the stock, or at an offer, pass."""
        seen = self.seen
        declined = where(seen.is_offer, seen, seen.after_draw(self.next_card))
        return self._replace(seen=where(takes, seen.after_take(), declined))

    def going_out(self, solver: BatchSolver, thrown: Array) -> Results:
        """What a knock with this discard comes to. NO_CARD is big gin."""
        knocks = Knocks.assumed(solver.exact, self.seen.hand, thrown)
        return showdown(solver, self.seen.rules, knocks, self.other_hand)

    def end_turn(self, solver: BatchSolver, thrown: Array, goes_out: Array) -> "TurnEnd":
        """`thrown` is NO_CARD after a pass."""
        results = Results.scoreless(self.seen.size)
        if goes_out.any():
            results.put(goes_out, select(self, goes_out).going_out(solver, thrown[goes_out]))
        goes_on = ~goes_out & ~self.seen.dies_with(thrown)
        return TurnEnd(results=results, goes_on=goes_on, table=select(self._after_discard(thrown), goes_on))

    def _after_discard(self, thrown: Array) -> "Table":
        seen, bit, passes = self.seen, BITS[thrown], thrown == NO_CARD
        is_offered_on = passes & ~seen.is_dealer  # Once the dealer has passed too, the non-dealer must draw.
        next_seen = PositionBatch(
            rules=seen.rules,
            hand=self.other_hand,
            mine=seen.theirs,
            theirs=seen.mine.after_discard(thrown),
            pile=seen.pile | bit,
            top=np.where(is_offered_on, seen.top, bit),
            taken=np.zeros_like(bit),
            stock_count=seen.stock_count,
            is_offer=is_offered_on | seen.stock_is_spent,
            is_dealer=~seen.is_dealer,
            threw_back=bit & seen.taken != 0,
        )
        return Table(seen=next_seen, other_hand=seen.hand ^ bit, stock=self.stock)


class TurnEnd(NamedTuple):
    results: Results  # For the player whose turn it was; scoreless where the round goes on.
    goes_on: Array
    table: Table  # Of the rounds that go on.
