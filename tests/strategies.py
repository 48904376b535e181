"""Hands for hypothesis. They come from a few neighboring ranks, because random hands rarely have overlapping melds."""

from functools import cache

from hypothesis import strategies as st

from ginrummy import Rules
from tests.naive import RANKS, Naive, cards_of

ACE_RULES = ["low", "high_low", "around"]

naive_for = cache(Naive)


@cache
@st.composite
def dense_cards(draw, count):
    fewest = max(4, count // 4 + 1)
    # Half of the windows hold an ace, where the rules differ.
    start = draw(st.integers(0, 12) | st.integers(9, 13))
    ranks = [RANKS[(start + step) % 13] for step in range(draw(st.integers(fewest, fewest + 2)))]
    shuffler = draw(st.randoms(use_true_random=True))
    return shuffler.sample(cards_of(ranks), count)


@cache  # Building a strategy takes longer than drawing from it.
def round_rules(ace_runs):
    return st.builds(
        Rules,
        ace_runs=st.just(ace_runs),
        ace_value=st.sampled_from([1, 1, 11, 15]),
        hand_size=st.sampled_from([10, 10, 7, 8, 9]),
        knock_limit=st.sampled_from([25, 25, 10]),
        tie_undercuts=st.booleans(),
        layoff_on_gin=st.booleans(),
    )


@st.composite
def dense_rounds(draw, ace_runs):
    """Rules and two hands. The knocker gets the best of a few deals, so that most knocks are legal."""
    rules = draw(round_rules(ace_runs))
    size = rules.hand_size
    cards = draw(dense_cards(2 * size + 2))
    turns = [cards[cut:] + cards[:cut] for cut in range(len(cards))]
    naive = naive_for(rules.ace_runs, rules.ace_value)
    best = min(turns, key=lambda turn: naive.deadwood(turn[:size]))
    return rules, best[:size], best[size : 2 * size]
