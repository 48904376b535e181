"""Who is right about a round, and what would give the other number."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ginrummy.checking import Check
from ginrummy.deck import CardLike
from ginrummy.disputes.causes import CODES, COMMON_CAUSES, RARE_CAUSES, Rescoring, pairs, singles
from ginrummy.disputes.recount import Recount, true_recounts
from ginrummy.disputes.slips import other_laydown
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.points import Outcome, Role, Tally
from ginrummy.scoring.score import CheckedRound, Score, read_round, write_up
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
class Dispute:
    ruling: Score
    claims: tuple[JudgedClaim, ...]


class CheckedDispute(NamedTuple):
    round: CheckedRound
    claims: list[Claim]


def dispute(
    knocker: KnockerLike,
    defender: DefenderLike,
    claims: Iterable[Claim | Mapping[str, object]],
    *,
    rules: RulesLike = STANDARD,
    first_upcard: CardLike | None = None,
) -> Dispute:
    """Rule on a round, judge each claim, and find the slips or house rules that would give a wrong one.

    >>> settled = dispute(Knocker(deadwood=9), Defender(deadwood=5), [Claim(points=14)])
    >>> settled.ruling.points, settled.claims[0].verdict, settled.claims[0].causes[0].codes
    (29, 'incorrect', ('rule:undercut_bonus',))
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
    claims: object,
    rules: object = None,
    first_upcard: object = None,
) -> CheckedDispute:
    checked = read_round(check, read_rules(check, rules), knocker, defender, first_upcard)
    given = check.items(claims, ("claims",), "claims")
    read = [_read_claim(check.within("claims", index), claim) for index, claim in enumerate(given)]
    return CheckedDispute(check.finish(checked), read)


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
    claims, counts = checked.claims, true_recounts(*checked.round)
    found = _causes([claim for claim in claims if not _fits(claim, checked.round.played.tally)], counts)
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
    return Dispute(write_up(checked.round), tuple(judged))


def _causes(wrong: list[Claim], counts: list[Recount]) -> dict[Claim, list[Rescoring]]:
    """Single causes, and pairs where no single one fits. A rare cause only follows these, and displaces none."""
    if not wrong:
        return {}
    common, rare = list(singles(counts, COMMON_CAUSES)), list(singles(counts, RARE_CAUSES))
    found = _fitting(wrong, common)
    if unexplained := [claim for claim in wrong if not found[claim]]:
        found |= _fitting(unexplained, pairs(common))
    for claim, more in _fitting(wrong, rare).items():
        found[claim] = [*found[claim], *more][:MOST_CAUSES]
    return found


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
