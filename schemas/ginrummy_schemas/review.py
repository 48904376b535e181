"""A round's moves, graded."""

from ginrummy.reviewing.grades import CHANCE_THRESHOLDS, GRADES, POINT_THRESHOLDS
from ginrummy.turns.moves import SEATS
from ginrummy_schemas.advice import MoveOption
from ginrummy_schemas.reply import ReplySchema, fraction, number, one_of, part, parts, sentences, text, texts
from ginrummy_schemas.rounds import OUTCOMES
from ginrummy_schemas.rules import WithRules
from ginrummy_schemas.turns import ScoredReplayRequest, Violation


class ReviewRequest(ScoredReplayRequest):
    """A `/v1/replay` request, of a finished round or not."""


class Decision(ReplySchema):
    """One move, judged on what its player could see. Its figures are estimates."""

    move = number("The move's index.")
    player = one_of(SEATS, "Who made it.")
    played = part(MoveOption, "The move made.")
    best = part(MoveOption, "The move that `/v1/advice` lists first.")
    loss = fraction("`best` less `played` in expected points, and never below 0.")
    win_loss = fraction("The same in `win_chance`; null without the scores.", null=True)
    grade = one_of(
        GRADES,
        "An inaccuracy, a mistake and a blunder start at a `win_loss` of {}, {} and {}, ".format(*CHANCE_THRESHOLDS)
        + "or without the scores at a `loss` of {:g}, {:g} and {:g}.".format(*POINT_THRESHOLDS),
    )
    drawn = text("For a draw from the stock, the card that came.", null=True)
    luck = fraction("For a draw from the stock, that card's worth in points against the average one.", null=True)
    explanation = texts("Why the best move is better; empty for `best` and `good`. Later releases may reword it.")


class PlayerReview(ReplySchema):
    loss = fraction("The sum of the player's `loss`: an estimate of the points given up by error.")
    luck = fraction("The sum of the player's `luck`: an estimate of the points that the stock gave or withheld.")
    mistakes = number("How many moves were mistakes or blunders.")


class ReviewReply(WithRules):
    violation = part(Violation, "The first illegal move. The review stops before it.", null=True)
    outcome = one_of(("dead", *OUTCOMES), "How the round ended; null if it has not.", null=True)
    decisions = parts(Decision, "One for each legal move.")
    dealer = part(PlayerReview, "The dealer's totals.")
    non_dealer = part(PlayerReview, "The other player's totals.")
    explanation = sentences()
