"""What a match costs as the record grows."""

import time
import tracemalloc
from statistics import median

from benchmarks.hands import club_record
from benchmarks.report import target
from ginrummy_app.operations import OPERATIONS

_MOST_GROWTH = 12


def measure() -> None:
    few, many = ({"sheets": club_record(games)} for games in (200, 2000))
    turns = [(_seconds(few), _seconds(many)) for _ in range(5)]
    short, long = (median(times) for times in zip(*turns, strict=True))
    figures = f"{long:.2f} s against {short:.3f} s, {long / short:.1f} times as long"
    target("2,000 games of ten rounds against 200", figures, long <= _MOST_GROWTH * short)
    small, large = _megabytes(few), _megabytes(many)
    target("their memory", f"{large:.1f} MB against {small:.2f} MB", large <= _MOST_GROWTH * small)


def _seconds(request: object) -> float:
    started = time.process_time()
    OPERATIONS["match"].answer(request)
    return time.process_time() - started


def _megabytes(request: object) -> float:
    tracemalloc.start()
    OPERATIONS["match"].answer(request)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6
