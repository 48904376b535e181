"""How the weaker levels choose: by a person's habits, and not by chance alone."""

import random
from typing import Literal, NamedTuple, get_args

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.options import AdvisedMove
from ginrummy.advisor.policy import move_for
from ginrummy.advisor.seen import has_gone_round

Level = Literal["beginner", "club", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Habits(NamedTuple):
    """What draws a player to a move, in points."""

    judgment: float  # How much of a move's real worth they see.
    deadwood: float  # For each point of deadwood shed.
    pairs: float  # For each out kept or gained, however costly.
    boldness: float  # For a discard's danger, which they overlook.
    knocking: float
    whim: float  # How far their view of a move wanders.


HABITS: dict[Level, Habits] = {
    "beginner": Habits(judgment=0.05, deadwood=0.5, pairs=0.9, boldness=0, knocking=50, whim=1.5),
    "club": Habits(judgment=1, deadwood=0.36, pairs=0.3, boldness=8, knocking=10, whim=1.4),
}
_LURE_OF_A_MELD = 4
_LURE_OF_THE_STOCK = 3


def move_at(evaluation: Evaluation, level: Level) -> AdvisedMove:
    """The same position always gets the same move."""
    position, options = evaluation.position, evaluation.moves
    best = options[0]
    on_offer = position.taken or next((option.card for option in options if option.action == "take"), None)
    sees_gin = best.goes_out and not best.deadwood
    if level == "expert" or sees_gin or (on_offer and has_gone_round(position, on_offer)):
        return move_for(evaluation, best)
    whims = random.Random(position.hand * 64 + position.stock_count)
    # Whims go by card, so that they do not hang on the order of the options.
    plausible = sorted(
        (o for o in options if o is best or _is_plausible(evaluation, o)), key=lambda o: (o.action, o.card)
    )
    appeal = [
        _appeal(evaluation, o, HABITS[level]) + HABITS[level].whim * (whims.random() - 0.5) * 4 for o in plausible
    ]
    return move_for(evaluation, plausible[appeal.index(max(appeal))])


def _is_plausible(evaluation: Evaluation, option: MoveValue) -> bool:
    """Nobody breaks up a meld for nothing, throws back the card just taken, or takes a card that does nothing."""
    position, prospect = evaluation.position, option
    if option.action in ("draw", "pass"):
        return True
    deadwood = position.round_rules.solver.deadwood(position.hand)
    if option.action == "take":
        gains = option.deadwood < deadwood or _outs_gained(evaluation, option) > 0
        return gains and option.then_discard is not option.card
    return option.card is not position.taken and (option.deadwood <= deadwood or prospect.goes_out)


def _appeal(evaluation: Evaluation, option: MoveValue, habits: Habits) -> float:
    position, prospect = evaluation.position, option
    appeal = habits.judgment * option.expected_points / position.round_rules.multiplier
    if option.action in ("draw", "pass"):
        return appeal + (1 - habits.judgment) * _LURE_OF_THE_STOCK
    appeal += habits.knocking * prospect.goes_out
    if option.action == "take" and option.card:
        melds = not option.card.bit & prospect.unmatched
        return appeal + (
            _LURE_OF_A_MELD * 2 * (1 - habits.judgment) if melds else habits.pairs * _outs_gained(evaluation, option)
        )
    appeal += habits.pairs * prospect.outs.bit_count() + habits.boldness * (
        evaluation.danger(option.card) if option.action == "discard" and option.card else 0
    )
    return appeal - habits.deadwood * option.deadwood


def _outs_gained(evaluation: Evaluation, take: MoveValue) -> int:
    before = next(option for option in evaluation.moves if option is not take)
    return (take.outs & ~before.outs).bit_count()
