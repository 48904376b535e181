"""A move in a round, and the checks on its form."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ginrummy.deck import Card, CardLike
from ginrummy.deck.hand import read_card
from ginrummy.errors import Fault, Path
from ginrummy.scoring.declared import conflict
from ginrummy.scoring.declared_melds import MeldLike, not_a_list
from ginrummy.values import not_a_choice

Action = Literal["pass", "take", "draw", "discard", "knock", "big_gin"]
Seat = Literal["dealer", "non_dealer"]
Phase = Literal["offer", "draw", "discard", "over"]


@dataclass(frozen=True, slots=True)
class Move:
    """`card` is the card drawn or discarded. `melds` go with going out, and `player` is checked if given."""

    action: Action
    card: CardLike | None = None
    melds: Iterable[MeldLike] | None = None
    player: Seat | None = None


class CheckedMove(NamedTuple):
    action: Action
    card: Card | None
    melds: tuple[MeldLike, ...] | None
    player: Seat | None


def read_move(move: Move, path: Path, faults: list[Fault]) -> CheckedMove:
    action = move.action
    melds = None if move.melds is None else tuple(move.melds)
    if isinstance(move.melds, str):
        faults.append(not_a_list((*path, "melds")))
    if action not in get_args(Action):
        faults.append(not_a_choice(action, get_args(Action), (*path, "action")))
    if move.player not in (None, *get_args(Seat)):
        faults.append(not_a_choice(move.player, get_args(Seat), (*path, "player")))
    if move.card is None and action in ("discard", "knock"):
        faults.append(Fault("missing_field", (*path, "card"), f'"{action}" needs the card that is discarded.'))
    if move.card is not None and action in ("pass", "big_gin"):
        faults.append(conflict((*path, "card"), f'"{action}" takes no card.'))
    if melds and action not in ("knock", "big_gin"):
        faults.append(conflict((*path, "melds"), 'Melds are laid only with "knock" or "big_gin".'))
    return CheckedMove(action, read_card(move.card, (*path, "card"), faults), melds, move.player)
