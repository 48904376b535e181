"""What somebody says that a round came to, and the verdict on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from ginrummy.declaring import Between, Sentences, one_of_codes
from ginrummy.disputes.causes import CODES
from ginrummy.scoring.points import Outcome, Role
from ginrummy.scoring.score import Score
from ginrummy.values import MOST_POINTS, is_number
from ginrummy.words import amount

Names = Mapping[Role, str | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """What somebody says that the round came to: any of `outcome`, `winner` and `points`, or the points alone."""

    by: Annotated[str | None, "A label, such as the name of the player who says so."] = None
    outcome: Annotated[Outcome | None, "The outcome claimed."] = None
    winner: Annotated[Role | None, "The winner claimed."] = None
    points: Annotated[int | None, "The points claimed.", Between(0, MOST_POINTS)] = None

    @staticmethod
    def in_full(given: object) -> object:
        """As text, it may also be "defender:18"."""
        if isinstance(given, str) and ":" in given:
            return dict(zip(("winner", "points"), given.split(":", 1), strict=True))
        return {"points": given} if is_number(given) else given


@dataclass(frozen=True, slots=True)
class Cause:
    """A slip or a house rule, or a pair of them, that would give a claim."""

    codes: Annotated[tuple[str, ...], f"The cause, or the two. {one_of_codes(CODES)}"]
    params: Annotated[Mapping[str, object], "The cards and values that the explanation names."]
    explanation: Sentences


@dataclass(frozen=True, slots=True, kw_only=True)
class JudgedClaim(Claim):
    verdict: Annotated[
        Literal["correct", "incorrect", "depends"],
        "`depends` means that the knocker's melds were assumed, and another lay-down as good gives the claim.",
    ]
    causes: Annotated[
        tuple[Cause, ...], "Up to five things that would give a wrong claim. Pairs appear only if no cause fits alone."
    ]


def verdict_on(ruling: Score, names: Names) -> str:
    """A name may be "You" or "The Smiths", so the verb is in the past."""
    knocker, defender = ruling.knocker.deadwood, ruling.defender.deadwood
    if ruling.winner is None:
        why = f"both have {knocker} deadwood" if ruling.outcome == "tie" else f"the knock with {knocker} is illegal"
        return f"Nobody scores: {why}."
    how = {"knock": "a knock", "undercut": "an undercut"}.get(ruling.outcome, ruling.outcome.replace("_", " "))
    who = f"{name} scored" if (name := names[ruling.winner]) else f"The {ruling.winner} scores"
    return f"{who} {amount(ruling.points, 'point')} for {how}, with deadwood of {knocker} against {defender}."


def verdict_on_claim(claim: JudgedClaim, ruling: Score, names: Names) -> str:
    parts = [
        claim.outcome and claim.outcome.replace("_", " "),
        None if claim.points is None else amount(claim.points, "point"),
        claim.winner and f"for {names[claim.winner] or f'the {claim.winner}'}",
    ]
    said = f"The claim {f'by {claim.by} ' if claim.by else ''}({', '.join(filter(None, parts))})"
    if claim.verdict == "correct":
        return f"{said} is right."
    verdict = "depends on the knocker's melds" if claim.verdict == "depends" else "is wrong"
    if claim.causes:
        return f"{said} {verdict}: {claim.causes[0].explanation[0].replace('That', 'that', 1)}"
    if claim.points == ruling.points and claim.winner not in (None, ruling.winner):
        return f"{said} {verdict}: those points go to the other player."
    return f"{said} {verdict}, and no common slip or house rule gives it."
