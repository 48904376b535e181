"""Who is right about a round, and what would give the other number."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ginrummy.checking import Check
from ginrummy.deck import CardLike
from ginrummy.disputes.causes import (
    AS_DECLARED,
    CODES,
    COMMON_CAUSES,
    KNOCK_STOOD,
    RARE_CAUSES,
    Rescoring,
    pairs,
    singles,
)
from ginrummy.disputes.irregularities import Irregularity, with_custom
from ginrummy.disputes.mending import MendedRound, mend
from ginrummy.disputes.recount import Recount, starting_points
from ginrummy.disputes.slips import other_laydown
from ginrummy.errors import GinRummyError
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.points import Outcome, Role, Tally
from ginrummy.scoring.score import Score, read_declarations, write_up
from ginrummy.scoring.sides import DefenderLike, KnockerLike
from ginrummy.values import choose, name, whole_number
from ginrummy.words import result

MOST_CAUSES = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """What somebody says that the round came to. Only the parts given are checked; `by` is a label."""

    by: str | None = None
    outcome: Outcome | None = None
    winner: Role | None = None
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Cause:
    codes: tuple[str, ...]
    params: Mapping[str, object]
    explanation: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class JudgedClaim(Claim):
    verdict: Literal["correct", "incorrect", "depends"]
    causes: tuple[Cause, ...]


@dataclass(frozen=True, slots=True)
class DeclaredResult:
    """What an irregular round would have come to, had nobody challenged it."""

    outcome: Outcome
    winner: Role | None
    points: int


@dataclass(frozen=True, slots=True)
class Dispute:
    ruling: Score
    claims: tuple[JudgedClaim, ...]
    irregularities: tuple[Irregularity, ...] = ()
    as_declared: DeclaredResult | None = None


class CheckedDispute(NamedTuple):
    mended: MendedRound
    claims: list[Claim]


def dispute(
    knocker: KnockerLike,
    defender: DefenderLike,
    claims: Iterable[Claim | Mapping[str, object]] = (),
    *,
    rules: RulesLike = STANDARD,
    first_upcard: CardLike | None = None,
) -> Dispute:
    """Rule on a round, judge each claim, and find the slips or house rules that would give a wrong one.

    >>> settled = dispute(Knocker(deadwood=9), Defender(deadwood=5), [Claim(points=14)])
    >>> settled.ruling.points, settled.claims[0].verdict, settled.claims[0].causes[0].codes
    (29, 'incorrect', ('rule:undercut_bonus',))
    >>> dispute(Knocker(deadwood=12), Defender(deadwood=26)).irregularities[0].detail
    'The knocker has 12 deadwood, over the limit of 10, so nobody scores.'
    """
    return judge(
        check_dispute(
            Check(), knocker=knocker, defender=defender, claims=claims, rules=rules, first_upcard=first_upcard
        )
    )


def check_dispute(
    check: Check,
    *,
    knocker: object,
    defender: object,
    claims: object = (),
    rules: object = None,
    first_upcard: object = None,
) -> CheckedDispute:
    declared = read_declarations(check, read_rules(check, rules), knocker, defender, first_upcard, disputed=True)
    mended = check.read(mend, declared, ()) if declared else None
    given = check.items(claims, ("claims",), "claims")
    read = [_read_claim(check.within("claims", index), claim) for index, claim in enumerate(given)]
    try:
        return CheckedDispute(check.finish(mended), read)
    except GinRummyError as error:
        raise GinRummyError(*map(with_custom, error.faults)) from None


def _read_claim(check: Check, given: object) -> Claim:
    if (claim := check.part(Claim, given)) is None:
        return Claim()
    if claim.outcome is None and claim.winner is None and claim.points is None:
        check.refuse("missing_field", ("points",), "A claim needs at least one of outcome, winner and points.")
    return Claim(
        by=check.optional(name, claim.by, ("by",)),
        points=check.optional(whole_number, claim.points, ("points",)),
        outcome=check.optional(choose, claim.outcome, ("outcome",), get_args(Outcome)),
        winner=check.optional(choose, claim.winner, ("winner",), get_args(Role)),
    )


def judge(checked: CheckedDispute) -> Dispute:
    mended, claims = checked
    found = _causes([claim for claim in claims if not _fits(claim, mended.round.played.tally)], mended.recount)
    judged = (
        JudgedClaim(
            by=claim.by,
            outcome=claim.outcome,
            winner=claim.winner,
            points=claim.points,
            verdict="correct" if claim not in found else "depends" if _depends(claim, mended.recount) else "incorrect",
            causes=tuple(map(_cause, found.get(claim, ()))),
        )
        for claim in claims
    )
    return Dispute(
        ruling=write_up(mended.round),
        claims=tuple(judged),
        irregularities=mended.irregularities,
        as_declared=_unchallenged(mended.recount),
    )


def _unchallenged(count: Recount) -> DeclaredResult | None:
    for _, tally in singles([count], (AS_DECLARED, KNOCK_STOOD)):
        return DeclaredResult(outcome=tally.outcome, winner=tally.winner, points=tally.points)
    return None


def _causes(wrong: list[Claim], played: Recount) -> dict[Claim, list[Rescoring]]:
    """Single causes, and pairs where no common one fits alone. The other causes follow these, and displace none."""
    if not wrong:
        return {}
    counts = starting_points(played)
    common = list(singles(counts, (*COMMON_CAUSES, AS_DECLARED)))
    stood = list(singles(counts, (KNOCK_STOOD,)))
    found = _fitting(wrong, common)
    if unexplained := [claim for claim in wrong if not found[claim]]:
        found |= _fitting(unexplained, pairs(common))
    for claim, more in _fitting(wrong, [*singles(counts, RARE_CAUSES), *stood]).items():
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
