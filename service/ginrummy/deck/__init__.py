"""The cards, sets of them, and how they are written."""

from ginrummy.deck.card import COLUMN, DECK, LANE, WHOLE_DECK, Card, bits_of, cards_in
from ginrummy.deck.notation import (
    MOST_LISTED,
    CardLike,
    CardsLike,
    parse_card,
    parse_cards,
    parse_meld,
    sift_cards,
)
from ginrummy.deck.spelling.names import ACE, MOST_CARDS, SUIT_SYMBOLS, SUITS

__all__ = [
    "ACE",
    "COLUMN",
    "DECK",
    "LANE",
    "MOST_CARDS",
    "MOST_LISTED",
    "SUITS",
    "SUIT_SYMBOLS",
    "WHOLE_DECK",
    "Card",
    "CardLike",
    "CardsLike",
    "bits_of",
    "cards_in",
    "parse_card",
    "parse_cards",
    "parse_meld",
    "sift_cards",
]
