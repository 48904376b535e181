"""The turns of one round: who may do what, and what each move changes."""

from typing import NoReturn

from ginrummy.deck import WHOLE_DECK, Card, cards_in
from ginrummy.deck.hand import Hand
from ginrummy.errors import Fault, refusal
from ginrummy.rules.laydowns import is_big_gin, ranked_discards
from ginrummy.rules.round_rules import Table
from ginrummy.scoring.declared_melds import read_melds
from ginrummy.scoring.sides import Knocker
from ginrummy.solver.melds import Meld, melded
from ginrummy.turns.moves import Action, CheckedMove, Move, Phase, Seat

_CARDS_NEVER_DRAWN = 2
OPPONENT: dict[Seat, Seat] = {"dealer": "non_dealer", "non_dealer": "dealer"}
VIOLATION_CODES = (
    *("out_of_turn", "wrong_phase", "card_not_in_hand", "card_not_in_stock"),
    *("discarded_taken_card", "illegal_knock", "invalid_meld", "round_over"),
)


class IllegalMove(Exception):
    def __init__(self, code: str, detail: str) -> None:
        self.code, self.detail = code, detail


class Referee:
    """A round in play. An illegal move raises `IllegalMove` and changes nothing."""

    def __init__(self, table: Table, hands: dict[Seat, int], upcard: Card, stock: tuple[Card, ...] | None) -> None:
        self.hands = hands
        self.pile = [upcard]
        self.stock = WHOLE_DECK & ~(hands["dealer"] | hands["non_dealer"] | upcard.bit)
        self.turn: Seat = "non_dealer"
        self.phase: Phase = "offer" if table.rules.upcard_offer else "draw"
        self.knocker: Knocker | None = None
        self._table = table
        self._order = stock
        self._taken: Card | None = None
        self._upcard_refused = False

    def legal_moves(self) -> list[Move]:
        if self.phase != "discard":
            return [Move(action, self.pile[-1] if action == "take" else None) for action in self._actions()]
        hand, table = self.hands[self.turn], self._table
        discards = ranked_discards(hand, table.solver, self._taken)
        return [
            *([Move("big_gin")] if is_big_gin(hand, table) else []),
            *(Move("knock", card) for deadwood, card in discards if deadwood <= table.knock_limit),
            *(Move("discard", card) for _, card in discards),
        ]

    def play(self, move: CheckedMove) -> None:
        if self.phase == "over":
            raise IllegalMove("round_over", "The round is already over.")
        if move.player not in (None, self.turn):
            raise IllegalMove("out_of_turn", f"It is the {self._player}'s turn.")
        if move.action not in self._actions():
            self._wrong_phase(move.action)
        if move.action == "pass":
            self._pass()
        elif move.action == "take":
            self._take(move.card)
        elif move.action == "draw":
            self._draw(move.card)
        elif move.action == "discard" and move.card:
            self._discard(move.card)
        else:
            self._go_out(move)

    @property
    def _player(self) -> str:
        return self.turn.replace("_", "-")

    @property
    def _stock_is_spent(self) -> bool:
        return self.stock.bit_count() <= _CARDS_NEVER_DRAWN

    def _actions(self) -> tuple[Action, ...]:
        if self.phase == "offer":
            return "take", "pass"
        if self.phase == "draw":
            return ("draw",) if self._upcard_refused else ("take", "draw")
        return ("discard", "knock", "big_gin") if self.phase == "discard" else ()

    def _wrong_phase(self, action: Action) -> NoReturn:
        if self.phase == "offer":
            must = f"take {self.pile[-1].symbol} or pass"
        elif self.phase == "discard":
            must = "discard or go out"
        elif self._upcard_refused:
            must = "draw from the stock, since both players passed the upcard"
        else:
            must = f"take {self.pile[-1].symbol} or draw from the stock"
        raise IllegalMove("wrong_phase", f'"{action}" is not allowed now: the {self._player} must {must}.')

    def _pass(self) -> None:
        if self._stock_is_spent:
            self.phase = "over"
            return
        if self.turn == "dealer":
            self.phase, self._upcard_refused = "draw", True
        self.turn = OPPONENT[self.turn]

    def _take(self, card: Card | None) -> None:
        if card and card is not self.pile[-1]:
            detail = f"The top of the discard pile is {self.pile[-1].symbol}, not {card.symbol}."
            raise IllegalMove("card_not_in_stock", detail)
        self._taken = self.pile.pop()
        self._pick_up(self._taken)

    def _draw(self, card: Card | None) -> None:
        if self._order is not None:
            top = self._order[-self.stock.bit_count()]
            if card and card is not top:
                raise IllegalMove("card_not_in_stock", f"The top of the stock is {top.symbol}, not {card.symbol}.")
            card = top
        elif card is None:
            raise refusal("missing_field", ("card",), 'With no stock given, "draw" needs the card that was drawn.')
        elif not card.bit & self.stock:
            raise IllegalMove("card_not_in_stock", f"{card.symbol} is not in the stock.")
        self.stock ^= card.bit
        self._taken, self._upcard_refused = None, False
        self._pick_up(card)

    def _pick_up(self, card: Card) -> None:
        self.hands[self.turn] |= card.bit
        self.phase = "discard"

    def _discard(self, card: Card) -> None:
        self._check_discard(card)
        self._throw(card)
        if not self._stock_is_spent:
            self.phase = "draw"
        else:  # The last discard is offered once: after a take, it was not the last draw's discard.
            self.phase = "offer" if self._table.rules.last_discard_knock and not self._taken else "over"
        self.turn = OPPONENT[self.turn]

    def _go_out(self, move: CheckedMove) -> None:
        table, hand = self._table, self.hands[self.turn]
        if move.card:
            self._check_discard(move.card)
        elif not table.rules.big_gin_bonus:
            raise IllegalMove("illegal_knock", "Big gin is not played under these rules: knock with a discard.")
        kept = hand ^ move.card.bit if move.card else hand
        melds = self._checked_melds(move, hand)
        laydown = table.solver.laydowns(kept)[0] if melds is None else table.solver.laid(kept, melds)
        limit = table.knock_limit if move.card else 0
        if laydown.deadwood > limit:
            cards = " ".join(card.symbol for card in cards_in(laydown.unmatched))
            bar = f"the limit is {limit}" if move.card else "big gin melds every card"
            raise IllegalMove(
                "illegal_knock", f"That leaves {cards} unmatched, counting {laydown.deadwood}, and {bar}."
            )
        self.knocker = Knocker(hand=Hand(hand), melds=melds, discard=move.card)
        if move.card:
            self._throw(move.card)
        self.phase = "over"

    def _checked_melds(self, move: CheckedMove, hand: int) -> tuple[Meld, ...] | None:
        if move.melds is None:
            return None
        faults: list[Fault] = []
        melds = read_melds(move.melds, self._table.solver.book, (), faults, hand)
        if faults:
            code = "card_not_in_hand" if faults[0].code == "card_not_in_hand" else "invalid_meld"
            raise IllegalMove(code, faults[0].detail)
        if move.card and move.card.bit & melded(melds):
            raise IllegalMove("invalid_meld", f"{move.card.symbol} cannot be both melded and discarded.")
        return melds

    def _check_discard(self, card: Card) -> None:
        if not card.bit & self.hands[self.turn]:
            raise IllegalMove("card_not_in_hand", f"The {self._player} does not hold {card.symbol}.")
        if card is self._taken:
            detail = f"{card.symbol} was just taken from the discard pile, so it may not be discarded in this turn."
            raise IllegalMove("discarded_taken_card", detail)

    def _throw(self, card: Card) -> None:
        self.hands[self.turn] ^= card.bit
        self.pile.append(card)
