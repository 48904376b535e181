"""Positions in bulk: all that the networks are ever shown, in training and in a request alike."""

from typing import NamedTuple

from ginrummy.advisor.arrays import Array
from ginrummy.deck import WHOLE_DECK

REMEMBERED = 8  # How many of the opponent's discards are kept in order.


class Sights(NamedTuple):
    """A top card that may be taken is counted as taken, so one reading serves both the take and its refusal."""

    hand: Array
    pile: Array
    known: Array  # In the opponent's hand.
    thrown: Array  # By the opponent, wherever they are now.
    latest: Array  # The opponent's discards, newest first, in REMEMBERED rows.
    taken: Array
    stock: Array
    hand_size: Array
    knock_limit: Array
    tie_undercuts: Array
    layoff_on_gin: Array
    haste: Array  # The chance that the opponent is one who knocks as soon as they may.
    bonuses: Array  # A row for each kind of ending.
    points: Array  # What each ending pays.
    stakes: Array  # What each ending is worth at this score, on the scale of points.

    @property
    def unseen(self) -> Array:
        unseen: Array = WHOLE_DECK & ~(self.hand | self.pile | self.known)
        return unseen

    @property
    def exposed(self) -> Array:
        """The player's cards that the opponent saw them take."""
        exposed: Array = self.hand & (self.thrown | self.taken)
        return exposed

    def select(self, columns: Array | slice) -> "Sights":
        return Sights(*(field[..., columns] for field in self))
