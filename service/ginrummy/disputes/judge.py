"""Who is right about a round, and what would give the other number."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, asdict, dataclass
from typing import Annotated

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import AtMost, Loose
from ginrummy.disputes.causes import AS_DECLARED, CAUSES, CODES, KNOCK_STOOD, Rescoring, pairs, singles
from ginrummy.disputes.claims import Cause, Claim, JudgedClaim, Names, verdict_on, verdict_on_claim
from ginrummy.disputes.irregularities import Irregularity, with_custom
from ginrummy.disputes.mending import MendedRound, mend
from ginrummy.disputes.recount import Recount, starting_points
from ginrummy.disputes.slips import other_laydown
from ginrummy.errors import GinRummyError
from ginrummy.scoring.points import Outcome, Role, Tally
from ginrummy.scoring.score import Score, ScoreRequest, check_declarations, write_up
from ginrummy.words import result

MOST_CAUSES = 5


@dataclass(frozen=True, slots=True)
class DeclaredResult:
    """What an irregular round would have come to, had nobody challenged it."""

    outcome: Annotated[Outcome, "How it would have ended."]
    winner: Annotated[Role | None, "Who would have scored."]
    points: Annotated[int, "What the winner would have scored."]


@dataclass(frozen=True, slots=True)
class Dispute:
    explanation: Annotated[tuple[str, ...], "The verdict, and then a sentence for each irregularity and each claim."]
    winner_name: Annotated[str | None, "Who scores, by name; null without the names, or if nobody does."]
    ruling: Annotated[Score, "The right score, with any irregular declaration mended."]
    claims: Annotated[tuple[JudgedClaim, ...], "Each claim, in order, with its verdict."]
    irregularities: Annotated[
        tuple[Irregularity, ...], "What was declared and does not stand. Empty for a regular round."
    ]
    as_declared: Annotated[
        DeclaredResult | None,
        "The score if the irregular melds, layoffs and counts had stood, or if there are none, the illegal knock. "
        "Null for a regular round, and where it would take cards that were not given.",
    ]


@dataclass
class DisputeRequest(ScoreRequest):
    claims: Annotated[
        Loose[Sequence[Claim]], "The claims to judge. If left out, the round is only ruled on.", AtMost(4)
    ] = ()
    _: KW_ONLY
    knocker_name: Annotated[str | None, "The knocker's name, for the verdict."] = None
    defender_name: Annotated[str | None, "The defender's name, for the verdict."] = None


@answers(DisputeRequest)
def dispute(request: DisputeRequest) -> Dispute:
    """Rule on a round, judge each claim, and find the slips or house rules that would give a wrong one.

    >>> settled = dispute(Knocker(deadwood=9), Defender(deadwood=5), [Claim(points=14)])
    >>> settled.ruling.points, settled.claims[0].verdict, settled.claims[0].causes[0].codes
    (29, 'incorrect', ('rule:undercut_bonus',))
    >>> dispute(Knocker(deadwood=12), Defender(deadwood=26)).irregularities[0].detail
    'The knocker has 12 deadwood, over the limit of 10, so nobody scores.'
    """
    mended, claims = _checked(request), request.claims
    found = _causes([claim for claim in claims if not _fits(claim, mended.round.played.tally)], mended.recount)
    judged = tuple(
        JudgedClaim(
            **asdict(claim),
            verdict="correct" if claim not in found else "depends" if _depends(claim, mended.recount) else "incorrect",
            causes=tuple(map(_cause, found.get(claim, ()))),
        )
        for claim in claims
    )
    ruling = write_up(mended.round)
    names: Names = {"knocker": request.knocker_name, "defender": request.defender_name}
    return Dispute(
        explanation=(
            verdict_on(ruling, names),
            *(irregularity.detail.partition(". ")[0].rstrip(".") + "." for irregularity in mended.irregularities),
            *(verdict_on_claim(claim, ruling, names) for claim in judged),
        ),
        winner_name=ruling.winner and names[ruling.winner],
        ruling=ruling,
        claims=judged,
        irregularities=mended.irregularities,
        as_declared=_unchallenged(mended.recount),
    )


def _checked(request: DisputeRequest) -> MendedRound:
    check = Check()
    declared = check_declarations(check, request, disputed=True)
    mended = declared and check.attempt(mend, declared)
    for index, claim in enumerate(request.claims):
        if claim.outcome is None and claim.winner is None and claim.points is None:
            detail = "A claim needs at least one of outcome, winner and points."
            check.refuse("missing_field", ("claims", index, "points"), detail)
    try:
        return check.finish(mended)
    except GinRummyError as error:
        raise GinRummyError(*map(with_custom, error.faults)) from None


def _unchallenged(count: Recount) -> DeclaredResult | None:
    for _, tally in singles([count], (AS_DECLARED, KNOCK_STOOD)):
        return DeclaredResult(outcome=tally.outcome, winner=tally.winner, points=tally.points)
    return None


def _causes(wrong: list[Claim], played: Recount) -> dict[Claim, list[Rescoring]]:
    """Single causes, and pairs where none fits alone. That an illegal knock stood is tried last."""
    if not wrong:
        return {}
    counts = starting_points(played)
    common = list(singles(counts, (*CAUSES, AS_DECLARED)))
    stood = list(singles(counts, (KNOCK_STOOD,)))
    found = _fitting(wrong, common)
    if unexplained := [claim for claim in wrong if not found[claim]]:
        found |= _fitting(unexplained, pairs(common))
    for claim, more in _fitting(wrong, stood).items():
        found[claim] += more
    if unexplained := [claim for claim in wrong if not found[claim]]:
        found |= _fitting(unexplained, pairs(stood))
    return {claim: _shortlist(causes) for claim, causes in found.items()}


def _shortlist(causes: list[Rescoring]) -> list[Rescoring]:
    """What the players themselves declared is the likeliest cause, so it keeps a place though it is listed late."""
    declared = [cause for cause in causes[MOST_CAUSES:] if AS_DECLARED.code in cause.codes][:1]
    return causes[: MOST_CAUSES - len(declared)] + declared


def _fits(claim: Claim, tally: Tally) -> bool:
    return (
        claim.points in (None, tally.points)
        and claim.winner in (None, tally.winner)
        and claim.outcome in (None, tally.outcome)
    )


def _fitting(claims: list[Claim], rescorings: Iterable[Rescoring]) -> dict[Claim, list[Rescoring]]:
    """For each claim, the first rescoring of each cause or pair that gives it."""
    found: list[dict[tuple[str, ...], Rescoring]] = [{} for _ in claims]
    for rescoring in rescorings:
        for claim, by_codes in zip(claims, found, strict=True):
            if _fits(claim, rescoring.tally):
                by_codes.setdefault(rescoring.codes, rescoring)
    return {claim: sorted(by_codes.values(), key=_listed_order) for claim, by_codes in zip(claims, found, strict=True)}


def _listed_order(rescoring: Rescoring) -> list[int]:
    return [len(rescoring.codes), *map(CODES.index, rescoring.codes)]


def _depends(claim: Claim, count: Recount) -> bool:
    return count.knocker.melds is None and any(
        slip.recount.knocker_deadwood == count.knocker_deadwood and _fits(claim, slip.recount.tally())
        for slip in other_laydown(count)
    )


def _cause(rescoring: Rescoring) -> Cause:
    params: dict[str, object] = {}
    for _, slip in rescoring.steps:
        for key, value in slip.params.items():
            earlier = params.get(key)  # The same slip, made twice.
            params[key] = earlier + value if isinstance(earlier, list) and isinstance(value, list) else value
    clauses = ", and if ".join(slip.clause for _, slip in rescoring.steps)
    tally = rescoring.tally
    sentences = (
        f"That is the score if {clauses}.",
        f"It would be {result(tally.outcome, tally.winner, tally.points)}.",
    )
    return Cause(rescoring.codes, params, sentences)
