"""A whole game's score sheet."""

from typing import Any

from marshmallow import fields, post_load

from ginrummy.sheet.entries import ROUND_OUTCOMES, Round
from ginrummy.values import MOST_POINTS
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import ReplySchema, flag, number, one_of, part, parts, sentences, text
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Choice, Name, Part, Several, WholeNumber
from ginrummy_schemas.rounds import RoundScore
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import DefenderRequest, KnockerRequest

MOST_ROUNDS = 500


class RoundRequest(RequestSchema):
    """A round in one of four forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome` and
    `points_before_bonus`; `winner_name` and `final_points`; or an `outcome` of `dead` or `tie` alone."""

    knocker_name = Name("Who went out, in a round by cards or by count.")
    knocker = Part(KnockerRequest, "That player's cards or count.")
    defender = Part(DefenderRequest, "The other player's cards or count.")
    winner_name = Name("Who scored, in a round by points.")
    outcome = Choice("How a round by points ended; `knock` if left out.", ROUND_OUTCOMES)
    points_before_bonus = WholeNumber("The points to which the bonus and any doubling are added.", most=MOST_POINTS)
    final_points = WholeNumber("The points, entered as they are.", most=MOST_POINTS)
    first_upcard = first_upcard_field()

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Round:
        return Round(**fields)


class GameRequest(RequestSchema):
    players = Several(Name("A player's name."), "Two different names.", least=2, most=2, required=True)
    rounds = Several(Part(RoundRequest), "Every round so far, in order.", most=MOST_ROUNDS, required=True)
    first_dealer_name = Name("Who dealt first; the first player if left out.")
    rules = rules_field()


class SheetRow(ReplySchema):
    outcome = one_of(ROUND_OUTCOMES, "How the round ended.")
    winner_name = text("Who scored; null if nobody did.", null=True)
    points = number("What the round is worth, bonus and doubling included.")
    dealer_name = text("Who dealt it.")
    counted = flag("False for a round after the end of the game, which changes no total.")
    score = part(RoundScore, "The working of a round by cards or by count; otherwise null.", null=True)


class PlayerTotal(ReplySchema):
    name = text("The player.")
    points = number("The rounds' points alone.")
    boxes = number("One for each round won, and any extra boxes.")
    box_bonus = number("What the boxes pay: at the end, or at once under `boxes_count_toward_target`.")
    game_bonus = number("The bonus for reaching the target.")
    shutout_bonus = number("All that a shutout added.")
    total = number("The points and the three bonuses.")


class Standing(ReplySchema):
    finished = flag("Whether somebody has reached the target.")
    winner_name = text("Who reached it.", null=True)
    margin = number("The winner's total less the loser's. The loser's boxes can make it negative.", null=True)
    players = parts(PlayerTotal, "Both players, in the order of the request.")
    running = fields.List(
        fields.List(fields.Integer()),
        required=True,
        metadata={"description": "After each round of the request, the two scores that count toward the target."},
    )


class GameReply(WithRules):
    finished = flag("Whether every game on the sheet is over.")
    next_dealer_name = text("Who deals next; null once finished.", null=True)
    rounds = parts(SheetRow, "One row for each round of the request.")
    games = parts(Standing, "One game, or three under `three_games`.")
    explanation = sentences()
