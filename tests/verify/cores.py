"""A hand's core is those of its cards that lie in some meld within it. The rest are padding.

Every card of a meld lies in a meld of three within it, so melds of three are all that is needed here.
"""

from functools import cache, lru_cache

import numpy as np

from tests.verify.brute_force import melds

LARGEST_HAND = 11
_LANES = (0, 13, 26, 39)


def _threes(ace_runs):
    return melds(ace_runs)[np.bitwise_count(melds(ace_runs)) == 3]


def every_core(ace_runs, most=LARGEST_HAND):
    """Every union of melds with `most` cards or fewer, the smallest first."""
    found = [[np.array([0])], *([np.array([], int)] for _ in range(most))]
    for size in range(most + 1):
        found[size] = cores = _distinct(np.concatenate(found[size]))
        for three in _threes(ace_runs) if size < most else ():
            grown = cores | three
            sizes = np.bitwise_count(grown)
            for larger in range(size + 1, min(size + 3, most) + 1):
                found[larger].append(grown[sizes == larger])
    return np.concatenate(found)


def _distinct(values):
    values = np.sort(values)  # Many times quicker than np.unique, which hashes.
    return values[np.diff(values, prepend=-1) != 0]


def padded(cores, size, ace_runs, chooser):
    """Each core, filled up to `size` with random cards that lie in no meld."""
    threes = _threes(ace_runs)
    threes_with = np.array([np.resize(threes[threes >> place & 1 == 1], 6) for place in range(52)])  # Six at most.
    hands = cores.copy()
    while len(short := np.flatnonzero(np.bitwise_count(hands) < size)):
        places = chooser.integers(52, size=len(short))
        grown = hands[short] | 1 << places
        melds_nothing = (grown[:, None] & threes_with[places] != threes_with[places]).all(axis=1)
        hands[short[melds_nothing]] = grown[melds_nothing]
    return hands


def shapes(cores):
    """The cores with their suits put in order, and how many became each. Exchanging suits changes no count."""
    lanes = np.sort([cores >> lane & 0x1FFF for lane in _LANES], axis=0)
    return np.unique(sum(cards << lane for cards, lane in zip(lanes, _LANES, strict=True)), return_counts=True)


def hands_with(core, size, ace_runs):
    """How many hands of `size` have exactly this core."""
    return _paddings(ace_runs)(_by_rank(core), size - core.bit_count())


def _by_rank(hand):
    """Renumbered so that a rank's cards are neighbors. Few of the cards already settled then bear on those to come."""
    return sum(1 << place % 13 * 4 + place // 13 for place in range(52) if hand >> place & 1)


@cache
def _paddings(ace_runs):
    threes = [_by_rank(three) for three in _threes(ace_runs).tolist()]
    cards = [1 << place for place in range(52)]
    partners = {card: [three ^ card for three in threes if three & card] for card in cards}
    # The cards that make a meld with two others, both this one or later.
    bearing = {first: sum(c for c in cards if any(pair % first == 0 for pair in partners[c])) for first in cards}

    def completing(card, held):
        """The cards that would meld with this one and one that is held."""
        found = 0
        for pair in partners[card]:
            if pair & held:
                found |= pair & ~held
        return found

    def ways(free, held, wanted):
        """In how many ways `wanted` of the free cards can be added, so that none lies in a meld."""
        if wanted == 1:
            return free.bit_count()
        return with_or_without_first(free, held & bearing[free & -free], wanted) if free else 0

    @lru_cache(maxsize=500_000)
    def with_or_without_first(free, held, wanted):
        card = free & -free
        rest = free ^ card
        return ways(rest & ~completing(card, held), held | card, wanted - 1) + ways(rest, held, wanted)

    def paddings(core, wanted):
        if not wanted:
            return 1
        free = (1 << 52) - 1 & ~core
        for card in cards:
            if card & core:
                free &= ~completing(card, core)
        return ways(free, core, wanted)

    return paddings
