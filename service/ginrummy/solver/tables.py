"""Tables over the 8,192 ways to hold one suit.

Within a suit the best runs need no search: every card in a stretch of three or more is melded.
"""

from functools import cache
from typing import Literal

from ginrummy.deck.card import LANE

AceRuns = Literal["low", "high_low", "around"]
_LANES = range(LANE + 1)


def value_table(values: tuple[int, ...]) -> bytes:
    """What a lane's cards count, given the values from ace to king."""
    table = [0]
    for value in values:
        table += [total + value for total in table]
    return bytes(table)  # An eighth of a list's size, and every house rule's solver has one.


def deadwood_table(ace_runs: AceRuns, value: bytes) -> list[int]:
    """What a lane counts after its best runs."""
    if ace_runs == "high_low":  # One ace cannot serve at both ends.
        return [min(value[lane ^ _ace_low(lane)], value[lane ^ _ace_high(lane)]) for lane in _LANES]
    return [value[lane ^ runs] for lane, runs in enumerate(run_table(ace_runs))]


@cache
def run_table(ace_runs: AceRuns) -> list[int]:
    """The cards of a lane that lie in some run."""
    if ace_runs == "high_low":
        return [_ace_low(lane) | _ace_high(lane) for lane in _LANES]
    return list(map(_around if ace_runs == "around" else _ace_low, _LANES))


def _ace_low(lane: int) -> int:
    starts = lane & lane >> 1 & lane >> 2
    return starts | starts << 1 | starts << 2


def _ace_high(lane: int) -> int:
    return _folded(_ace_low(lane & ~1 | (lane & 1) << 13))


def _around(lane: int) -> int:
    return _folded(_ace_low(lane | lane << 13))


def _folded(past_the_king: int) -> int:
    return (past_the_king | past_the_king >> 13) & LANE
