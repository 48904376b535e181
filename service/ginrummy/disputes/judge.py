"""Who is right about a round, and what would give the other number."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from ginrummy.deck import CardLike, CardsLike
from ginrummy.disputes.causes import CODES, Rescoring, pairs, singles
from ginrummy.disputes.recount import Recount, true_recounts
from ginrummy.disputes.slips import other_laydown
from ginrummy.errors import Fault, GinRummyError, under
from ginrummy.pacing import paced
from ginrummy.ranges import whole_number_faults
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.rules.round_rules import Outcome, Role, Tally
from ginrummy.scoring.declared import read_round
from ginrummy.scoring.score import Score, write_up
from ginrummy.scoring.showdown import play_out
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.values import not_a_choice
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
class Dispute:
    ruling: Score
    claims: tuple[JudgedClaim, ...]


def dispute(
    knocker: Knocker | CardsLike,
    defender: Defender | CardsLike,
    claims: Iterable[Claim],
    *,
    rules: Rules | str = STANDARD,
    first_upcard: CardLike | None = None,
) -> Dispute:
    """Rule on a round, judge each claim, and find the slips or house rules that would give a wrong one.

    >>> settled = dispute(Knocker(deadwood=9), Defender(deadwood=5), [Claim(points=14)])
    >>> settled.ruling.points, settled.claims[0].verdict, settled.claims[0].causes[0].codes
    (29, 'incorrect', ('rule:undercut_bonus',))
    """
    claims = list(claims)
    faults = [fault for index, claim in enumerate(claims) for fault in under(("claims", index), _claim_faults(claim))]
    try:
        table, knocking, defending = read_round(knocker, defender, read_rules(rules), first_upcard)
        played = play_out(table, knocking, defending)
    except GinRummyError as error:
        raise GinRummyError(*error.faults, *faults) from None
    if faults:
        raise GinRummyError(*faults)

    counts = true_recounts(table, knocking, defending, played)
    wrong = [claim for claim in claims if not _fits(claim, played.tally)]
    alone = list(paced(singles(counts))) if wrong else []
    found = _fitting(wrong, alone)
    if unexplained := [claim for claim in wrong if not found[claim]]:
        found |= _fitting(unexplained, paced(pairs(alone)))
    judged = (
        JudgedClaim(
            by=claim.by,
            outcome=claim.outcome,
            winner=claim.winner,
            points=claim.points,
            verdict="correct" if claim not in found else "depends" if _depends(claim, counts[0]) else "incorrect",
            causes=tuple(map(_cause, found.get(claim, ()))),
        )
        for claim in claims
    )
    return Dispute(write_up(table, knocking, defending, played), tuple(judged))


def _claim_faults(claim: Claim) -> list[Fault]:
    if claim.outcome is None and claim.winner is None and claim.points is None:
        return [Fault("missing_field", ("points",), "A claim needs at least one of outcome, winner and points.")]
    faults = [] if claim.points is None else whole_number_faults(claim.points, 0, None, ("points",))
    for name, given, choices in (
        ("outcome", claim.outcome, get_args(Outcome)),
        ("winner", claim.winner, get_args(Role)),
    ):
        if given is not None and given not in choices:
            faults.append(not_a_choice(given, choices, (name,)))
    return faults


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
    return {
        claim: sorted(by_codes.values(), key=_listed_order)[:MOST_CAUSES]
        for claim, by_codes in zip(claims, found, strict=True)
    }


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
        for name, value in slip.params.items():
            earlier = params.get(name)  # The same slip, made twice.
            params[name] = earlier + value if isinstance(earlier, list) and isinstance(value, list) else value
    clauses = ", and if ".join(slip.clause for _, slip in rescoring.steps)
    tally = rescoring.tally
    sentences = (
        f"That is the score if {clauses}.",
        f"It would be {result(tally.outcome, tally.winner, tally.points)}.",
    )
    return Cause(rescoring.codes, params, sentences)
