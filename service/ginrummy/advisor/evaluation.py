"""What the advisor makes of a position, as plain values with nothing rounded.

A chance is exactly 0 or 1 only where the rules make it sure.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from ginrummy.deck.card import Card
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import Action
from ginrummy.turns.position import Position

# A rule that puts a move ahead of one with better figures: gin is never passed up, and cards do not go round for ever.
Override = Literal["gin", "going_round"]


@dataclass(frozen=True, slots=True)
class Endings:
    """The chances, adding up to 1, of how the round ends. They are named for who scores, and big gin counts as gin."""

    my_gin: Annotated[float, "This player goes gin."]
    my_knock: Annotated[float, "This player knocks, and wins."]
    my_undercut: Annotated[float, "This player undercuts the opponent's knock."]
    their_gin: Annotated[float, "The opponent goes gin."]
    their_knock: Annotated[float, "The opponent knocks, and wins."]
    their_undercut: Annotated[float, "The opponent undercuts this player's knock."]
    no_score: Annotated[float, "A dead hand or a tie."]


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveValue:
    """A legal move, and what it leads to. For a take, that includes the best discard or knock after it."""

    action: Action
    card: Card | None
    then_discard: Card | None = None
    goes_out: bool  # In this turn, so a take may go out too.
    kept: int  # The hand afterwards; for a draw or a pass, the hand as it is.
    deadwood: int
    unmatched: int
    outs: int  # The unseen cards that would put an unmatched card into a meld.
    expected_points: float
    win_chance: float | None
    utility: float  # What ranks it: the points, or with the scores, the win chance rescaled to points.
    endings: tuple[float, ...]  # The chances of the fields of `Endings`, in their order.
    melds: tuple[Meld, ...] | None = None  # The lay-down behind a knock's figures, where it was worked out.

    @property
    def gin_chance(self) -> float:
        return Endings(*self.endings).my_gin

    @property
    def undercut_chance(self) -> float:
        return Endings(*self.endings).their_undercut

    @property
    def is_gin(self) -> bool:
        return self.goes_out and not self.deadwood

    @property
    def assures_gin(self) -> bool:
        """A hand that is all melded goes gin with any card that it draws."""
        return not self.deadwood and (self.goes_out or self.action == "draw")

    @property
    def kills_the_hand(self) -> bool:
        """While a round goes on, gin is never out of the question."""
        return not self.goes_out and self.gin_chance == 0

    @property
    def thrown(self) -> Card | None:
        return self.then_discard if self.action == "take" else self.card


@dataclass(frozen=True, slots=True, kw_only=True)
class OpponentReading:
    """Each list has a chance for every card of the deck, found with `place_of`."""

    deadwood: float
    held: Sequence[float]
    held_unmatched: Sequence[float]
    wanted: Sequence[float]  # That the card would be in one of their melds: a discard's danger.


@dataclass(frozen=True, slots=True, kw_only=True)
class Evaluation:
    position: Position
    moves: tuple[MoveValue, ...]  # Every legal move, best first.
    opponent: OpponentReading
    override: Override | None = None  # Set only where another move has a higher utility than the first.

    @property
    def best(self) -> MoveValue:
        return self.moves[0]

    def move(self, action: Action, card: Card | None) -> MoveValue:
        """The value of a legal move. Only a discard's or a knock's card is read."""
        named = action in ("discard", "knock")
        return next(move for move in self.moves if move.action == action and (not named or move.card is card))

    def danger(self, card: Card) -> float:
        return self.opponent.wanted[place_of(card)]


def place_of(card: Card) -> int:
    """Its index in the deck."""
    return card.bit.bit_length() - 1
