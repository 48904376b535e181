"""`deadwood(hand)` against OpenSpiel's C++ and RLCard's Python. Each gets hands already in its own type."""

import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

import pyspiel
from rlcard.games.gin_rummy.utils import melding, utils

from benchmarks import hands
from benchmarks.report import percentile
from ginrummy import Hand, deadwood

ROUNDS, HANDS = 15, 3000


def measure() -> None:
    open_spiel = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    for kind, make in (("dealt", hands.dealt), ("mid-play", hands.mid_play)):
        fresh = [Hand.parse(cards) for cards in hands.sample(make, (2 * ROUNDS + 1) * HANDS, seed=1)]
        first, second, last = fresh[: ROUNDS * HANDS], fresh[ROUNDS * HANDS : -HANDS], fresh[-HANDS:]
        numbered = [["SCDH".index(card.suit) * 13 + card.rank - 1 for card in hand] for hand in first]
        _race(f"{kind} hands, against OpenSpiel", first, open_spiel, numbered)
        objects = [[utils.card_from_text(card.replace("10", "T")) for card in hand] for hand in second]
        _race(f"{kind} hands, against RLCard", second, _rlcard, objects)
        each = [_timed(deadwood, [hand])[0] for hand in last]
        print(f"  {kind} hands, a call timed alone: median {median(each):.1f} µs, p99 {percentile(each, 0.99):.1f} µs")


def _race(what: str, fresh: list[Hand], peer: Callable[[Any], int], inputs: Sequence[object]) -> None:
    pairs = []
    for start in range(0, len(fresh), HANDS):
        ours, answers = _timed(deadwood, fresh[start : start + HANDS])
        theirs, peers_answers = _timed(peer, inputs[start : start + HANDS])
        if answers != peers_answers:
            raise AssertionError("The solvers disagree, so their speeds cannot be compared.")
        pairs.append((ours, theirs))
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"  {what}: ours {ours:.2f} µs, theirs {theirs:.2f} µs; {theirs / ours:.1f} times as fast")


def _timed(solve: Callable[[Any], int], inputs: Sequence[object]) -> tuple[float, list[int]]:
    """Microseconds a hand, and the answers."""
    started = time.perf_counter()
    answers = list(map(solve, inputs))
    return (time.perf_counter() - started) * 1e6 / len(inputs), answers


def _rlcard(hand: list[Any]) -> int:
    clusters = melding.get_best_meld_clusters(hand)
    return int(utils.get_deadwood_count(hand, clusters[0] if clusters else []))
