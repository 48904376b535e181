"""Dealing, weighing a draw, and refereeing moves."""

from typing import Any, get_args

from marshmallow import post_load

from ginrummy.turns.deal import LARGEST_SEED
from ginrummy.turns.given_position import PHASES
from ginrummy.turns.moves import ACTIONS, MOST_MOVES, SEATS, Move, Phase
from ginrummy.turns.state import VIOLATION_CODES, DeadReason
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import (
    ReplySchema,
    facts,
    flag,
    fraction,
    number,
    one_of,
    part,
    parts,
    sentences,
    text,
    texts,
)
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Cards, Choice, OneCard, Part, Reads, Several, Switch, WholeNumber
from ginrummy_schemas.rounds import OUTCOMES, Score
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import DefenderRequest, Meld, melds_field


class DealRequest(RequestSchema):
    seed = WholeNumber("The same seed gives the same deal for ever. Leave it out for a random deal.", most=LARGEST_SEED)
    rules = rules_field()


class DealReply(WithRules):
    dealer_hand = texts("The dealer's cards.")
    non_dealer_hand = texts("The cards of the player who moves first.")
    first_upcard = text("The card turned up. Under `eleven_card_deal`, the stock's bottom card, as the knock card.")
    stock = texts("The other cards, top card first.")


class DrawsRequest(RequestSchema):
    hand = Cards("Ten cards, before the draw.", required=True)
    top_discard = OneCard("The face-up card that may be taken.")
    seen = Cards("Cards known not to be in the stock.")
    first_upcard = OneCard("The card turned up at the deal. It counts as seen, and `upcard_sets_limit` needs it.")
    rules = rules_field()


class Take(ReplySchema):
    deadwood = number("The deadwood after taking the card and making the best other discard.")
    discard = text("That discard; null on big gin.", null=True)
    can_knock = flag("Whether the hand could then knock.")
    gin = flag("Whether it would be gin.")


class Draw(ReplySchema):
    card = text("The card drawn.")
    deadwood = number("The deadwood after the best discard.")
    discard = text("That discard; null on big gin.", null=True)


class Stock(ReplySchema):
    unseen = number("How many cards could be drawn, each as likely as any other.")
    expected_deadwood = fraction("The mean deadwood after one draw and the best discard.")
    knock_cards = texts("The draws after which the hand may knock, those for gin included.")
    gin_cards = texts("The draws that give gin.")
    knock_chance = fraction("The chance of a card that lets the hand knock, from 0 to 1.")
    gin_chance = fraction("The chance of gin, from 0 to 1.")
    improving = parts(Draw, "The draws that lower the deadwood, in list order.")


class DrawsReply(WithRules):
    deadwood = number("The hand's deadwood now.")
    take = part(Take, "What the face-up card does; null without `top_discard`.", null=True)
    stock = part(Stock, "What a draw from the stock may do.")
    lower_deadwood = one_of(
        ("take", "stock"), "Which leaves less deadwood on average; null if equal, or without `top_discard`.", null=True
    )
    explanation = sentences()


class MoveRequest(RequestSchema):
    action = Choice("What the player does. Gin is a `knock` with no deadwood.", ACTIONS, required=True)
    card = OneCard(
        "The card discarded; or the card drawn, where no `stock` is given. A hidden hand's draw or knock needs none.",
        allow_none=True,
    )
    melds = melds_field("The melds laid on going out. If left out, the best are assumed.")
    player = Choice("Who moves. Checked, if given.", SEATS)

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Move:
        return Move(**fields)


class _Deferred(Reads, Part):
    """Left as it is for the engine, which reads it only if it needs it."""

    def read(self, given: object) -> object:
        return given


class DealAndMoves(RequestSchema):
    """What replaying, reviewing and hosting share: a deal and the moves."""

    dealer_hand = Cards("The dealer's cards, as dealt. One hand may be left out, and `stock` with it.")
    non_dealer_hand = Cards("The other player's cards, as dealt.")
    first_upcard = OneCard(
        "The card turned up at the deal. A deal needs it, except under `eleven_card_deal`, where it is the knock card."
    )
    stock = Cards("All the other cards, top card first. Without it, each draw into a known hand names its card.")
    moves = Several(Part(MoveRequest), "Every move so far. The non-dealer is first.", most=MOST_MOVES, required=True)
    defender = _Deferred(DefenderRequest, "The defender's `melds` and `layoffs`. Read only once somebody has gone out.")
    rules = rules_field()


