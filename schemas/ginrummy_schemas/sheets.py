"""A whole game's score sheet."""

from typing import Any

from marshmallow import fields, missing, post_load

from ginrummy.errors import refusal
from ginrummy.sheet.entries import OUTCOME_SPELLINGS, ROUND_OUTCOMES, Round
from ginrummy.sheet.figures import HIGHEST_TOTAL
from ginrummy.sheet.sides import LARGEST_TEAM, Team
from ginrummy.sheet.tables import MOST_TABLES
from ginrummy.sheet.warnings import WARNING_CODES
from ginrummy.values import MOST_POINTS
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import ReplySchema, flag, number, one_of, part, parts, sentences, text
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Choice, Name, Part, Several, WholeNumber
from ginrummy_schemas.rounds import RoundScore
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import DefenderRequest, KnockerRequest

MOST_ROUNDS = 500
MOST_HANDS = 1_000  # Rounds and tables in one request, which is what its cost follows.


def count_hands(rounds: object) -> int:
    """In a list of rounds that has not been read yet. A round with tables counts once for each."""
    tables = (item.get("tables") if isinstance(item, dict) else None for item in _list(rounds))
    return sum(len(_list(each)) or 1 for each in tables)


def limit_hands(count: int) -> None:
    if count > MOST_HANDS:
        detail = f"There may be {MOST_HANDS:,} rounds and tables in all, and there are {count:,}."
        raise refusal("too_many", (), detail, limit=MOST_HANDS, count=count)


def _list(given: object) -> list[Any]:
    return given if isinstance(given, list) else []


class TableRequest(RequestSchema):
    """One hand, in one of four forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome` and
    `points_before_bonus`; `winner_name` and `final_points`; or an `outcome` of `dead` or `tie` alone."""

    knocker_name = Name("Who went out, in a round by cards or by count: a player or a team.")
    knocker = Part(KnockerRequest, "That player's cards or count.")
    defender = Part(DefenderRequest, "The other player's cards or count.")
    winner_name = Name("Who scored, in a round by points: a player or a team.")
    outcome = Choice("How a round by points ended; `knock` if left out. A `misdeal` is `dead`.", OUTCOME_SPELLINGS)
    points_before_bonus = WholeNumber("The points to which the bonus and any doubling are added.", most=MOST_POINTS)
    final_points = WholeNumber("The points, entered as they are.", most=MOST_POINTS)
    first_upcard = first_upcard_field()
    dealer_name = Name("Who dealt, if not the player who was due to. The rotation goes on from there.")
    opponent_name = Name(
        "Who played against the knocker or winner. Among three players it overrides the rotation, and is required "
        "where the knocker or winner was due to sit out."
    )

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Round:
        return Round(**fields)


class _Scores(Several):
    def read_item(self, item: object) -> Any:
        return super().read_item(0 if item is None else item)  # Null is a column left blank.


class RoundRequest(TableRequest):
    """A round in one of six forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome` and
    `points_before_bonus`; `winner_name` and `final_points`; `scores`; an `outcome` of `dead` or `tie` alone; or
    `tables`."""

    tables = Several(Part(TableRequest), "The hands that two teams played at once.", most=MOST_TABLES)
    scores = _Scores(
        WholeNumber("A side's points.", most=MOST_POINTS),
        "A figure for each player or team, in their order. The one above 0 is that side's `final_points`, and with "
        "none the hand is dead.",
        most=3,
    )
    written_totals = Several(
        WholeNumber("A side's total.", most=HIGHEST_TOTAL),
        "The running totals that somebody wrote down after this round, in the same order. They are checked, and never "
        "used. Refused under `three_games`.",
        most=3,
    )


class TeamRequest(RequestSchema):
    """Players who share one line of the sheet."""

    name = Name("The team's name. Only a lone player may share it.", required=True)
    players = Several(
        Name("A player's name."), "In the order in which they pair off.", least=1, most=LARGEST_TEAM, required=True
    )

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Team:
        return Team(**fields)


class _Players(Several):
    """Required unless there are teams."""

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **options: Any) -> Any:
        if value is missing and "teams" not in data:
            raise self.make_error("required")
        return super().deserialize(value, attr, data, **options)


