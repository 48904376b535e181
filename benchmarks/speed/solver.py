"""`deadwood(hand)` against OpenSpiel's C++ and RLCard's Python. Each gets hands already in its own type."""

import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

import pyspiel
from rlcard.games.gin_rummy.utils import melding, utils

from benchmarks import hands
from benchmarks.report import percentile, target
from ginrummy import Hand, deadwood

ROUNDS, HANDS = 5, 4000


def measure() -> None:
    open_spiel = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    for kind, make, wanted in (("dealt", hands.dealt, 2), ("mid-play", hands.mid_play, 4)):
        fresh = [Hand.parse(cards) for cards in hands.sample(make, (ROUNDS + 1) * HANDS, seed=1)]
        seconds: dict[str, list[float]] = {"ours": [], "OpenSpiel": [], "RLCard": []}
        for start in range(0, ROUNDS * HANDS, HANDS):
            some = fresh[start : start + HANDS]
            numbered = [["SCDH".index(card.suit) * 13 + card.rank - 1 for card in hand] for hand in some]
            objects = [[utils.card_from_text(card.replace("10", "T")) for card in hand] for hand in some]
            ours = _timed(deadwood, some, seconds["ours"])
            if (
                not ours
                == _timed(open_spiel, numbered, seconds["OpenSpiel"])
                == _timed(_rlcard, objects, seconds["RLCard"])
            ):
                raise AssertionError("The solvers disagree, so their speeds cannot be compared.")
        for peer, least in (("OpenSpiel", wanted), ("RLCard", 20)):
            ratio = median(theirs / ours for theirs, ours in zip(seconds[peer], seconds["ours"], strict=True))
            figures = f"{median(seconds['ours']) * 1e6:.2f} µs against {median(seconds[peer]) * 1e6:.1f} µs"
            target(f"{kind} hands, {least}× {peer}", f"{ratio:.1f}× ({figures})", ratio >= least)
        each: list[float] = []
        for hand in fresh[-HANDS:]:
            _timed(deadwood, [hand], each)
        print(
            f"         one call with its timer: median {median(each) * 1e6:.1f} µs, p99 {percentile(each, 0.99) * 1e6:.1f} µs"
        )


def _timed(solve: Callable[[Any], int], inputs: Sequence[object], seconds_each: list[float]) -> list[int]:
    started = time.perf_counter()
    answers = list(map(solve, inputs))
    seconds_each.append((time.perf_counter() - started) / len(inputs))
    return answers


def _rlcard(hand: list[Any]) -> int:
    clusters = melding.get_best_meld_clusters(hand)
    return int(utils.get_deadwood_count(hand, clusters[0] if clusters else []))
