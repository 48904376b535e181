"""The batch solver against the exact one."""

from random import Random

import numpy as np
import pytest

from ginrummy import GinRummyError, Rules, deadwood_array
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.solver.preference import ranked_discards
from ginrummy.solver.search import solver_for


def dense_hands(count, sizes, random):
    """From a few neighboring ranks, round the corner too, so that sets and runs compete."""
    for _ in range(count):
        low, width = random.randrange(13), random.randint(3, 7)
        cards = [13 * suit + (low + step) % 13 for suit in range(4) for step in range(width)]
        yield sum(1 << card for card in random.sample(cards, random.choice(sizes)))


@pytest.mark.parametrize("ace_runs", ["low", "high_low", "around"])
def test_it_agrees_with_the_exact_solver(ace_runs):
    hands, solver = list(dense_hands(9000, range(12), Random(1))), solver_for(ace_runs, 15)
    found = deadwood_array(np.array(hands, np.uint64), Rules(ace_runs=ace_runs, ace_value=15))
    assert found.tolist() == list(map(solver.deadwood, hands))


def test_the_best_discard_of_eleven_is_exact():
    hands, solver = list(dense_hands(1000, [11], Random(2))), solver_for("low", 1)
    found = batch_solver(solver).solve(np.array(hands)).after_discard
    assert found.tolist() == [ranked_discards(hand, solver)[0][0] for hand in hands]


def test_the_shape_is_kept_and_the_hands_are_untouched():
    hands = np.array([[0b111, 0b1011], [0, 1 << 51]], np.int64)
    assert deadwood_array(hands, "modern").tolist() == [[0, 7], [0, 10]]
    assert hands[0, 0] == 0b111
    assert deadwood_array([]).shape == (0,)


@pytest.mark.parametrize(
    ("hand", "code"),
    [(1 << 52, "invalid_value"), (2**64 - 1, "invalid_value"), (0xFFF, "wrong_hand_size")],
    ids=["no such card", "every bit", "twelve cards"],
)
def test_a_bad_hand_is_named(hand, code):
    with pytest.raises(GinRummyError) as refused:
        deadwood_array(np.array([7, hand], np.uint64))
    assert [(fault.code, fault.pointer) for fault in refused.value.faults] == [(code, "/hands/1")]


def test_fractions_are_not_hands():
    with pytest.raises(TypeError, match="uint64"):
        deadwood_array(np.array([7.0]))
