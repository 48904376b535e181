"""The long checks must be able to fail."""

from functools import partial
from math import comb

import numpy as np
import pytest

from ginrummy import Rules
from ginrummy.solver.search import Solver
from tests.naive import RUN_ORDER, Naive
from tests.verify.brute_force import least_deadwood, names
from tests.verify.check import Check, Tally
from tests.verify.cores import every_core, hands_with, padded, shapes
from tests.verify.hands import compare_deadwood_and_melds, compare_discards
from tests.verify.running import run_checks


def some_hands(size, ace_runs="low"):
    chooser = np.random.default_rng(1)
    cores = chooser.choice(every_core(ace_runs, most=8), 200)
    return cores, padded(cores, size, ace_runs, chooser)


@pytest.mark.parametrize("ace_runs", RUN_ORDER)
def test_padding_keeps_the_core_and_the_two_slow_solvers_agree(ace_runs):
    naive = Naive(ace_runs, 11)
    cores, hands = some_hands(11, ace_runs)
    for core, hand, least in zip(cores, hands, least_deadwood(hands, ace_runs, 11), strict=True):
        cards = set(names(hand))
        assert {card for meld in naive.melds if meld <= cards for card in meld} == set(names(core))
        assert (len(cards), least) == (11, naive.deadwood(cards))


def test_the_count_misses_a_missing_core():
    def hands(cores):
        return sum(copies * hands_with(int(core), 6, "low") for core, copies in zip(*shapes(cores), strict=True))

    cores = every_core("low", most=6)
    assert hands(cores) == comb(52, 6) > hands(cores[:-1])


def one_too_many(self, cards, deadwood=Solver.deadwood):
    return deadwood(self, cards) + 1


def a_meld_dropped(self, cards, most=None, laydowns=Solver.laydowns):
    return [way._replace(melds=way.melds[1:]) for way in laydowns(self, cards, most)]


@pytest.mark.parametrize(
    ("compare", "size"),
    [(compare_deadwood_and_melds, 10), (compare_deadwood_and_melds, 11), (compare_discards, 11)],
    ids=["ten", "eleven", "discards"],
)
@pytest.mark.parametrize(("name", "broken"), [("deadwood", one_too_many), ("laydowns", a_meld_dropped)])
def test_a_broken_solver_is_caught(compare, size, name, broken, monkeypatch):
    _, hands = some_hands(size)
    assert compare(hands, Rules()) == (len(hands), [])
    monkeypatch.setattr(Solver, name, broken)
    assert compare(hands, Rules()).differences


def test_a_broken_array_solver_is_caught(monkeypatch):
    monkeypatch.setattr("tests.verify.hands.deadwood_array", lambda hands, rules: np.zeros(len(hands), int))
    assert "deadwood_array" in compare_deadwood_and_melds(some_hands(10)[1], Rules()).differences[0]


@pytest.mark.parametrize(
    ("tally", "agrees"), [((2, []), True), ((1, []), False), ((2, ["why"]), False)], ids=["good", "short", "differs"]
)
def test_a_run_fails_on_a_difference_or_a_case_missed(tally, agrees):
    assert run_checks([Check("Two cases", 2, [partial(Tally, *tally)])]) is agrees
