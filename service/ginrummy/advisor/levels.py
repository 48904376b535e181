"""How the weaker levels choose: by a person's habits, and not by chance alone."""

import random
from typing import Literal, NamedTuple, get_args

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.policy import move_for
from ginrummy.advisor.seen import has_gone_round, top_on_offer
from ginrummy.turns.moves import LegalMove

Level = Literal["beginner", "club", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Habits(NamedTuple):
    """What draws a player to a move, in points."""

    judgment: float  # How much of a move's real worth they see.
    deadwood: float  # For each point of deadwood shed.
    pairs: float  # For each out kept or gained, however costly.
    boldness: float  # For a discard's danger, which they overlook.
    knocking: float
    whim: float  # How far their view of a move may wander, either way.


HABITS: dict[Level, Habits] = {
    "beginner": Habits(judgment=0.05, deadwood=0.5, pairs=0.9, boldness=0, knocking=50, whim=3),
    "club": Habits(judgment=1, deadwood=0.36, pairs=0.3, boldness=8, knocking=10, whim=2.8),
}
# What these seem to be worth to a player with no judgment.
_LURE_OF_A_MELD = 8
_LURE_OF_THE_STOCK = 3


def move_at(evaluation: Evaluation, level: Level) -> LegalMove:
    """The same position always gets the same move."""
    position, best = evaluation.position, evaluation.best
    face_up = position.taken or top_on_offer(position)
    if level == "expert" or best.is_gin or (face_up and has_gone_round(position, face_up)):
        return move_for(evaluation, best)

    habits, whims = HABITS[level], random.Random(position.hand * 64 + position.stock_count)
    plausible = [move for move in evaluation.moves if move is best or _is_plausible(evaluation, move)]
    plausible.sort(key=lambda move: (move.action, move.card))  # Whims go by card, and not by the moves' ranks.
    chosen = max(plausible, key=lambda move: _appeal(evaluation, move, habits) + habits.whim * whims.uniform(-1, 1))
    return move_for(evaluation, chosen)


def _is_plausible(evaluation: Evaluation, move: MoveValue) -> bool:
    """Nobody breaks up a meld for nothing, throws back the card just taken, or takes a card that does nothing."""
    if move.action in ("draw", "pass"):
        return True
    position = evaluation.position
    deadwood = position.round_rules.solver.deadwood(position.hand)
    if move.action == "take":
        gains = move.deadwood < deadwood or _outs_gained(evaluation, move) > 0
        return gains and move.then_discard is not move.card
    return move.card is not position.taken and (move.deadwood <= deadwood or move.goes_out)


def _appeal(evaluation: Evaluation, move: MoveValue, habits: Habits) -> float:
    appeal = habits.judgment * move.expected_points / evaluation.position.round_rules.multiplier
    naivety = 1 - habits.judgment
    if move.action in ("draw", "pass"):
        return appeal + naivety * _LURE_OF_THE_STOCK
    appeal += habits.knocking * move.goes_out
    if move.action == "take" and move.card:
        melds = not move.card.bit & move.unmatched
        return appeal + (naivety * _LURE_OF_A_MELD if melds else habits.pairs * _outs_gained(evaluation, move))
    if move.action == "discard" and move.card:
        appeal += habits.boldness * evaluation.danger(move.card)
    return appeal + habits.pairs * move.outs.bit_count() - habits.deadwood * move.deadwood


def _outs_gained(evaluation: Evaluation, take: MoveValue) -> int:
    decline = next(move for move in evaluation.moves if move is not take)
    return (take.outs & ~decline.outs).bit_count()
