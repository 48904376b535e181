"""What one word says: whole cards, a lone rank, a lone suit, or nothing."""

import re

from ginrummy.deck.spelling.names import (
    BETWEEN,
    EMOJI_STYLE,
    PICTURES,
    RANK_NAMED,
    RANK_WORD,
    SUIT_NAMED,
    SUIT_WORD,
    Pair,
)

Meaning = list[Pair] | int | str | None

# A word, after any separators, "of" and "and". Nothing backtracks, so a scan is linear.
WORD = re.compile(f"(?>(?:[{BETWEEN}]++|(?:of|and)(?![^{BETWEEN}]))*)([^{BETWEEN}]*+)")
pieces_of = re.compile(f"({RANK_WORD}|{SUIT_WORD}|[0-9]+|.)[{EMOJI_STYLE}]?(?:of)?", re.DOTALL).findall
PIECES: dict[str, Pair | int | str] = {**RANK_NAMED, **SUIT_NAMED, **PICTURES}

# The words that need not be taken apart.
SHORT_WORDS: dict[str, Meaning] = {**RANK_NAMED, **SUIT_NAMED}
SHORT_WORDS |= {
    word: [(rank, suit)]
    for rank_name, rank in RANK_NAMED.items()
    for suit_name, suit in SUIT_NAMED.items()
    if len(rank_name) <= 2 and len(suit_name) == 1
    for word in (rank_name + suit_name, suit_name + rank_name)
}


def meaning_of(pieces: list[str]) -> Meaning:
    """A word of several pieces must be whole cards: borrowing from its neighbor would hide a slip."""
    cards = []
    meanings = map(PIECES.get, pieces)
    for first in meanings:
        if isinstance(first, tuple):
            cards.append(first)
        elif len(pieces) == 1:
            return first
        elif card := card_from(first, next(meanings, None)):
            cards.append(card)
        else:
            return None
    return cards


def card_from(first: object, second: object) -> Pair | None:
    if type(first) is int:
        return (first, second) if type(second) is str else None
    return (second, first) if type(first) is str and type(second) is int else None
