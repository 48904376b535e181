"""Grading every move of a round on what its player could see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ginrummy.advisor.advice import evaluate, luck_of
from ginrummy.advisor.evaluation import Evaluation
from ginrummy.advisor.options import option_for
from ginrummy.checking import Check
from ginrummy.deck import CardLike, CardsLike
from ginrummy.reviewing.explain import explain_decision, explain_review
from ginrummy.reviewing.grades import Decision, PlayerReview, grade_of, is_mistake
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.sides import DefenderLike
from ginrummy.turns.moves import MoveLike, PastMove, Seat
from ginrummy.turns.replay import Record, Violation, final_score, outcome_of, read_record, referee
from ginrummy.turns.scores import Scores, read_scores


@dataclass(frozen=True, slots=True)
class Review:
    violation: Violation | None
    outcome: RoundOutcome | None
    decisions: tuple[Decision, ...]
    dealer: PlayerReview
    non_dealer: PlayerReview
    explanation: tuple[str, ...]


class CheckedReview(NamedTuple):
    record: Record
    scores: Scores


def review(
    *,
    dealer_hand: CardsLike,
    non_dealer_hand: CardsLike,
    first_upcard: CardLike | None = None,
    moves: Iterable[MoveLike],
    stock: CardsLike | None = None,
    defender: DefenderLike | None = None,
    dealer_score: int | None = None,
    non_dealer_score: int | None = None,
    rules: RulesLike = STANDARD,
) -> Review:
    """Grade the moves up to the first illegal one, and tell luck from error. The figures are estimates.

    >>> reviewed = review(
    ...     dealer_hand="5H 6H JH QC QD QS 3D 4D 9S 10S",
    ...     non_dealer_hand="7H 8H 9H 10H KC KD KS AS 2C 5C",
    ...     first_upcard="AC",
    ...     moves=[Move("take"), Move("discard", "8H")],
    ... )
    >>> reviewed.decisions[1].grade, reviewed.decisions[1].best.action
    ('blunder', 'knock')
    """
    dealt = {
        "dealer_hand": dealer_hand,
        "non_dealer_hand": non_dealer_hand,
        "first_upcard": first_upcard,
        "stock": stock,
    }
    scores = {"dealer_score": dealer_score, "non_dealer_score": non_dealer_score}
    return grade_round(check_review(Check(), moves=moves, defender=defender, rules=rules, **dealt, **scores))


def check_review(
    check: Check, *, dealer_score: object = None, non_dealer_score: object = None, rules: object = None, **round_: Any
) -> CheckedReview:
    rules = read_rules(check, rules)
    record = read_record(check, rules, **round_)
    scores = Scores(*read_scores(check, rules, dealer_score=dealer_score, non_dealer_score=non_dealer_score))
    return CheckedReview(check.finish(record), scores)


def grade_round(checked: CheckedReview) -> Review:
    record, scores = checked
    states, violation = referee(record)
    last = states[-1]
    scored = final_score(last, record.defender)
    positions = [state.position(*scores.seen_by(state.turn)) for state in states[:-1]]
    drawn = {index: move.card for index, move in enumerate(last.history) if move.action == "draw" and move.card}
    luck = dict(zip(drawn, luck_of([(positions[index], card) for index, card in drawn.items()]), strict=True))
    decisions = tuple(
        _decision(index, last.history[index], evaluation, luck.get(index))
        for index, evaluation in enumerate(evaluate(positions))
    )
    players: dict[Seat, PlayerReview] = {seat: _totals(seat, decisions) for seat in ("non_dealer", "dealer")}
    explanation = explain_review(last, scored, violation, decisions, players)
    return Review(violation, outcome_of(last, scored), decisions, players["dealer"], players["non_dealer"], explanation)


def _decision(index: int, move: PastMove, evaluation: Evaluation, luck: float | None) -> Decision:
    best, played = evaluation.moves[0], evaluation.move(move.action, move.card)
    loss, win_loss = max(0.0, round(best.expected_points - played.expected_points, 2)), None
    if best.win_chance is not None and played.win_chance is not None:
        win_loss = max(0.0, round(best.win_chance - played.win_chance, 4))
    grade = grade_of(loss, win_loss)
    explanation = () if grade in ("best", "good") else explain_decision(evaluation, played, loss, win_loss)
    drawn = move.card if move.action == "draw" else None
    return Decision(
        index,
        move.player,
        option_for(evaluation, played),
        option_for(evaluation, best),
        loss,
        win_loss,
        grade,
        drawn,
        luck,
        explanation,
    )


def _totals(seat: Seat, decisions: tuple[Decision, ...]) -> PlayerReview:
    own = [decision for decision in decisions if decision.player == seat]
    return PlayerReview(
        loss=round(sum((decision.loss for decision in own), 0.0), 2),
        luck=round(sum((decision.luck or 0.0 for decision in own), 0.0), 2),
        mistakes=sum(is_mistake(decision.grade) for decision in own),
    )
