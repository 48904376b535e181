"""A round in play, as a value: who may do what, and what each move changes."""

from typing import Literal, NamedTuple

from ginrummy.checking import Check
from ginrummy.deck.card import WHOLE_DECK, Card, bits_of
from ginrummy.deck.spelling.names import MOST_CARDS
from ginrummy.errors import GinRummyError, refusal
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.declared_melds import check_melds
from ginrummy.scoring.score import CheckedRound
from ginrummy.scoring.showdown import show_down
from ginrummy.solver.melds import Meld, melded
from ginrummy.turns import explain
from ginrummy.turns.explain import IllegalMove
from ginrummy.turns.moves import (
    MOST_MOVES,
    OPPONENT,
    SEATS,
    LegalMove,
    Move,
    PastMove,
    Phase,
    Seat,
    discard_required,
)
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position, actions_in, phase_after_discard

DeadReason = Literal["stock", "thrown_back", "move_limit"]

VIOLATION_CODES = (
    *("out_of_turn", "wrong_phase", "card_not_in_hand", "card_not_in_stock"),
    *("discarded_taken_card", "illegal_knock", "invalid_meld", "round_over"),
)


class RoundState(NamedTuple):
    """`apply` gives the next state and changes nothing, so a state is its own copy.

    In a round followed from one side, the `hidden` player's hand holds only the cards known to be in it. Their other
    cards cannot be told from the stock's, so they stay in `stock`, and `unseen_held` counts them. A round that was
    `met` in the middle may likewise have `forgotten` cards, which are somewhere in the pile.
    """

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
    hidden: Seat | None = None
    unseen_held: int = 0
    met: Position | None = None
    forgotten: int = 0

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

    @classmethod
    def met_at(cls, position: Position) -> "RoundState":
        """A round that is followed from this position on, by the player on turn."""
        hand, known = position.hand, position.opponent_known
        unseen = WHOLE_DECK & ~(hand | known | bits_of(position.discard_pile) | bits_of(position.opponent_discards))
        unseen_held = position.round_rules.rules.hand_size - known.bit_count()
        return cls(
            round_rules=position.round_rules,
            dealer_hand=hand if position.is_dealer else known,
            non_dealer_hand=known if position.is_dealer else hand,
            discard_pile=position.discard_pile,
            stock=unseen,
            stock_order=None,
            phase=position.phase,
            turn=position.seat,
            taken=position.taken,
            may_take=position.may_take,
            threw_back=position.opponent_threw_back,
            hidden=OPPONENT[position.seat],
            unseen_held=unseen_held,
            met=position,
            forgotten=unseen.bit_count() - unseen_held - position.stock_count,
        )

    def hand(self, seat: Seat) -> int:
        return self.dealer_hand if seat == "dealer" else self.non_dealer_hand

    @property
    def stock_count(self) -> int:
        return self.stock.bit_count() - self.unseen_held - self.forgotten

    @property
    def draws_left(self) -> int:
        return max(self.stock_count - CARDS_NEVER_DRAWN, 0)

    @property
    def dead_reason(self) -> DeadReason | None:
        """None unless the hand is dead, and for a round that a game's record ends early."""
        if self.phase != "over" or self.knocker:
            return None
        if not self.draws_left:
            return "stock"
        if len(self.history) == MOST_MOVES:
            return "move_limit"
        return "thrown_back" if self.threw_back else None

    def known_to(self, seat: Seat) -> int:
        """The cards that the other player took from the pile and still holds."""
        known = self.met.opponent_known if self.met and seat == self.met.seat else 0
        for move in self.history:
            if move.card and move.player != seat and move.action != "draw":
                known = known | move.card.bit if move.action == "take" else known & ~move.card.bit
        return known

    def position(self, my_score: int | None = None, opponent_score: int | None = None) -> Position:
        """What the player on turn knows."""
        theirs = (move for move in self.history if move.player != self.turn)
        discards = list(self.met.opponent_discards if self.met and self.turn == self.met.seat else ())
        discards += [move.card for move in theirs if move.card and move.action == "discard"]
        return Position(
            round_rules=self.round_rules,
            hand=self.hand(self.turn),
            discard_pile=self.discard_pile,
            opponent_known=self.known_to(self.turn),
            opponent_discards=tuple(discards[-MOST_CARDS:]),  # As many as a request may list.
            taken=self.taken,
            stock_count=self.stock_count,
            phase=self.phase,
            may_take=self.may_take,
            is_dealer=self.turn == "dealer",
            opponent_threw_back=self.threw_back,
            my_score=my_score,
            opponent_score=opponent_score,
        )

    def legal_moves(self) -> list[LegalMove]:
        if self.turn == self.hidden and self.phase == "discard":
            big_gin = [LegalMove("big_gin")] if self.round_rules.rules.big_gin_bonus else []
            return [*big_gin, LegalMove("knock"), LegalMove("discard")]
        return self.position().legal_moves()

    def showdown(self) -> CheckedRound | None:
        """How the round came out against the best defense; None unless somebody has gone out with both hands known."""
        if self.knocker is None or self.hidden:
            return None
        defender = Declared(self.hand(OPPONENT[self.turn]), None)
        return CheckedRound(
            self.round_rules, self.knocker, defender, show_down(self.round_rules, self.knocker, defender)
        )

    def apply(self, move: Move) -> "RoundState":
        """The state after a move, or `IllegalMove`."""
        after = self._play(move)
        return after._replace(phase="over") if len(after.history) >= MOST_MOVES else after

    def hiding(self, seat: Seat) -> "RoundState":
        """A round at its deal, as the other player sees it."""
        hand = self.hand(seat)
        hidden = self._replace(hidden=seat, stock=self.stock | hand, stock_order=None, unseen_held=hand.bit_count())
        return hidden._replace(dealer_hand=0) if seat == "dealer" else hidden._replace(non_dealer_hand=0)

    def revealing(self, cards: int) -> "RoundState":
        """The same state, once these unseen cards are known to be the hidden player's."""
        known = self._replace(stock=self.stock ^ cards, unseen_held=self.unseen_held - cards.bit_count())
        if self.hidden == "dealer":
            return known._replace(dealer_hand=self.dealer_hand | cards)
        return known._replace(non_dealer_hand=self.non_dealer_hand | cards)

    def whereabouts(self, card: Card) -> str | None:
        """Where a card was seen to go. It is told only in a one-sided round, in which no known card is a secret."""
        if not self.hidden or card.bit & self.stock:
            return None
        holders = [seat for seat in SEATS if card.bit & self.hand(seat)]
        return f"in the {explain.seat_name(holders[0])}'s hand" if holders else "in the discard pile"

    def _play(self, move: Move) -> "RoundState":
        if self.phase == "over":
            raise IllegalMove("round_over", "The round is already over.")
        if move.player not in (None, self.turn):
            raise IllegalMove("out_of_turn", f"It is the {explain.seat_name(self.turn)}'s turn.", turn=self.turn)
        if move.action not in actions_in(self.phase, self.may_take, self.discard_pile):
            raise explain.wrong_phase(move.action, self.position())
        if move.action == "pass":
            return self._pass()
        if move.action == "take":
            return self._take(move.card)
        if move.action == "draw":
            return self._draw(move.card)
        if move.card is None:
            return self._go_out(move)
        holding = self._about_to_discard(move.card)
        return holding._discard(move.card) if move.action == "discard" else holding._go_out(move)

    def _after(self, move: PastMove) -> "RoundState":
        """With the move in the history, and its card into or out of the hand."""
        hand, history = self.hand(self.turn) ^ (move.card.bit if move.card else 0), (*self.history, move)
        if self.turn == "dealer":
            return self._replace(dealer_hand=hand, history=history)
        return self._replace(non_dealer_hand=hand, history=history)

    def _pass(self) -> "RoundState":
        after = self._after(PastMove(self.turn, "pass", None))
        if not self.draws_left:
            return after._replace(phase="over")
        if self.turn == "dealer":
            return after._replace(turn="non_dealer", phase="draw", may_take=False)
        return after._replace(turn="dealer")

    def _take(self, card: Card | None) -> "RoundState":
        top = self.discard_pile[-1]
        if card and card is not top:
            detail = f"The top of the discard pile is {top.symbol}, not the card named."
            raise IllegalMove("card_not_in_stock", detail, top_discard=top)
        after = self._after(PastMove(self.turn, "take", top))
        return after._replace(discard_pile=self.discard_pile[:-1], taken=top, phase="discard")

    def _draw(self, card: Card | None) -> "RoundState":
        if self.stock_order is not None:
            top = self.stock_order[-self.stock.bit_count()]
            if card and card is not top:
                raise IllegalMove("card_not_in_stock", "The card named is not the top of the stock.")
            card = top
        elif card is None and self.turn != self.hidden:
            raise refusal("missing_field", ("card",), 'With no stock given, "draw" needs the card that was drawn.')
        elif card and not card.bit & self.stock:
            place = self.whereabouts(card)
            detail = f"{card.symbol} is {place}, not in the stock." if place else "The card named is not in the stock."
            raise IllegalMove("card_not_in_stock", detail)
        after = self._after(PastMove(self.turn, "draw", card))._replace(may_take=True, phase="discard")
        return after._replace(stock=self.stock ^ card.bit) if card else after._replace(unseen_held=self.unseen_held + 1)

    def _discard(self, card: Card) -> "RoundState":
        threw_back, rules = card is self.taken, self.round_rules.rules
        both_threw_back = threw_back and self.threw_back
        phase = phase_after_discard(rules, self.stock_count, took=bool(self.taken), both_threw_back=both_threw_back)
        after, pile = self._after(PastMove(self.turn, "discard", card)), (*self.discard_pile, card)
        return after._replace(
            discard_pile=pile, phase=phase, turn=OPPONENT[self.turn], taken=None, threw_back=threw_back
        )

    def _go_out(self, move: Move) -> "RoundState":
        hand, card = self.hand(self.turn), move.card
        if move.action == "big_gin" and not self.round_rules.rules.big_gin_bonus:
            raise IllegalMove("illegal_knock", "Big gin is not played under these rules: knock with a discard.")
        melds = None if move.melds is None else self._checked_melds(move)
        if self.turn != self.hidden:
            self._check_deadwood(move, melds)
        pile = (*self.discard_pile, card) if card else self.discard_pile
        after = self._after(PastMove(self.turn, move.action, card))
        return after._replace(discard_pile=pile, phase="over", knocker=Declared(hand, None, melds, discard=card))

    def _check_deadwood(self, move: Move, melds: tuple[Meld, ...] | None) -> None:
        hand, solver = self.hand(self.turn), self.round_rules.solver
        kept = hand ^ move.card.bit if move.card else hand
        if move.action == "knock" and kept.bit_count() > self.round_rules.rules.hand_size:
            raise GinRummyError(discard_required(move.action))
        limit = self.round_rules.knock_limit if move.action == "knock" else 0
        laydown = solver.laydowns(kept)[0] if melds is None else solver.laid(kept, melds)
        if laydown.deadwood > limit:
            raise explain.too_much_deadwood(move, laydown, limit)

    def _checked_melds(self, move: Move) -> tuple[Meld, ...]:
        check, hand = Check(), self._may_hold
        try:
            melds = check.finish(check_melds(check, move.melds, self.round_rules.solver.book, hand))
        except GinRummyError as error:
            raise explain.bad_meld(move, error.faults[0], hand) from None
        if move.card and move.card.bit & melded(melds):
            raise IllegalMove("invalid_meld", "One card cannot be both melded and discarded.")
        return melds

    @property
    def _may_hold(self) -> int:
        """The hand of the player on turn; for a hidden player, every card that could be in it."""
        hand = self.hand(self.turn)
        return hand | self.stock if self.turn == self.hidden and self.unseen_held else hand

    def _about_to_discard(self, card: Card) -> "RoundState":
        """Check a discard. One from a hidden hand shows that the card was there."""
        if not card.bit & self._may_hold:
            raise explain.cannot_discard(card, self.turn, self.whereabouts(card))
        if card is self.round_rules.may_not_discard(self.taken):
            detail = f"{card.symbol} was just taken from the discard pile, so it may not be discarded in this turn."
            raise IllegalMove("discarded_taken_card", detail, card=card)
        return self.revealing(card.bit) if card.bit & self.stock else self
