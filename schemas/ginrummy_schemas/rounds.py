"""Scoring a round, and settling a dispute about it."""

from typing import Any, get_args

from marshmallow import post_load

from ginrummy.disputes.causes import CODES
from ginrummy.disputes.irregularities import IrregularityCode
from ginrummy.disputes.judge import Claim
from ginrummy.scoring.points import Outcome, Role
from ginrummy.values import MOST_POINTS
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import ReplySchema, facts, number, one_of, part, parts, sentences, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Choice, Name, Part, Several, WholeNumber
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import Defender, DefenderRequest, Knocker, KnockerRequest

OUTCOMES: tuple[str, ...] = get_args(Outcome)
_ROLES = get_args(Role)


class ScoreRequest(RequestSchema):
    knocker = Part(KnockerRequest, "The player who went out.", required=True)
    defender = Part(DefenderRequest, "The other player.", required=True)
    first_upcard = first_upcard_field()
    rules = rules_field()


class ClaimRequest(RequestSchema):
    """What somebody says that the round came to: at least one of `outcome`, `winner` and `points`."""

    by = Name("A label, such as the name of the player who says so.")
    outcome = Choice("The outcome claimed.", OUTCOMES)
    winner = Choice("The winner claimed.", _ROLES)
    points = WholeNumber("The points claimed.", most=MOST_POINTS)

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Claim:
        return Claim(**fields)


class DisputeRequest(ScoreRequest):
    claims = Several(Part(ClaimRequest), "The claims to judge. If left out, the round is only ruled on.", most=4)


class Breakdown(ReplySchema):
    """points = (difference + bonus) × multiplier"""

    difference = number("The gap between the two counts of deadwood; 0 when nobody scores.")
    bonus = number("The bonus for the outcome: gin, big gin, an undercut or a knock.")
    multiplier = number("2 when a spade first upcard doubles the round; otherwise 1.")


class Result(ReplySchema):
    """One way for a round to come out."""

    outcome = one_of(OUTCOMES, "How the round ended. An illegal knock is a ruling, not an error.")
    winner = one_of(_ROLES, "Who scores; null on a tie or an illegal knock.", null=True)
    points = number("What the winner scores.")
    knocker = part(Knocker, "The knocker's play.")
    defender = part(Defender, "The defender's play.")


class RoundScore(Result):
    """A round's result, with its working."""

    breakdown = part(Breakdown, "The parts of `points`.")
    knock_limit = number("The most deadwood that may knock in this round.")
    assumed = texts("Which of `knocker.discard`, `knocker.melds`, `defender.melds`, `defender.layoffs` were assumed.")
    explanation = sentences()


class Score(RoundScore):
    """A round's result, with its working and what better play would have changed."""

    best_defense = part(Result, "The result under the best defense, if the declared one left more deadwood.", null=True)
    other_laydowns = parts(
        Result,
        "Up to five results of the knocker's other legal lay-downs, under the best defense: those with the same "
        "deadwood and another result, and those that score better for the knocker. The knocker's best comes first.",
    )


class ScoreReply(WithRules, Score):
    pass


class Cause(ReplySchema):
    """A slip or a house rule, or a pair of them, that would give a claim."""

    codes = texts(f"One or two of {', '.join(f'`{code}`' for code in CODES)}. Later releases may add more.")
    params = facts("The cards and values that the explanation names.")
    explanation = sentences()


class JudgedClaim(ReplySchema):
    by = text("The label, as sent.", null=True)
    outcome = one_of(OUTCOMES, "The outcome claimed.", null=True)
    winner = one_of(_ROLES, "The winner claimed.", null=True)
    points = number("The points claimed.", null=True)
    verdict = one_of(
        ("correct", "incorrect", "depends"),
        "`depends` means that the knocker's melds were assumed, and another lay-down as good gives the claim.",
    )
    causes = parts(
        Cause, "Up to five things that would give a wrong claim. Pairs appear only if no common cause fits alone."
    )


class Irregularity(ReplySchema):
    """Something declared that does not stand."""

    code = text(f"One of {', '.join(f'`{code}`' for code in get_args(IrregularityCode))}. Later releases may add more.")
    side = one_of(_ROLES, "Whose declaration it was.")
    cards = texts("The false meld or the layoff; for a miscount or an illegal knock, the cards that are unmatched.")
    detail = text("What was wrong, as a sentence. Later releases may reword it.")
    remedy = text("What tables usually do next, which never changes the points; null if the ruling is all.", null=True)


class DeclaredResult(ReplySchema):
    """What an irregular round would have come to, had nobody challenged it."""

    outcome = one_of(OUTCOMES, "How it would have ended.")
    winner = one_of(_ROLES, "Who would have scored.", null=True)
    points = number("What the winner would have scored.")


class DisputeReply(WithRules):
    ruling = part(Score, "The right score, with any irregular declaration mended.")
    irregularities = parts(Irregularity, "What was declared and does not stand. Empty for a regular round.")
    as_declared = part(
        DeclaredResult,
        "The score if the irregular melds, layoffs and counts had stood, or if there are none, the illegal knock. "
        "Null for a regular round, and where it would take cards that were not given.",
        null=True,
    )
    claims = parts(JudgedClaim, "Each claim, in order, with its verdict.")
