"""A run named by its ends: `9S-J`, `9-JS`, `7H-10H`. Only a meld may be, since elsewhere two cards could be meant."""

import re
from functools import cache

from ginrummy.deck.spelling.names import BETWEEN, GAP, HYPHEN, KING, RANK, RANK_NAMED, SUIT, Pair, suit_named


def could_be_a_range(first: int, last: int) -> bool:
    return abs(first - last) not in (0, 1, KING - 1)


@cache  # Compiled at first need, so that commands start quickly.
def _pattern() -> re.Pattern[str]:
    gap = f"[{GAP}]*+"
    end = f"(?:({SUIT}){gap})?({RANK}|0)(?:{gap}(?:of{gap})?({SUIT}))?"
    to = rf"(?:[{HYPHEN}…]|\.\.\.?|to|through)"
    return re.compile(f"[{BETWEEN}]*+{end}{gap}{to}{gap}{end}[{BETWEEN}.]*+")


def read_range(folded: str) -> list[Pair] | None:
    """The run from its first card to its last, or None if the text is anything else."""
    if not (ends := _pattern().fullmatch(folded)):
        return None
    suits = {suit_named(name) for name in ends.group(1, 3, 4, 6) if name}
    first, last = RANK_NAMED[ends[2]], RANK_NAMED[ends[5]]
    if len(suits) != 1 or not could_be_a_range(first, last):
        return None
    if first - last >= 9:  # Q-A and K-2 go up past the king. The rules say whether a run may.
        last += KING
    elif first - last >= 7:  # K-5 is a long run either way.
        return None
    suit = suits.pop()
    return [((rank - 1) % KING + 1, suit) for rank in range(min(first, last), max(first, last) + 1)]
