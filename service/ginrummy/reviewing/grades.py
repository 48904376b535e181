"""What a move's cost is called."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal, get_args

from ginrummy.advisor.options import Option
from ginrummy.deck import Card
from ginrummy.turns.moves import Seat

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# The least cost of an inaccuracy, a mistake and a blunder. The advisor's own noise lies well below the first.
POINT_THRESHOLDS = (1.0, 2.5, 6.0)
CHANCE_THRESHOLDS = (0.006, 0.015, 0.035)


@dataclass(frozen=True, slots=True)
class Decision:
    move: int
    player: Seat
    played: Option
    best: Option
    loss: float
    win_loss: float | None
    grade: Grade
    drawn: Card | None
    luck: float | None
    explanation: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlayerReview:
    loss: float
    luck: float
    mistakes: int


def grade_of(loss: float, win_loss: float | None) -> Grade:
    cost, thresholds = (loss, POINT_THRESHOLDS) if win_loss is None else (win_loss, CHANCE_THRESHOLDS)
    return GRADES[1 + bisect_right(thresholds, cost)] if cost else "best"


def is_mistake(grade: Grade) -> bool:
    return grade in ("mistake", "blunder")
