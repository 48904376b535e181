"""`deadwood_array` against `deadwood`, on the same hands, each given them in its own type."""

import time
from dataclasses import replace
from statistics import median

import numpy as np

from benchmarks import hands
from ginrummy import PRESETS, Hand, deadwood
from ginrummy.advisor.deadwood_array import deadwood_array

ROUNDS, HANDS = 9, 20_000


def measure() -> None:
    for kind, make in (("dealt", hands.dealt), ("mid-play", hands.mid_play)):
        sample = [Hand.parse(cards) for cards in hands.sample(make, HANDS, seed=2)]
        array = np.array([hand.bits for hand in sample], np.uint64)
        for ace_runs in ("low", "high_low", "around"):
            rules = replace(PRESETS["standard"], ace_runs=ace_runs)
            if deadwood_array(array, rules).tolist() != [deadwood(hand, rules=rules) for hand in sample]:
                raise AssertionError(f"The solvers disagree under {ace_runs}, so their speeds cannot be compared.")
        pairs = []
        for _ in range(ROUNDS):
            started = time.perf_counter()
            deadwood_array(array)
            between = time.perf_counter()
            list(map(deadwood, sample))
            batch, scalar = between - started, time.perf_counter() - between
            pairs.append((batch * 1e9 / HANDS, scalar * 1e9 / HANDS))
        batch, scalar = map(median, zip(*pairs, strict=True))
        figures = f"{scalar / batch:.1f}× ({batch:.0f} ns against {scalar:.0f} ns)"
        print(f"  {HANDS:,} {kind} hands, against the scalar call: {figures}")