class _Rounds(Several):
    def within_limits(self, given: object) -> list[Any]:
        rounds = super().within_limits(given)
        limit_hands(count_hands(rounds))
        return rounds


class GameRequest(RequestSchema):
    """A score sheet, with `players` or with `teams`."""

    players = _Players(
        Name("A player's name."), "Two or three different names, unless there are `teams`.", least=2, most=3
    )
    teams = Several(Part(TeamRequest), "Two teams: of equal size, or one a lone player.", least=2, most=2)
    rounds = _Rounds(
        Part(RoundRequest),
        f"Every round so far, in order: {MOST_HANDS:,} at most when each table counts as one.",
        most=MOST_ROUNDS,
        required=True,
    )
    first_dealer_name = Name("Who dealt first; the first player or team if left out.")
    rules = rules_field()

    def as_object(self, given: object) -> dict[str, Any]:
        """An empty list of players or of teams counts as left out, if the other is there."""
        sheet = super().as_object(given)
        for empty, other in (("teams", "players"), ("players", "teams")):
            if sheet.get(empty) == [] and sheet.get(other):
                return sheet | {empty: None}
        return sheet


class TableRow(ReplySchema):
    outcome = one_of(ROUND_OUTCOMES, "How the table's hand ended.")
    winner_name = text("The team that won it; null if neither did.", null=True)
    points = number("What it is worth before netting, bonus and doubling included.")
    score = part(RoundScore, "The working of a table by cards or by count; otherwise null.", null=True)


class SheetRow(ReplySchema):
    outcome = one_of(
        (*ROUND_OUTCOMES, "net"),
        "How the round ended. One with tables is `net`; or `tie` if they cancel, and `dead` if all were dead.",
    )
    winner_name = text("The player or team that scored; null if nobody did.", null=True)
    points = number("What the round is worth, bonus and doubling included.")
    dealer_name = text("The player or team that dealt it.")
    idle_name = text("Which of three players sat it out; null on other sheets.", null=True)
    counted = flag("False for a round after the end of the game, which changes no total.")
    score = part(RoundScore, "The working of a round by cards or by count; otherwise null.", null=True)
    tables = parts(TableRow, "Each table of a round that has them; otherwise null.", null=True)


class PlayerTotal(ReplySchema):
    name = text("The player or team.")
    points = number("The rounds' points alone.")
    boxes = number("One for each round won, and any extra boxes.")
    box_bonus = number("What the boxes pay: at the end, or at once under `boxes_count_toward_target`.")
    game_bonus = number("The bonus for reaching the target.")
    shutout_bonus = number("All that a shutout added. Among three players it is 0, and the shutout is in `debts`.")
    total = number("The points and the three bonuses.")
    shutout_owed = number("What one of three players owes the winner for being shut out, beyond the totals; else 0.")


class Debt(ReplySchema):
    from_name = text("The person who owes.")
    to_name = text("The person who is owed.")
    points = number("How much; never 0.")


class Standing(ReplySchema):
    finished = flag("Whether somebody has reached the target.")
    winner_name = text("The player or team that reached it.", null=True)
    margin = number("The winner's total less the best of the others. Their boxes can make it negative.", null=True)
    players = parts(PlayerTotal, "Each player or team, in the order of the request.")
    running = fields.List(
        fields.List(fields.Integer()),
        required=True,
        metadata={"description": "After each round of the request, the scores that count toward the target."},
    )
    debts = parts(Debt, "Who owes whom for this game; empty until it is finished.")


class SheetWarning(ReplySchema):
    """An entry that is scored as given, but is probably a slip."""

    code = text(f"One of {', '.join(f'`{code}`' for code in WARNING_CODES)}. Later releases may add more.")
    round = number("The index of its round.")
    table = number("The index of its table; null where it is about a whole round.", null=True)
    detail = text("The warning as a sentence. Later releases may reword it.")


class GameReply(WithRules):
    finished = flag("Whether every game on the sheet is over.")
    next_dealer_name = text("The player or team that deals next; null once finished.", null=True)
    next_idle_name = text("Which of three players sits out next; null on other sheets, and once finished.", null=True)
    rounds = parts(SheetRow, "One row for each round of the request.")
    games = parts(Standing, "One game, or three under `three_games`.")
    warnings = parts(SheetWarning, "What the score keeper should look at again, in the order of the rounds.")
    explanation = sentences()
