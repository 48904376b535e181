"""What to do in a position, and why. numpy is imported only when a position is first weighed."""

from collections.abc import Sequence
from dataclasses import dataclass

from ginrummy.advisor import grades
from ginrummy.advisor.evaluation import Evaluation, place_of
from ginrummy.advisor.explain.advice import explain_advice
from ginrummy.advisor.grades import Comparison
from ginrummy.advisor.levels import Level, move_at
from ginrummy.advisor.options import AdvisedMove, Option, option_for, shown_chance
from ginrummy.advisor.request import CheckedAdvice, check_advice
from ginrummy.advisor.seen import unseen_in
from ginrummy.checking import Check
from ginrummy.deck import Card, CardLike, CardsLike, cards_in
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.turns.moves import MoveLike, Phase
from ginrummy.turns.position import Position

_LIKELY_CARDS = 10


@dataclass(frozen=True, slots=True)
class LikelyCard:
    card: Card
    chance: float


@dataclass(frozen=True, slots=True)
class Opponent:
    expected_deadwood: float
    likely_cards: tuple[LikelyCard, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    move: AdvisedMove
    options: tuple[Option, ...]
    opponent: Opponent
    explanation: tuple[str, ...]
    comparison: Comparison | None = None


def advice(
    hand: CardsLike,
    *,
    discard_pile: CardsLike = (),
    opponent_known: CardsLike = (),
    opponent_discards: CardsLike = (),
    taken: CardLike | None = None,
    stock_count: int | None = None,
    phase: Phase | None = None,
    may_take: bool = True,
    is_dealer: bool = False,
    opponent_threw_back: bool = False,
    my_score: int | None = None,
    opponent_score: int | None = None,
    level: Level = "expert",
    first_upcard: CardLike | None = None,
    rules: RulesLike = STANDARD,
    compare: MoveLike | None = None,
) -> Advice:
    """Weigh every legal move, given only what one player can see. The figures are estimates.

    `compare` is a move that the player had in mind. It is graded as a review would grade it.

    >>> best = advice("2c 3c 4c 7d 7h 7s qs js qh 9d as").options[0]
    >>> best.action, best.card, str(best.outs)
    ('discard', '9D', 'QC QD 10S KS')
    """
    checked = check_advice(
        Check(),
        hand=hand,
        discard_pile=discard_pile,
        opponent_known=opponent_known,
        opponent_discards=opponent_discards,
        taken=taken,
        stock_count=stock_count,
        phase=phase,
        may_take=may_take,
        is_dealer=is_dealer,
        opponent_threw_back=opponent_threw_back,
        my_score=my_score,
        opponent_score=opponent_score,
        level=level,
        first_upcard=first_upcard,
        rules=rules,
        compare=compare,
    )
    return give_advice(checked)


def give_advice(checked: CheckedAdvice) -> Advice:
    [evaluation] = evaluate([checked.position])
    unseen = [
        LikelyCard(card, shown_chance(evaluation.opponent.held[place_of(card)]))
        for card in cards_in(unseen_in(checked.position))
    ]
    unseen.sort(key=lambda likely: -likely.chance)
    opponent = Opponent(round(evaluation.opponent.deadwood, 1), tuple(unseen[:_LIKELY_CARDS]))
    options = tuple(option_for(evaluation, move) for move in evaluation.moves)
    in_mind = evaluation.move(checked.compare.action, checked.compare.card) if checked.compare else None
    return Advice(
        move=move_at(evaluation, checked.level),
        options=options,
        opponent=opponent,
        explanation=explain_advice(evaluation),
        comparison=grades.compare(evaluation, in_mind) if in_mind else None,
    )


def choose_move(position: Position, level: Level) -> AdvisedMove:
    return move_at(evaluate([position])[0], level)


def evaluate(positions: Sequence[Position], *, play_out: bool = True) -> list[Evaluation]:
    """Many at once cost far less than one at a time, and each gets the same answer either way."""
    from ginrummy.advisor.evaluate import evaluate

    return evaluate(positions, play_out=play_out)


def luck_of(draws: Sequence[tuple[Position, Card]]) -> list[float]:
    """For each position before a draw from the stock, what the card that came was worth against the average one."""
    from ginrummy.advisor import luck

    return luck.luck_of(draws)
