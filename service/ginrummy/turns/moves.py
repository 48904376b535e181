"""A move in a round, and the checks on its form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Literal, get_args

from ginrummy.checking import Check, conflict
from ginrummy.deck.card import Card
from ginrummy.deck.notation import CardLike
from ginrummy.errors import Fault
from ginrummy.scoring.declared_melds import MeldsLike
from ginrummy.solver.melds import Meld
from ginrummy.values import fold

Action = Literal["pass", "take", "draw", "discard", "knock", "big_gin"]
Seat = Literal["dealer", "non_dealer"]
Phase = Literal["offer", "draw", "discard", "over"]

MOST_MOVES = 500  # Two players could trade discards for ever, so a round still going at this move is dead.
ACTIONS: tuple[Action, ...] = get_args(Action)
SEATS: tuple[Seat, ...] = get_args(Seat)
GOING_OUT: tuple[Action, ...] = ("knock", "big_gin")
OPPONENT: dict[Seat, Seat] = {"dealer": "non_dealer", "non_dealer": "dealer"}


MoveCard = Annotated[
    CardLike | None,
    "The card discarded or taken; or the card drawn, where no `stock` is given. A hidden hand's draw or knock needs "
    "none.",
]
_parts = attrgetter("action", "card", "melds", "player")
MoveMelds = Annotated[MeldsLike | None, "The melds laid on going out. If left out, the best are assumed."]


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """What a player does. Whether it is legal is for the round to say."""

    action: Annotated[Action, "What the player does. Gin is a `knock` with no deadwood."]
    card: MoveCard = None
    melds: MoveMelds = None
    player: Annotated[Seat | None, "Who moves. Checked, if given; a hosted round requires it."] = None

    def __eq__(self, other: object) -> bool:
        """Whichever subclass each is, so that `Move("draw") in legal_moves` holds."""
        return isinstance(other, Move) and _parts(self) == _parts(other)

    def __hash__(self) -> int:
        return hash((self.action, self.card))


@dataclass(frozen=True, slots=True, eq=False)
class LegalMove(Move):
    """A move that the player on turn may make, with the melds to lay if it goes out. A draw's card is hidden."""

    card: Card | None = None
    melds: tuple[Meld, ...] | None = None
    player: None = field(default=None, repr=False, metadata={"declared": False})  # The host adds it.


def without_drawn_card(given: object) -> object:
    """In a hosted round a draw's card is never read, so that nobody learns the top of the stock by guessing at it."""
    if isinstance(given, Mapping) and isinstance(action := given.get("action"), str) and fold(action) == "draw":
        return {**given, "card": None}
    return given


@dataclass(frozen=True, slots=True, eq=False)
class PlayedMove(Move):
    """A move in a hosted round."""

    player: Seat = field(kw_only=True)

    in_full = staticmethod(without_drawn_card)


@dataclass(frozen=True, slots=True)
class PastMove:
    """A move as it happened. `card` is the card taken, drawn or discarded."""

    player: Annotated[Seat, "Who moved."]
    action: Annotated[Action, "What the player did."]
    card: Annotated[
        Card | None, "The card taken, drawn or discarded. Null for the other player's draws from the stock."
    ]


def discard_required(action: Action) -> Fault:
    return Fault("missing_field", ("card",), f'"{action}" needs the card that is discarded.')


def check_moves(check: Check, moves: Iterable[Move], *, one_sided: bool = False) -> None:
    for index, move in enumerate(moves):
        if faults := move_faults(move, one_sided=one_sided):
            check.within("moves", index).add(*faults)


def move_faults(move: Move, *, one_sided: bool = False) -> list[Fault]:
    """In a `one_sided` round a knock need not name its card, since the hidden player lays it face down."""
    action, faults = move.action, []
    if move.card is None and (action == "discard" or (action == "knock" and not one_sided)):
        faults.append(discard_required(action))
    if move.card is not None and action in ("pass", "big_gin"):
        faults.append(conflict(("card",), f'"{action}" takes no card.'))
    if move.melds and action not in GOING_OUT:
        faults.append(conflict(("melds",), 'Melds are laid only with "knock" or "big_gin".'))
    return faults
