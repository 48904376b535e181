"""Ranks that follow a whole card and share its suit: `9 of hearts, 8, 7, 4 of clubs`.

People write so, but it is never accepted: one forgotten suit would pass for it. It counts only as a second reading.
"""

import re
from itertools import pairwise

from ginrummy.deck.spelling.by_suit import names_in
from ginrummy.deck.spelling.names import HYPHEN, RANK_NAMED, Pair, suit_named

_LEAST_THAT_PARTS_SUITS = 2  # A space.
_WEAKEST_FIRST = (f"[{HYPHEN}]", r"[\s_]", r"\s\s|\t", "[,/&]|and", r"[;|.+\r\n]")


def read_led(folded: str) -> list[Pair] | None:
    """None unless it names each suit once, or each card leads a run; and parts its groups at the strongest marks."""
    names = [name for name in names_in(folded) if name[1] or name[2]]
    groups: list[list[Pair]] = []
    inner: list[int] = []  # The strengths of the marks within the last group.
    for (marks, rank, _), (_, _, suit) in pairwise([*names, ("", "", "")]):
        if rank and suit:
            if inner and _strength(marks) < max(*inner, _LEAST_THAT_PARTS_SUITS):
                return None
            groups.append([(RANK_NAMED[rank], suit_named(suit))])
            inner = []
        elif rank and groups:
            groups[-1].append((RANK_NAMED[rank], groups[-1][0][1]))
            inner.append(_strength(marks))
        elif rank or suit or not groups:
            return None
    cards = [card for group in groups for card in group]
    is_by_suit = len({suit for _, suit in cards}) == len(groups)
    is_by_run = all({high[0] - low[0] for low, high in pairwise(group)} in (set(), {1}, {-1}) for group in groups)
    return cards if (is_by_suit or is_by_run) and len(groups) < len(cards) == len(set(cards)) else None


def _strength(marks: str) -> int:
    """How far apart they set two names: 0 for no mark at all."""
    return max((strength for strength, found in enumerate(_WEAKEST_FIRST, 1) if re.search(found, marks)), default=0)
