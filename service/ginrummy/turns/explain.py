"""Why a move is illegal.

A violation may be shown to whoever sent the move, so neither its sentence nor its `params` names a card that is hidden
from them. A move that names no player may have come from the other one, so it is told of no hand.
"""

from ginrummy.deck.card import Card, cards_in, symbols_of
from ginrummy.errors import Fault
from ginrummy.solver.search import Laydown
from ginrummy.turns.moves import Action, Move, Seat
from ginrummy.turns.position import Position, actions_in


class IllegalMove(Exception):
    def __init__(self, code: str, detail: str, **params: object) -> None:
        self.code, self.detail, self.params = code, detail, params


def seat_name(seat: Seat) -> str:
    return seat.replace("_", "-")


def wrong_phase(action: Action, position: Position) -> IllegalMove:
    if position.phase == "discard":
        must = "discard or go out"
    elif position.phase == "offer":
        must = f"take {position.discard_pile[-1].symbol} or pass"
    elif not position.discard_pile:
        must = "draw from the stock, since no card is face up"
    elif position.may_take:
        must = f"take {position.discard_pile[-1].symbol} or draw from the stock"
    else:
        must = "draw from the stock, since both players passed the upcard"
    detail = f'"{action}" is not allowed now: the {seat_name(position.seat)} must {must}.'
    allowed = actions_in(position.phase, position.may_take, position.discard_pile)
    return IllegalMove("wrong_phase", detail, phase=position.phase, actions=list(allowed))


def cannot_discard(card: Card, seat: Seat, whereabouts: str | None) -> IllegalMove:
    if whereabouts:
        return IllegalMove("card_not_in_hand", f"The {seat_name(seat)} cannot hold {card.symbol}: it is {whereabouts}.")
    return IllegalMove("card_not_in_hand", f"The {seat_name(seat)} does not hold the card named.")


def too_much_deadwood(move: Move, laydown: Laydown, limit: int) -> IllegalMove:
    bar = f"the limit is {limit}" if move.action == "knock" else "big gin melds every card"
    if move.player is None:
        return IllegalMove("illegal_knock", f"That leaves too much deadwood: {bar}.", limit=limit)
    unmatched = cards_in(laydown.unmatched)
    detail = f"That leaves {symbols_of(unmatched)} unmatched, counting {laydown.deadwood}, and {bar}."
    return IllegalMove("illegal_knock", detail, limit=limit, deadwood=laydown.deadwood, unmatched=unmatched)


def bad_meld(move: Move, fault: Fault, hand: int) -> IllegalMove:
    code = "card_not_in_hand" if fault.code == "card_not_in_hand" else "invalid_meld"
    index, card = fault.path[0], fault.params.get("card")
    names_a_card_not_held = isinstance(card, Card) and not card.bit & hand
    if move.player and not names_a_card_not_held:
        return IllegalMove(code, fault.detail, meld=index)
    reasons = {"card_not_in_hand": "has a card that is not in the hand", "duplicate_card": "repeats a card"}
    why = reasons.get(fault.code, "is not a set or a run as declared")
    return IllegalMove(code, f"The meld at index {index} {why}.", meld=index)
