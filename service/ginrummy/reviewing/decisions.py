"""Each move of a round as it is judged, and a player's totals."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Literal, NamedTuple

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.grades import GradeOfMove, compare, cost_of, is_mistake
from ginrummy.advisor.options import Option, option_for, shown_points
from ginrummy.deck.card import Card
from ginrummy.turns.moves import GOING_OUT, PastMove, Seat
from ginrummy.turns.position import SeenPosition

Kind = Literal["draw", "discard", "knock"]


@dataclass(frozen=True, slots=True)
class Decision:
    """One move, judged on what its player could see. Its figures are estimates."""

    move: Annotated[int, "The move's index."]
    player: Annotated[Seat, "Who made it."]
    played: Annotated[Option, "The move made."]
    best: Annotated[Option, "The move that `/v1/advice` lists first."]
    loss: Annotated[float, "`best` less `played` in expected points, and never below 0."]
    win_loss: Annotated[float | None, "The same in `win_chance`; null without the scores."]
    grade: GradeOfMove
    drawn: Annotated[Card | None, "For a draw from the stock, the card that came."]
    luck: Annotated[float | None, "For a draw from the stock, that card's worth in points against the average one."]
    explanation: Annotated[
        tuple[str, ...], "Why the best move is better; empty for `best` and `good`. Later releases may reword it."
    ]
    position: Annotated[SeenPosition, "What the player knew before the move."]


@dataclass(frozen=True, slots=True)
class LossByKind:
    """The first three add up to the player's `loss`. `layoff` is exact, and is no part of that."""

    draw: Annotated[float, "In choosing whether to take the face-up card."]
    discard: Annotated[float, "In choosing a discard."]
    knock: Annotated[float, "In going out, or in playing on where going out was best."]
    layoff: Annotated[
        int, "What the declared `defender` play cost against the best one. It is exact, and no part of `loss`."
    ]


@dataclass(frozen=True, slots=True)
class PlayerReview:
    loss: Annotated[float, "The sum of the player's `loss`: an estimate of the points given up by error."]
    luck: Annotated[float, "The sum of the player's `luck`: an estimate of the points that the stock gave or withheld."]
    mistakes: Annotated[int, "How many moves were mistakes or blunders."]
    choices: Annotated[int, "How many moves had a real alternative."]
    loss_by_kind: Annotated[LossByKind, "Where the points were given up."]


class Judged(NamedTuple):
    """A decision, with the unrounded figures behind it."""

    decision: Decision
    evaluation: Evaluation
    played: MoveValue

    @property
    def cost(self) -> float:
        return cost_of(self.evaluation, self.played)

    @property
    def kind(self) -> Kind:
        if self.evaluation.position.phase != "discard":
            return "draw"
        return "knock" if self.played.action in GOING_OUT or self.evaluation.best.action in GOING_OUT else "discard"

    @property
    def was_a_choice(self) -> bool:
        """False for a forced move, and where every move comes to the same, as the last discard of a dead hand does."""
        return len({(move.utility, move.expected_points) for move in self.evaluation.moves}) > 1


def judge(index: int, move: PastMove, evaluation: Evaluation, luck: float | None) -> Judged:
    played = evaluation.move(move.action, move.card)
    decision = Decision(
        move=index,
        player=move.player,
        played=option_for(evaluation, played),
        best=option_for(evaluation, evaluation.best),
        drawn=move.card if move.action == "draw" else None,
        luck=luck,
        position=evaluation.position.written_out(),
        **asdict(compare(evaluation, played)),
    )
    return Judged(decision, evaluation, played)


def totals(moves: Sequence[Judged], layoff_loss: int) -> PlayerReview:
    """Of one player's moves."""

    def loss(*kinds: Kind) -> float:
        return shown_points(sum(each.decision.loss for each in moves if each.kind in kinds))

    return PlayerReview(
        loss=loss("draw", "discard", "knock"),
        luck=shown_points(sum(each.decision.luck or 0 for each in moves)),
        mistakes=sum(is_mistake(each.decision.grade) for each in moves),
        choices=sum(each.was_a_choice for each in moves),
        loss_by_kind=LossByKind(draw=loss("draw"), discard=loss("discard"), knock=loss("knock"), layoff=layoff_loss),
    )