class PositionFields(RequestSchema):
    hand = Cards("Ten cards before the draw, or eleven before the discard.", required=True)
    discard_pile = Cards("Top card last. Before the draw, the top card may be taken.")
    opponent_known = Cards("The cards that the opponent took from the pile and still holds.")
    opponent_discards = Cards(
        "Oldest first, with repeats and those since taken. One that is named nowhere else is buried in the pile."
    )
    taken = OneCard("With eleven cards, the one just taken from the pile.")
    stock_count = WholeNumber(
        "By default, the cards outside both hands and the pile. Give fewer if part of the pile is forgotten."
    )
    phase = Choice("By default `draw` or `discard`, by the size of the hand.", PHASES)
    may_take = Switch("False after both players passed the upcard. True by default.")
    is_dealer = Switch("Tells who follows a passed upcard. False by default.")
    opponent_threw_back = Switch("Whether they just threw back the card that they took. False by default.")
    my_score = WholeNumber("Points toward the target. With both scores, it plays to win the game and not the round.")
    opponent_score = WholeNumber("The opponent's points toward the target.")


class PositionRequest(PositionFields):
    """What the player on turn knows, as `/v1/advice` takes it."""

    first_upcard = first_upcard_field()


class WithoutWholeDeal(RequestSchema):
    """What a replay and a review take from somebody who does not have every card of the deal."""

    seed = WholeNumber("Stands for the deal, which is made as by `/v1/deal`.", most=LARGEST_SEED)
    shown = Cards("Where a hand is hidden, that player's cards at the end. With them, the round is scored.")
    position = Part(PositionRequest, "Stands for the deal in a round met in the middle. The other hand is hidden.")


class ReplayRequest(WithoutWholeDeal, DealAndMoves):
    """A deal's reply, a `seed`, one hand and the upcard, or a `position`; and the `moves` from there."""


class ScoredReplayRequest(DealAndMoves):
    dealer_score = WholeNumber("The dealer's points toward the target before this round. Send both scores or neither.")
    non_dealer_score = WholeNumber("The other player's. With the scores, moves are judged for the game, not the round.")


class Violation(ReplySchema):
    move = number("The index of the illegal move.")
    code = text(f"One of {', '.join(f'`{code}`' for code in VIOLATION_CODES)}. Later releases may add more.")
    detail = text("Why it is illegal, in a sentence.")
    params = facts("The facts behind `detail`, for programs, such as a knock's `limit`. They name no hidden card.")


class LegalMove(ReplySchema):
    action = one_of(ACTIONS, "What the player may do.")
    card = text("The card taken or discarded. A draw's card is hidden, so it is null.", null=True)
    melds = parts(Meld, "On going out, the lay-down that would be assumed.", null=True)


class Position(ReplySchema):
    """What the player on turn knows. With `rules` added, it is a valid `/v1/advice` request."""

    hand = texts("The player's cards.")
    discard_pile = texts("The discard pile, top card last.")
    opponent_known = texts("The cards that the opponent took from the pile and still holds.")
    opponent_discards = texts("The opponent's discards, oldest first; the last 52 at most.")
    taken = text("The card just taken from the pile.", null=True)
    stock_count = number("How many cards are left in the stock.")
    phase = one_of(("offer", "draw", "discard"), "What the player has to do.")
    may_take = flag("False after both players passed the upcard.")
    is_dealer = flag("Whether the player dealt.")
    opponent_threw_back = flag("Whether the opponent's last turn threw back the card that it took.")
    my_score = number("The player's points toward the target, if the request gave them.", null=True)
    opponent_score = number("The opponent's.", null=True)
    first_upcard = text("The card turned up at the deal; under `eleven_card_deal`, only if a rule reads it.", null=True)


class ReplayReply(WithRules):
    violation = part(Violation, "The first illegal move. The other fields give the state just before it.", null=True)
    phase = one_of(get_args(Phase), "What the player on turn has to do.")
    turn = one_of(SEATS, "Who moves next; null once the round is over.", null=True)
    dealer_hand = texts("The dealer's cards now; null while that hand is hidden.", null=True)
    non_dealer_hand = texts("The other player's cards now; null while that hand is hidden.", null=True)
    discard_pile = texts("The discard pile, top card last.")
    stock_count = number("How many cards are left in the stock.")
    legal_moves = parts(
        LegalMove,
        "Each is valid as the next move: going out first, then the best discards. "
        "For a hidden hand, a discard and a knock are listed once, with no card.",
    )
    outcome = one_of(
        ("dead", *OUTCOMES), "How the round ended; null until then, or with no score for a hidden hand.", null=True
    )
    knocked_by = one_of(SEATS, "Who went out.", null=True)
    score = part(Score, "The score, once somebody has gone out.", null=True)
    position = part(Position, "What the player on turn knows; null at the end, or if that hand is hidden.", null=True)
    opponent_known = texts("Where a hand is left out, the cards that it took from the pile and still holds.", null=True)
    draws_left = number("How many more cards may be drawn from the stock before the hand is dead.")
    dead_reason = one_of(get_args(DeadReason), "Why the hand is dead; otherwise null.", null=True)
