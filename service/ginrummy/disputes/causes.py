"""Finding what would give a number, by rescoring the round with each cause, alone and then in pairs."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from ginrummy.disputes import slips
from ginrummy.disputes.other_rules import COMMON_VALUES, other_values
from ginrummy.disputes.recount import Recount
from ginrummy.disputes.slips import Slip
from ginrummy.scoring.points import Tally


class Stage(IntEnum):
    """When a cause acts. In a pair the earlier goes first, since it changes what the later one finds."""

    RULES = 0
    LAYDOWN = 1
    KNOCKER_MELDS = 2
    DEFENSE = 3
    DEFENDER_MELDS = 4
    LAYOFFS = 5
    OVERSIGHT = 6
    COUNTING = 7
    DECLARATIONS = 8
    SUM = 9


class Definition(NamedTuple):
    code: str
    stage: Stage
    ways: Callable[[Recount], Iterator[Slip]]
    can_follow: bool = True  # False for a search too expensive to repeat after every other cause.


def _other_rule(rule: str) -> Definition:
    return Definition(f"rule:{rule}", Stage.RULES, partial(other_values, rule))


# The likeliest come first, and replies list causes in this order.
CAUSES = (
    Definition("missed_layoffs", Stage.LAYOFFS, slips.missed_layoffs),
    Definition("missed_chained_layoff", Stage.LAYOFFS, slips.missed_chained_layoff),
    Definition("melded_before_layoffs", Stage.DEFENSE, slips.melded_before_layoffs),
    Definition("layoff_on_gin", Stage.DEFENSE, slips.layoff_on_gin),
    Definition("layoff_on_unmatched", Stage.DEFENDER_MELDS, slips.layoff_on_unmatched),
    Definition("layoff_on_unmatched", Stage.DEFENDER_MELDS, slips.best_layoffs_on_unmatched, can_follow=False),
    Definition("other_laydown", Stage.LAYDOWN, slips.other_laydown),
    Definition("missed_meld", Stage.KNOCKER_MELDS, slips.knocker_missed_meld),
    Definition("missed_meld", Stage.OVERSIGHT, slips.defender_missed_meld),
    Definition("card_in_two_melds", Stage.KNOCKER_MELDS, slips.knocker_card_in_two_melds),
    Definition("card_in_two_melds", Stage.DEFENDER_MELDS, slips.defender_card_in_two_melds),
    Definition("picture_values", Stage.COUNTING, slips.picture_values),
    Definition("bonus_forgotten", Stage.SUM, slips.bonus_forgotten),
    Definition("deadwood_not_subtracted", Stage.SUM, slips.deadwood_not_subtracted),
    *map(_other_rule, COMMON_VALUES),
    Definition("best_defense", Stage.DEFENSE, slips.best_defense),
)
AS_DECLARED = Definition("as_declared", Stage.DECLARATIONS, slips.as_declared)
KNOCK_STOOD = Definition("knock_stood", Stage.RULES, slips.knock_stood)
CODES = tuple(dict.fromkeys(cause.code for cause in (*CAUSES, AS_DECLARED, KNOCK_STOOD)))


class Rescoring(NamedTuple):
    """The causes applied, in order, and the score that they give."""

    steps: tuple[tuple[Definition, Slip], ...]
    tally: Tally

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(sorted({cause.code for cause, _ in self.steps}, key=CODES.index))


def singles(counts: Iterable[Recount], causes: tuple[Definition, ...]) -> Iterator[Rescoring]:
    for count in counts:
        for cause in causes:
            for slip in cause.ways(count):
                yield Rescoring(((cause, slip),), slip.recount.tally())


def pairs(firsts: Iterable[Rescoring]) -> Iterator[Rescoring]:
    for first in firsts:
        earlier, made = first.steps[0]
        for cause in (*CAUSES, AS_DECLARED):
            # A slip can be made twice, but a second lay-down or value of one rule would only replace the first.
            repeats = cause is earlier and cause.stage in (Stage.RULES, Stage.LAYDOWN, Stage.DECLARATIONS)
            if cause.can_follow and cause.stage >= earlier.stage and not repeats:
                for slip in cause.ways(made.recount):
                    yield Rescoring((*first.steps, (cause, slip)), slip.recount.tally())
