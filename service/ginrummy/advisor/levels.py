"""How the weaker levels choose: by a person's habits, and not by chance alone."""

import random
from typing import Literal, NamedTuple, get_args

from ginrummy.advisor.laydown import move_for
from ginrummy.advisor.options import AdvisedMove, Option, Weighing, has_gone_round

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


def move_at(weighing: Weighing, level: Level) -> AdvisedMove:
    """The same position always gets the same move."""
    position, options = weighing.position, weighing.options
    best = options[0]
    on_offer = position.taken or next((option.card for option in options if option.action == "take"), None)
    sees_gin = weighing.prospect(best).goes_out and not best.deadwood
    if level == "expert" or sees_gin or (on_offer and has_gone_round(position, on_offer)):
        return move_for(weighing, best)
    whims = random.Random(position.hand * 64 + position.stock_count)
    # Whims go by card, so that they do not hang on the order of the options.
    plausible = sorted(
        (o for o in options if o is best or _is_plausible(weighing, o)), key=lambda o: (o.action, o.card)
    )
    appeal = [_appeal(weighing, o, HABITS[level]) + HABITS[level].whim * (whims.random() - 0.5) * 4 for o in plausible]
    return move_for(weighing, plausible[appeal.index(max(appeal))])


def _is_plausible(weighing: Weighing, option: Option) -> bool:
    """Nobody breaks up a meld for nothing, throws back the card just taken, or takes a card that does nothing."""
    position, prospect = weighing.position, weighing.prospect(option)
    if option.deadwood is None:
        return True
    deadwood = position.round_rules.solver.deadwood(position.hand)
    if option.action == "take":
        gains = option.deadwood < deadwood or _outs_gained(weighing, option) > 0
        return gains and option.then_discard is not option.card
    return option.card is not position.taken and (option.deadwood <= deadwood or prospect.goes_out)


def _appeal(weighing: Weighing, option: Option, habits: Habits) -> float:
    position, prospect = weighing.position, weighing.prospect(option)
    appeal = habits.judgment * option.expected_points / position.round_rules.multiplier
    if option.deadwood is None:
        return appeal + (1 - habits.judgment) * _LURE_OF_THE_STOCK
    appeal += habits.knocking * prospect.goes_out
    if option.action == "take" and option.card:
        melds = not option.card.bit & prospect.unmatched
        return appeal + (
            _LURE_OF_A_MELD * 2 * (1 - habits.judgment) if melds else habits.pairs * _outs_gained(weighing, option)
        )
    appeal += habits.pairs * prospect.outs.bit_count() + habits.boldness * (option.danger or 0)
    return appeal - habits.deadwood * option.deadwood


def _outs_gained(weighing: Weighing, take: Option) -> int:
    before = next(weighing.prospect(option) for option in weighing.options if option is not take)
    return (weighing.prospect(take).outs & ~before.outs).bit_count()
