"""A round in play, as a value: who may do what, and what each move changes."""

from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.deck import MOST_CARDS, WHOLE_DECK, Card
from ginrummy.errors import GinRummyError, refusal
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.declared_melds import read_melds
from ginrummy.scoring.score import CheckedRound
from ginrummy.scoring.showdown import play_out
from ginrummy.solver.melds import Meld, melded
from ginrummy.turns import explain
from ginrummy.turns.moves import OPPONENT, CheckedMove, LegalMove, PastMove, Phase, Seat
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position, actions_in

VIOLATION_CODES = (
    *("out_of_turn", "wrong_phase", "card_not_in_hand", "card_not_in_stock"),
    *("discarded_taken_card", "illegal_knock", "invalid_meld", "round_over"),
)


class IllegalMove(Exception):
    """`detail` may be shown to whoever sent the move, so it names no card that is hidden from them."""

    def __init__(self, code: str, detail: str) -> None:
        self.code, self.detail = code, detail


class RoundState(NamedTuple):
    """`apply` gives the next state and changes nothing, so a state is its own copy."""

    round_rules: RoundRules
    dealer_hand: int
    non_dealer_hand: int
    discard_pile: tuple[Card, ...]
    stock: int
    stock_order: tuple[Card, ...] | None  # As dealt. Where it is not known, each draw names its card.
    phase: Phase
    turn: Seat = "non_dealer"  # Once somebody has gone out, that player.
    taken: Card | None = None
    may_take: bool = True
    threw_back: bool = False  # Whether the last turn threw back the card that it took.
    knocker: Declared | None = None
    history: tuple[PastMove, ...] = ()

    @classmethod
    def dealt(
        cls, round_rules: RoundRules, dealer_hand: int, non_dealer_hand: int, stock_order: tuple[Card, ...] | None
    ) -> "RoundState":
        rules, upcard = round_rules.rules, round_rules.first_upcard
        stock = WHOLE_DECK & ~(dealer_hand | non_dealer_hand)
        if rules.eleven_card_deal or upcard is None:
            return cls(round_rules, dealer_hand, non_dealer_hand, (), stock, stock_order, "discard")
        phase: Phase = "offer" if rules.upcard_offer else "draw"
        return cls(round_rules, dealer_hand, non_dealer_hand, (upcard,), stock ^ upcard.bit, stock_order, phase)

    def hand(self, seat: Seat) -> int:
        return self.dealer_hand if seat == "dealer" else self.non_dealer_hand

    def position(self, my_score: int | None = None, opponent_score: int | None = None) -> Position:
        """What the player on turn knows."""
        known, discards = 0, []
        for move in self.history:
            if move.card and move.player != self.turn:
                if move.action == "take":
                    known |= move.card.bit
                elif move.action == "discard":
                    known &= ~move.card.bit
                    discards.append(move.card)
        return Position(
            round_rules=self.round_rules,
            hand=self.hand(self.turn),
            discard_pile=self.discard_pile,
            opponent_known=known,
            opponent_discards=tuple(discards[-MOST_CARDS:]),  # As many as a request may list.
            taken=self.taken,
            stock_count=self.stock.bit_count(),
            phase=self.phase,
            may_take=self.may_take,
            is_dealer=self.turn == "dealer",
            opponent_threw_back=self.threw_back,
            my_score=my_score,
            opponent_score=opponent_score,
        )

    def legal_moves(self) -> list[LegalMove]:
        return self.position().legal_moves()

    def showdown(self) -> CheckedRound | None:
        """How the round came out against the best defense; None unless somebody has gone out."""
        if self.knocker is None:
            return None
        defender = Declared(self.hand(OPPONENT[self.turn]), None)
        return CheckedRound(
            self.round_rules, self.knocker, defender, play_out(self.round_rules, self.knocker, defender)
        )

    def apply(self, move: CheckedMove) -> "RoundState":
        """The state after a move, or `IllegalMove`."""
        if self.phase == "over":
            raise IllegalMove("round_over", "The round is already over.")
        if move.player not in (None, self.turn):
            raise IllegalMove("out_of_turn", f"It is the {explain.seat_name(self.turn)}'s turn.")
        if move.action not in actions_in(self.phase, self.may_take):
            raise IllegalMove("wrong_phase", explain.wrong_phase(move.action, self.position()))
        if move.action == "pass":
            return self._pass()
        if move.action == "take":
            return self._take(move.card)
        if move.action == "draw":
            return self._draw(move.card)
        return self._discard(move.card) if move.action == "discard" and move.card else self._go_out(move)

    @property
    def _stock_is_spent(self) -> bool:
        return self.stock.bit_count() <= CARDS_NEVER_DRAWN

    def _after(self, move: PastMove) -> "RoundState":
        """With the move in the history, and its card into or out of the hand."""
        hand, history = self.hand(self.turn) ^ (move.card.bit if move.card else 0), (*self.history, move)
        if self.turn == "dealer":
            return self._replace(dealer_hand=hand, history=history)
        return self._replace(non_dealer_hand=hand, history=history)

    def _pass(self) -> "RoundState":
        after = self._after(PastMove(self.turn, "pass", None))
        if self._stock_is_spent:
            return after._replace(phase="over")
        if self.turn == "dealer":
            return after._replace(turn="non_dealer", phase="draw", may_take=False)
        return after._replace(turn="dealer")

    def _take(self, card: Card | None) -> "RoundState":
        top = self.discard_pile[-1]
        if card and card is not top:
            raise IllegalMove("card_not_in_stock", f"The top of the discard pile is {top.symbol}, not the card named.")
        after = self._after(PastMove(self.turn, "take", top))
        return after._replace(discard_pile=self.discard_pile[:-1], taken=top, phase="discard")

    def _draw(self, card: Card | None) -> "RoundState":
        if self.stock_order is not None:
            top = self.stock_order[-self.stock.bit_count()]
            if card and card is not top:
                raise IllegalMove("card_not_in_stock", "The card named is not the top of the stock.")
            card = top
        elif card is None:
            raise refusal("missing_field", ("card",), 'With no stock given, "draw" needs the card that was drawn.')
        elif not card.bit & self.stock:
            raise IllegalMove("card_not_in_stock", "The card named is not in the stock.")
        after = self._after(PastMove(self.turn, "draw", card))
        return after._replace(stock=self.stock ^ card.bit, may_take=True, phase="discard")

    def _discard(self, card: Card) -> "RoundState":
        self._check_discard(card)
        threw_back = card is self.taken
        phase: Phase = "over" if threw_back and self.threw_back else "draw"
        if self._stock_is_spent:  # The last discard is offered once: after a take, it was not the last draw's discard.
            phase = "offer" if self.round_rules.rules.last_discard_knock and not self.taken else "over"
        after, pile = self._after(PastMove(self.turn, "discard", card)), (*self.discard_pile, card)
        return after._replace(
            discard_pile=pile, phase=phase, turn=OPPONENT[self.turn], taken=None, threw_back=threw_back
        )

    def _go_out(self, move: CheckedMove) -> "RoundState":
        round_rules, hand, card = self.round_rules, self.hand(self.turn), move.card
        if card:
            self._check_discard(card)
        elif not round_rules.rules.big_gin_bonus:
            raise IllegalMove("illegal_knock", "Big gin is not played under these rules: knock with a discard.")
        kept, solver = hand ^ card.bit if card else hand, round_rules.solver
        melds = None if move.melds is None else self._checked_melds(move, hand)
        laydown = solver.laydowns(kept)[0] if melds is None else solver.laid(kept, melds)
        if laydown.deadwood > (round_rules.knock_limit if card else 0):
            raise IllegalMove("illegal_knock", explain.illegal_knock(move, laydown, round_rules.knock_limit))
        pile = (*self.discard_pile, card) if card else self.discard_pile
        after = self._after(PastMove(self.turn, move.action, card))
        return after._replace(discard_pile=pile, phase="over", knocker=Declared(hand, None, melds, discard=card))

    def _checked_melds(self, move: CheckedMove, hand: int) -> tuple[Meld, ...]:
        check = Check()
        try:
            melds = check.finish(read_melds(check, move.melds, self.round_rules.solver.book, (), hand))
        except GinRummyError as error:
            fault = error.faults[0]
            code = "card_not_in_hand" if fault.code == "card_not_in_hand" else "invalid_meld"
            raise IllegalMove(code, explain.bad_meld(move, fault, hand)) from None
        if move.card and move.card.bit & melded(melds):
            raise IllegalMove("invalid_meld", "One card cannot be both melded and discarded.")
        return melds

    def _check_discard(self, card: Card) -> None:
        if not card.bit & self.hand(self.turn):
            raise IllegalMove("card_not_in_hand", f"The {explain.seat_name(self.turn)} does not hold the card named.")
        if card is self.round_rules.may_not_discard(self.taken):
            detail = f"{card.symbol} was just taken from the discard pile, so it may not be discarded in this turn."
            raise IllegalMove("discarded_taken_card", detail)
