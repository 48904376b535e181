"""An evening's sheets, and settling up for them."""

from decimal import Decimal
from typing import Any

from marshmallow import fields, post_load

from ginrummy.sheet.stakes import HIGHEST_STAKE, Stakes, stake
from ginrummy_schemas.reply import ReplySchema, number, parts, sentences, text
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Part, Reads, Several, Switch
from ginrummy_schemas.rules import RulesRequest, WithRules
from ginrummy_schemas.sheets import MOST_HANDS, Debt, GameRequest, count_hands, limit_hands

MOST_SHEETS = 50


class _Stake(Reads, fields.String):
    def read(self, given: object) -> Decimal:
        return stake(given)


class StakesRequest(RequestSchema):
    per_point = _Stake(
        required=True,
        metadata={
            "description": f'What a point is worth, such as `"0.05"`: up to {HIGHEST_STAKE:,}, with four places at '
            "most. A number is accepted too, and read by its shortest spelling."
        },
    )
    third_game_doubles = Switch("Whether the debts of Hollywood's third game are doubled.")

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Stakes:
        return Stakes(**fields)


class _Sheets(Several):
    def within_limits(self, given: object) -> list[Any]:
        sheets = super().within_limits(given)
        limit_hands(sum(count_hands(sheet.get("rounds")) for sheet in sheets if isinstance(sheet, dict)))
        return sheets


class MatchRequest(RequestSchema):
    sheets = _Sheets(
        Part(GameRequest),
        f"Requests of `/v1/game`, with {MOST_HANDS:,} rounds at most in all, when each table counts as one.",
        least=1,
        most=MOST_SHEETS,
        required=True,
    )
    rules = Part(RulesRequest, "The rules of the sheets that have none; the preset `standard` if left out.")
    stakes = Part(StakesRequest, "What the points are played for. If left out, every amount is null.")


class MatchPlayer(ReplySchema):
    name = text("The person, as first spelt.")
    games_played = number("Finished games. Each Hollywood column is one.")
    games_won = number("Those in which this player, or their team, reached the target.")
    rounds_won = number("Counted rounds and tables won, in unfinished games too. A team's win counts for each member.")
    gins = number("Of those, the gins and big gins.")
    undercuts = number("Of those, the undercuts.")
    net_points = number("What this player is owed, less what they owe.")
    net_amount = text("That at the stakes, as an exact decimal with the places of `per_point`.", null=True)


class MatchGame(ReplySchema):
    sheet = number("The index of its sheet.")
    game = number("Its index among that sheet's `games`: 0, unless it is Hollywood's second or third.")
    winner_name = text("The player or team that reached the target.")
    margin = number("The winner's total less the best of the others.")
    debts = parts(Debt, "Who owes whom for it, with any doubling of a third game.")


class Payment(ReplySchema):
    from_name = text("Who pays.")
    to_name = text("Who is paid.")
    points = number("How many points it settles.")
    amount = text("That at the stakes, as an exact decimal with the places of `per_point`.", null=True)


class MatchReply(WithRules):
    """`rules` are those of the sheets that have none of their own."""

    players = parts(MatchPlayer, "Each person, in order of first appearance.")
    games = parts(MatchGame, "Each finished game.")
    payments = parts(Payment, "They settle everybody: the largest debtor pays the largest creditor, again and again.")
    unfinished = fields.List(
        fields.Integer(), required=True, metadata={"description": "The indexes of the sheets with a game still open."}
    )
    explanation = sentences()
