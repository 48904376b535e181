"""What a move costs against the best one, and what that is called. Advice and reviews share it."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.explain.advice import reasons_against
from ginrummy.advisor.explain.phrases import capitalized, doing
from ginrummy.advisor.options import option_for, shown_points
from ginrummy.words import rounded

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# The least cost, in points, of an inaccuracy, a mistake and a blunder. benchmarks/arena/review.py plays them out.
MARKS = (1.0, 2.5, 6.0)
_LEAST_WIN_LOSS_SHOWN = 0.001
GradeOfMove = Annotated[
    Grade,
    f"An inaccuracy, a mistake and a blunder start at a `loss` of {MARKS[0]:g}, {MARKS[1]:g} and {MARKS[2]:g}. With "
    "the scores, `win_loss` is rescaled to points and graded by the same marks.",
]


@dataclass(frozen=True, slots=True)
class Comparison:
    """A move against the best one. The `explanation` is empty for the grades `best` and `good`."""

    loss: Annotated[float, "The best move's `expected_points` less this move's, and never below 0."]
    win_loss: Annotated[float | None, "The same in `win_chance`; null without the scores."]
    grade: GradeOfMove
    explanation: Annotated[
        tuple[str, ...], "Why the best move is better; empty for `best` and `good`. Later releases may reword it."
    ]


def compare(evaluation: Evaluation, move: MoveValue) -> Comparison:
    loss, win_loss = _losses(evaluation, move)
    passes_up_the_game = evaluation.best.win_chance == 1 and move.win_chance != 1
    grade = "blunder" if passes_up_the_game else grade_of(cost_of(evaluation, move))
    if grade in ("best", "good"):
        return Comparison(loss, win_loss, grade, ())
    best = evaluation.best
    verdict = f"{capitalized(doing(best, move))} is better than {doing(move, best)}{margin(evaluation, move)}."
    reasons = (reason.sentence() for reason in reasons_against(evaluation, move))
    return Comparison(loss, win_loss, grade, (verdict, *reasons))


def cost_of(evaluation: Evaluation, move: MoveValue) -> float:
    """The loss in points. With the scores, it is the loss in the chance to win, rescaled to points."""
    loss, win_loss = _losses(evaluation, move)
    return loss if win_loss is None else max(0.0, shown_points(evaluation.best.utility - move.utility))


def grade_of(cost: float) -> Grade:
    return GRADES[1 + bisect_right(MARKS, cost)] if cost else "best"


def is_mistake(grade: Grade) -> bool:
    return grade in ("mistake", "blunder")


def margin(evaluation: Evaluation, move: MoveValue) -> str:
    """The end of a sentence that says the best move is better than this one."""
    loss, win_loss = _losses(evaluation, move)
    if win_loss is None:
        return f", by about {rounded(loss)} points"
    if win_loss >= _LEAST_WIN_LOSS_SHOWN:
        return f", by about {rounded(100 * win_loss)} percentage points in the chance to win the game"
    if evaluation.best.win_chance == 1:
        return ""
    return f", by the equivalent of about {rounded(cost_of(evaluation, move))} points at this score"


def _losses(evaluation: Evaluation, move: MoveValue) -> tuple[float, float | None]:
    """In points and in the chance to win: differences of the figures as they are shown, so that a reply adds up."""
    best, other = option_for(evaluation, evaluation.best), option_for(evaluation, move)
    loss = max(0.0, shown_points(best.expected_points - other.expected_points))
    if best.win_chance is None or other.win_chance is None:
        return loss, None
    return loss, max(0.0, round(best.win_chance - other.win_chance, 4))
