"""What to do in a position, and why. numpy is imported only when a position is first weighed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ginrummy.advisor import grades
from ginrummy.advisor.evaluation import Evaluation, place_of
from ginrummy.advisor.explain.advice import explain_advice
from ginrummy.advisor.grades import Comparison
from ginrummy.advisor.levels import Level, move_at
from ginrummy.advisor.options import Option, option_for, shown_chance
from ginrummy.advisor.request import AdviceRequest, checked_position
from ginrummy.advisor.seen import unseen_in
from ginrummy.asking import answers
from ginrummy.deck.card import Card, cards_in
from ginrummy.turns.moves import LegalMove
from ginrummy.turns.position import Position

_LIKELY_CARDS = 10


@dataclass(frozen=True, slots=True)
class LikelyCard:
    card: Annotated[Card, "A card that the player has not seen."]
    chance: Annotated[float, "An estimate of the chance that the opponent holds it."]


@dataclass(frozen=True, slots=True)
class Opponent:
    expected_deadwood: Annotated[float, "An estimate of the opponent's deadwood now."]
    likely_cards: Annotated[tuple[LikelyCard, ...], "The ten unseen cards that they most likely hold, likeliest first."]


@dataclass(frozen=True, slots=True)
class Advice:
    move: Annotated[
        LegalMove, "What the level plays, valid as a move of `/v1/replay`. `expert` plays the first option."
    ]
    options: Annotated[
        tuple[Option, ...], "Every legal move, best first: by `win_chance` if given, and then by `expected_points`."
    ]
    opponent: Annotated[Opponent, "What the opponent's play suggests."]
    explanation: Annotated[
        tuple[str, ...],
        "The best move, then the one or two reasons that decide it, and then details. Later releases may reword them.",
    ]
    comparison: Annotated[Comparison | None, "The move in `compare`, graded as in a review; null without it."]


@answers(AdviceRequest)
def advice(request: AdviceRequest) -> Advice:
    """Weigh every legal move, given only what one player can see. The figures are estimates.

    `compare` is a move that the player had in mind. It is graded as a review would grade it.

    >>> best = advice("2c 3c 4c 7d 7h 7s qs js qh 9d as").options[0]
    >>> best.action, best.card, str(best.outs)
    ('discard', '9D', 'QC QD 10S KS')
    """
    [evaluation] = evaluate([checked_position(request)])
    unseen = [
        LikelyCard(card, shown_chance(evaluation.opponent.held[place_of(card)]))
        for card in cards_in(unseen_in(evaluation.position))
    ]
    unseen.sort(key=lambda likely: -likely.chance)
    opponent = Opponent(round(evaluation.opponent.deadwood, 1), tuple(unseen[:_LIKELY_CARDS]))
    options = tuple(option_for(evaluation, move) for move in evaluation.moves)
    in_mind = evaluation.move(request.compare.action, request.compare.card) if request.compare else None
    return Advice(
        move=move_at(evaluation, request.level),
        options=options,
        opponent=opponent,
        explanation=explain_advice(evaluation),
        comparison=grades.compare(evaluation, in_mind) if in_mind else None,
    )


def choose_move(position: Position, level: Level) -> LegalMove:
    return move_at(evaluate([position])[0], level)


def evaluate(positions: Sequence[Position]) -> list[Evaluation]:
    """Many at once cost far less than one at a time, and each gets the same answer either way."""
    from ginrummy.advisor.evaluate import evaluate

    return evaluate(positions)


def luck_of(draws: Sequence[tuple[Position, Card]]) -> list[float]:
    """For each position before a draw from the stock, what the card that came was worth against the average one."""
    from ginrummy.advisor import luck

    return luck.luck_of(draws)
