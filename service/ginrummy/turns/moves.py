"""A move in a round, and the checks on its form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from ginrummy.checking import Check, conflict
from ginrummy.deck import Card, CardLike
from ginrummy.deck.checks import read_card
from ginrummy.errors import Fault
from ginrummy.scoring.declared_melds import MeldLike
from ginrummy.solver.melds import Meld
from ginrummy.values import choose

Action = Literal["pass", "take", "draw", "discard", "knock", "big_gin"]
Seat = Literal["dealer", "non_dealer"]
Phase = Literal["offer", "draw", "discard", "over"]

MOST_MOVES = 500  # Two players could trade discards for ever, so a round still going at this move is dead.
ACTIONS: tuple[Action, ...] = get_args(Action)
SEATS: tuple[Seat, ...] = get_args(Seat)
GOING_OUT: tuple[Action, ...] = ("knock", "big_gin")
OPPONENT: dict[Seat, Seat] = {"dealer": "non_dealer", "non_dealer": "dealer"}


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """`card` is the card drawn or discarded. `melds` go with going out, and `player` is checked if given."""

    action: Action
    card: CardLike | None = None
    melds: Iterable[MeldLike] | None = None
    player: Seat | None = None

    def _parts(self) -> tuple[object, ...]:
        return self.action, self.card, self.melds, self.player

    def __eq__(self, other: object) -> bool:
        """A result's move equals the `Move` that says the same."""
        return self._parts() == other._parts() if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())


MoveLike = Move | Mapping[str, object]


@dataclass(frozen=True, slots=True, eq=False)
class CheckedMove(Move):
    """A move whose form is sound. Whether it is legal is for the round to say."""

    card: Card | None = None
    melds: tuple[MeldLike, ...] | None = None


@dataclass(frozen=True, slots=True, eq=False)
class LegalMove(CheckedMove):
    """A move that the player on turn may make. A draw's card is hidden, so it is None.

    On going out, `melds` is the lay-down that would be assumed, so it equals the same move without melds.
    """

    melds: tuple[Meld, ...] | None = None
    player: Seat | None = field(default=None, repr=False)

    def _parts(self) -> tuple[object, ...]:
        return self.action, self.card, None, self.player


@dataclass(frozen=True, slots=True)
class PastMove:
    """A move as it happened. `card` is the card taken, drawn or discarded."""

    player: Seat
    action: Action
    card: Card | None


def discard_required(action: Action) -> Fault:
    return Fault("missing_field", ("card",), f'"{action}" needs the card that is discarded.')


def read_moves(check: Check, moves: object, *, hosted: bool = False, one_sided: bool = False) -> list[CheckedMove]:
    """A `hosted` move must name its player, and a draw's card is not read: either could be used to peek.

    In a `one_sided` round a knock need not name its card, since the hidden player lays it face down.
    """
    read = []
    for index, given in enumerate(check.items(moves, ("moves",), "moves")):
        if check.full:
            break
        if move := read_move(check.within("moves", index), given, hosted, one_sided):
            read.append(move)
    return read


def read_move(check: Check, given: object, hosted: bool, one_sided: bool = False) -> CheckedMove | None:
    if (move := check.part(Move, given)) is None:
        return None
    melds = None if move.melds is None else tuple(check.items(move.melds, ("melds",), "melds, with one entry for each"))
    action = check.read(choose, move.action, ("action",), ACTIONS)
    player = check.optional(choose, move.player, ("player",), SEATS)
    if hosted and move.player is None:
        check.refuse("missing_field", ("player",), "Every move needs its player here, which the host must set.")
    if move.card is None and (action == "discard" or (action == "knock" and not one_sided)):
        check.add(discard_required(action))
    if move.card is not None and action in ("pass", "big_gin"):
        check.add(conflict(("card",), f'"{action}" takes no card.'))
    if melds and action and action not in GOING_OUT:
        check.add(conflict(("melds",), 'Melds are laid only with "knock" or "big_gin".'))
    card = None if hosted and action == "draw" else read_card(check, move.card, ("card",))
    return action and CheckedMove(action, card, melds if action in GOING_OUT else None, player)
