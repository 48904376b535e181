"""What the advisor makes of a position, as plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ginrummy.deck import WHOLE_DECK, Card, bits_of
from ginrummy.deck.hand import Hand
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import Action, CheckedMove, Seat
from ginrummy.turns.position import Position


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, with estimates of what it leads to."""

    action: Action
    card: Card | None
    expected_points: float
    win_chance: float | None
    deadwood: int | None = None
    then_discard: Card | None = None
    outs: Hand | None = None
    danger: float | None = None
    undercut_chance: float | None = None

    @property
    def goes_out(self) -> bool:
        return self.action in ("knock", "big_gin")


@dataclass(frozen=True, slots=True, eq=False)
class AdvisedMove(CheckedMove):
    """A move to play. One that goes out has the melds to lay."""

    melds: tuple[Meld, ...] | None = None
    player: Seat | None = field(default=None, repr=False)


class Prospect(NamedTuple):
    """The facts behind an option. For a take, they are of the discard or the knock that would follow."""

    kept: int
    unmatched: int
    outs: int
    goes_out: bool
    gin_chance: float
    undercut_chance: float


class Weighing(NamedTuple):
    """A position's options, best first, and the reading of the opponent, with a chance for each card of the deck."""

    position: Position
    options: tuple[Option, ...]
    prospects: Mapping[tuple[Action, Card | None], Prospect]
    opponent_deadwood: float
    held: Sequence[float]
    held_unmatched: Sequence[float]
    wanted: Sequence[float]

    def option(self, action: Action, card: Card | None) -> Option:
        """The option for a legal move. Only a discard's or a knock's card is read."""
        named = action in ("discard", "knock")
        return next(o for o in self.options if o.action == action and (not named or o.card is card))

    def prospect(self, option: Option) -> Prospect:
        return self.prospects[option.action, option.card]


def place_of(card: Card) -> int:
    """Its index in the deck."""
    return card.bit.bit_length() - 1


def pile_of(position: Position) -> int:
    """The cards known to be in the pile, with the buried ones that the player did not list there."""
    upcard, rules = position.round_rules.first_upcard, position.round_rules.rules
    seen = bits_of(position.discard_pile) | bits_of(position.opponent_discards)
    if upcard and not rules.eleven_card_deal:
        seen |= upcard.bit
    return seen & ~(position.hand | position.opponent_known)


def unseen_in(position: Position) -> int:
    return WHOLE_DECK & ~(position.hand | position.opponent_known | pile_of(position))


def top_on_offer(position: Position) -> Card | None:
    may_take = position.phase != "discard" and position.may_take and position.discard_pile
    return position.discard_pile[-1] if may_take else None


def has_gone_round(position: Position, card: Card) -> bool:
    """Two players can trade cards for ever, unless a card that has been thrown twice is taken only for a gain."""
    return position.opponent_discards.count(card) > 1 or len(position.opponent_discards) > 40
