"""Every hand of the deck, by way of its core. docs/verification.md gives the argument."""

from functools import partial
from itertools import combinations
from math import ceil, comb

import numpy as np

from ginrummy import Rules
from tests.naive import RUN_ORDER, cards_of
from tests.verify.brute_force import BIT
from tests.verify.check import Check, Tally
from tests.verify.cores import every_core, hands_with, padded, shapes
from tests.verify.hands import compare_deadwood_and_melds, compare_discards

CORES_WITH_LOW_ACES = 1_951_660
_PART = 20_000
_ONE_CORE_IN = 20  # For discards, which cost eleven solves a hand.
_ACE_VALUES = range(1, 16)
# A discard depends on the padding, so the cores do not cover these.
_REDUCED_DECKS = {
    "low": ["A 2 3 4 5", "9 10 J Q K", "Q K A 2 3"],
    "high_low": ["10 J Q K A", "Q K A 2 3"],
    "around": ["J Q K A 2", "Q K A 2 3"],
}


def checks(stride):
    for ace_runs in RUN_ORDER:
        cores, rules, aces = every_core(ace_runs), Rules(ace_runs=ace_runs), f"Aces {ace_runs}:"
        if ace_runs == "low":
            yield Check(f"{aces} cores found", CORES_WITH_LOW_ACES, [partial(Tally, len(cores), [])])
        for size in (10, 11):
            fitting = cores[np.bitwise_count(cores) <= size]
            if stride == 1 or ace_runs == "low":
                count = partial(_count, *shapes(fitting), size, ace_runs)
                yield Check(f"{aces} hands of {size} that the cores stand for", comb(52, size), [count])
            compare = partial(_padded, compare_deadwood_and_melds, size, rules)
            yield _in_parts(f"{aces} cores padded to {size}", _sample(fitting, stride), compare)
        yield _one_suit(aces, ace_runs, stride)
        yield _sampled_discards(aces, _sample(cores, stride * _ONE_CORE_IN), ace_runs)
        reduced = np.concatenate([_every_eleven(ranks) for ranks in _REDUCED_DECKS[ace_runs]])
        compare = partial(compare_discards, rules=rules)
        yield _in_parts(f"{aces} discards in reduced decks", _sample(reduced, stride), compare)


def _sample(hands, stride):
    """At random, since every nth of a sorted list would favor some cards."""
    return hands if stride == 1 else np.random.default_rng(1).choice(hands, ceil(len(hands) / stride), replace=False)


def _in_parts(title, hands, compare):
    return Check(title, len(hands), [partial(compare, hands[at : at + _PART]) for at in range(0, len(hands), _PART)])


def _count(cores, copies, size, ace_runs):
    """A hand has just one core, so a missing core leaves the sum short."""
    return Tally(
        sum(n * hands_with(core, size, ace_runs) for core, n in zip(cores.tolist(), copies.tolist(), strict=True)), []
    )


def _padded(compare, size, rules, cores):
    return compare(padded(cores, size, rules.ace_runs, np.random.default_rng([size, cores[0]])), rules)


def _one_suit(aces, ace_runs, stride):
    """The engine looks each suit up in a table. Padding may miss an entry, and this misses none."""
    holdings = np.arange(1 << 13)
    holdings = _sample(holdings[np.bitwise_count(holdings) <= 11], stride)
    parts = [
        partial(compare_deadwood_and_melds, holdings << 13 * (value % 4), Rules(ace_runs=ace_runs, ace_value=value))
        for value in _ACE_VALUES
    ]
    return Check(f"{aces} holdings of one suit, at each ace value", len(holdings) * len(parts), parts)


def _sampled_discards(aces, cores, ace_runs):
    parts = [
        partial(_padded, compare_discards, 11, Rules(ace_runs=ace_runs, ace_value=value), some)
        for value, some in zip(_ACE_VALUES, np.array_split(cores, len(_ACE_VALUES)), strict=True)
    ]
    return Check(f"{aces} discards from padded cores, at each ace value", len(cores), parts)


def _every_eleven(ranks):
    return np.fromiter(map(sum, combinations([BIT[card] for card in cards_of(ranks.split())], 11)), int)
