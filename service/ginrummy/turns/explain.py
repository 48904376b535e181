"""Why a move is illegal. A move that names no player may have come from the other one, so it is told of no hand."""

from ginrummy.deck import Card, cards_in
from ginrummy.errors import Fault
from ginrummy.solver.search import Laydown
from ginrummy.turns.moves import Action, CheckedMove, Seat
from ginrummy.turns.position import Position


def seat_name(seat: Seat) -> str:
    return seat.replace("_", "-")


def wrong_phase(action: Action, position: Position) -> str:
    if position.phase == "discard":
        must = "discard or go out"
    elif position.phase == "offer":
        must = f"take {position.discard_pile[-1].symbol} or pass"
    elif position.may_take:
        must = f"take {position.discard_pile[-1].symbol} or draw from the stock"
    else:
        must = "draw from the stock, since both players passed the upcard"
    return f'"{action}" is not allowed now: the {"dealer" if position.is_dealer else "non-dealer"} must {must}.'


def illegal_knock(move: CheckedMove, laydown: Laydown, limit: int) -> str:
    bar = f"the limit is {limit}" if move.card else "big gin melds every card"
    if move.player is None:
        return f"That leaves too much deadwood: {bar}."
    cards = " ".join(card.symbol for card in cards_in(laydown.unmatched))
    return f"That leaves {cards} unmatched, counting {laydown.deadwood}, and {bar}."


def bad_meld(move: CheckedMove, fault: Fault, hand: int) -> str:
    card = fault.params.get("card")
    if move.player and not (isinstance(card, Card) and not card.bit & hand):
        return fault.detail
    why = {"card_not_in_hand": "has a card that is not in the hand", "duplicate_card": "repeats a card"}
    return f"The meld at index {fault.path[0]} {why.get(fault.code, 'is not a set or a run as declared')}."
