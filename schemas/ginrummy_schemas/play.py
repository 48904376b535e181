"""A hosted round: each player's view, and the computer's moves."""

from typing import Any, get_args

from marshmallow import post_load

from ginrummy.advisor.levels import LEVELS
from ginrummy.hosting.play import Computer
from ginrummy.turns.deal import LARGEST_SEED
from ginrummy.turns.moves import ACTIONS, MOST_MOVES, SEATS, Phase
from ginrummy.turns.state import DeadReason
from ginrummy.values import fold
from ginrummy_schemas.hands import Discard
from ginrummy_schemas.reply import ReplySchema, number, one_of, part, parts, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Cards, Choice, Part, Several, WholeNumber
from ginrummy_schemas.rounds import OUTCOMES, Score
from ginrummy_schemas.rules import WithRules
from ginrummy_schemas.sides import Meld
from ginrummy_schemas.turns import LegalMove, MoveRequest, Position, ScoredReplayRequest, Violation


def without_drawn_card(move: dict[str, Any]) -> dict[str, Any]:
    action = move.get("action")
    return move | {"card": None} if isinstance(action, str) and fold(action) == "draw" else move


class HostedMoveRequest(MoveRequest):
    """A move in a hosted round. A draw's `card` is never read, so a guess learns nothing."""

    player = Choice("Who moves. The host sets it, and it is checked first.", SEATS, required=True)

    def as_object(self, given: object) -> dict[str, Any]:
        return without_drawn_card(super().as_object(given))


class ComputerRequest(RequestSchema):
    """The seat that the computer plays."""

    player = Choice("Its seat.", SEATS, required=True)
    level = Choice("How well it plays; `expert` if left out.", LEVELS)

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Computer:
        return Computer(**fields)


class PlayRequest(ScoredReplayRequest):
    """A deal with its `stock`, or a `seed` in place of the deal's four fields; and the moves so far."""

    dealer_hand = Cards("The dealer's cards, as dealt. Required without a `seed`.")
    non_dealer_hand = Cards("The other player's cards, as dealt. Required without a `seed`.")
    stock = Cards("All the other cards, top card first. Required without a `seed`.")
    moves = Several(Part(HostedMoveRequest), "The last reply's `moves`, and any new one.", most=MOST_MOVES)
    seed = WholeNumber("Deals as `/v1/deal` does. Whoever knows or guesses it knows every card.", most=LARGEST_SEED)
    computer = Part(ComputerRequest, "The computer's seat. Without it, both players are people.")


class PlayedMove(ReplySchema):
    """A move that was accepted. It is valid in the next request."""

    action = one_of(ACTIONS, "What the player did.")
    card = text("The card that the move named; null for a draw.", null=True)
    melds = parts(Meld, "The melds declared on going out.", null=True)
    player = one_of(SEATS, "Who moved.")


class PastMove(ReplySchema):
    player = one_of(SEATS, "Who moved.")
    action = one_of(ACTIONS, "What the player did.")
    card = text("The card taken, drawn or discarded. Null for the other player's draws from the stock.", null=True)


class View(ReplySchema):
    """One player's side of the round. It is safe to forward whole to that player."""

    phase = one_of(get_args(Phase), "What the player on turn has to do.")
    turn = one_of(SEATS, "Who moves next; null once the round is over.", null=True)
    discard_pile = texts("The discard pile, top card last.")
    stock_count = number("How many cards are left in the stock.")
    hand = texts("This player's cards.")
    melds = parts(Meld, "Their best melds, with nothing discarded.")
    unmatched = texts("The cards left over.")
    deadwood = number("What the unmatched cards count.")
    history = parts(PastMove, "Every move so far.")
    legal_moves = parts(LegalMove, "Empty unless it is this player's turn. The host adds `player` to the one chosen.")
    position = part(Position, "What this player knows, on their turn; otherwise null.", null=True)
    outcome = one_of(("dead", *OUTCOMES), "How the round ended; null until then.", null=True)
    knocked_by = one_of(SEATS, "Who went out.", null=True)
    score = part(Score, "The score, with both hands, once somebody has gone out.", null=True)
    knock_limit = number("The most deadwood that may knock in this round.")
    multiplier = number("2 where a spade as the first upcard doubles this round; otherwise 1.")
    first_upcard = text("The card turned up at the deal; null where the player has not seen it.", null=True)
    opponent_known = texts("The cards that the other player took from the pile and still holds.")
    opponent_count = number("How many cards the other player holds.")
    draws_left = number("How many more cards may be drawn from the stock before the hand is dead.")
    discard_choices = parts(Discard, "On this player's discard, `/v1/analyze`'s `discards`. Otherwise empty.")
    dead_reason = one_of(
        get_args(DeadReason),
        "Why the hand is dead: the stock ran out, each player in turn threw back the card just taken, "
        f"or the round reached its {MOST_MOVES}th move. Otherwise null.",
        null=True,
    )


class Views(ReplySchema):
    dealer = part(View, "For the dealer alone.")
    non_dealer = part(View, "For the other player alone.")


class PlayReply(WithRules):
    moves = parts(
        PlayedMove, "The moves accepted, and then the computer's: what to send next time. For the host alone."
    )
    violation = part(Violation, "The first illegal move. It is safe to forward to the player who moved.", null=True)
    views = part(Views, "What each player may see.")
