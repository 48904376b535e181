"""A round's moves, graded."""

from typing import Any

from marshmallow import post_load

from ginrummy.rules.presets import STANDARD
from ginrummy.turns.moves import MOST_MOVES, SEATS
from ginrummy_schemas.advice import MoveOption, grade_field
from ginrummy_schemas.games import GameRecordRequest
from ginrummy_schemas.reply import ReplySchema, fraction, number, one_of, part, parts, sentences, text, texts
from ginrummy_schemas.request_fields import Part, Several, WholeNumber
from ginrummy_schemas.rounds import OUTCOMES
from ginrummy_schemas.rules import WithRules
from ginrummy_schemas.turns import MoveRequest, Position, ScoredReplayRequest, Violation, WithoutWholeDeal


class ReviewRequest(WithoutWholeDeal, ScoredReplayRequest):
    """A `/v1/replay` request, of a finished round or not; or a `game` and a `round` of it."""

    moves = Several(Part(MoveRequest), "Every move so far. Required without `game`.", most=MOST_MOVES)
    game = Part(GameRecordRequest, "A record from `/v1/play/game`. It stands for every other field but `round`.")
    round = WholeNumber("The index of the round of `game` to review; the last if left out.")

    @post_load
    def with_rules_of_game(self, fields: dict[str, Any], **_: Any) -> dict[str, Any]:
        """So that the reply gives the rules that the round was played by."""
        return {"rules": fields["game"].get("rules", STANDARD)} | fields if "game" in fields else fields


class Decision(ReplySchema):
    """One move, judged on what its player could see. Its figures are estimates."""

    move = number("The move's index.")
    player = one_of(SEATS, "Who made it.")
    played = part(MoveOption, "The move made.")
    best = part(MoveOption, "The move that `/v1/advice` lists first.")
    loss = fraction("`best` less `played` in expected points, and never below 0.")
    win_loss = fraction("The same in `win_chance`; null without the scores.", null=True)
    grade = grade_field()
    drawn = text("For a draw from the stock, the card that came.", null=True)
    luck = fraction("For a draw from the stock, that card's worth in points against the average one.", null=True)
    explanation = texts("Why the best move is better; empty for `best` and `good`. Later releases may reword it.")
    position = part(Position, "What the player knew before the move.")


class LossByKind(ReplySchema):
    """The first three add up to the player's `loss`."""

    draw = fraction("In choosing whether to take the face-up card.")
    discard = fraction("In choosing a discard.")
    knock = fraction("In going out, or in playing on where going out was best.")
    layoff = number("What the declared `defender` play cost against the best one. It is exact, and no part of `loss`.")


class PlayerReview(ReplySchema):
    loss = fraction("The sum of the player's `loss`: an estimate of the points given up by error.")
    luck = fraction("The sum of the player's `luck`: an estimate of the points that the stock gave or withheld.")
    mistakes = number("How many moves were mistakes or blunders.")
    choices = number("How many moves had a real alternative.")
    loss_by_kind = part(LossByKind, "Where the points were given up.")


class ReviewReply(WithRules):
    violation = part(Violation, "The first illegal move. The review stops before it.", null=True)
    outcome = one_of(
        ("dead", *OUTCOMES),
        "How the round ended; null if it has not, or if a hand is hidden and not `shown`.",
        null=True,
    )
    decisions = parts(Decision, "One for each legal move of a player whose hand is given.")
    dealer = part(PlayerReview, "The dealer's totals; null if that hand is not given.", null=True)
    non_dealer = part(PlayerReview, "The other player's totals; null if that hand is not given.", null=True)
    explanation = sentences()
