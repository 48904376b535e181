"""The cards, sets of them, and how they are written."""

from ginrummy.deck.card import ACE, COLUMN, DECK, LANE, SUIT_SYMBOLS, SUITS, WHOLE_DECK, Card, bits_of, cards_in
from ginrummy.deck.notation import MOST_CARDS, CardLike, CardsLike, ReadCards, parse_card, parse_cards, parse_meld

__all__ = [
    "ACE",
    "COLUMN",
    "DECK",
    "LANE",
    "MOST_CARDS",
    "SUITS",
    "SUIT_SYMBOLS",
    "WHOLE_DECK",
    "Card",
    "CardLike",
    "CardsLike",
    "ReadCards",
    "bits_of",
    "cards_in",
    "parse_card",
    "parse_cards",
    "parse_meld",
]
