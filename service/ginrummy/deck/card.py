"""The 52 cards, and sets of them as integers.

A set of cards is four 13-bit lanes: clubs lowest, then diamonds, hearts and spades, each from ace to king.
"""

from collections.abc import Iterable

from ginrummy.deck.spelling.names import RANKS, SUIT_SYMBOLS, SUITS
from ginrummy.deck.spelling.one_card import read_card

LANE = (1 << 13) - 1
COLUMN = 1 | 1 << 13 | 1 << 26 | 1 << 39  # The four aces; times a lane, those ranks in every suit.
WHOLE_DECK = (1 << 52) - 1


class Card(str):
    """A card. It is the string that replies write, with its rank (1 to 13) and suit attached.

    >>> card = Card("ten of hearts")
    >>> card, card.rank, card.suit, card.symbol
    ('10H', 10, 'H', '10♥')
    """

    __slots__ = ("bit", "rank", "suit", "symbol")

    rank: int
    suit: str
    symbol: str
    bit: int

    def __new__(cls, spelling: object) -> "Card":
        return CARD_AT[read_card(spelling)]

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")


def _print_card(suit: int, rank: int) -> Card:
    card = str.__new__(Card, RANKS[rank] + SUITS[suit])
    object.__setattr__(card, "rank", rank + 1)
    object.__setattr__(card, "suit", SUITS[suit])
    object.__setattr__(card, "symbol", RANKS[rank] + SUIT_SYMBOLS[suit])
    object.__setattr__(card, "bit", 1 << 13 * suit + rank)
    return card


DECK = tuple(_print_card(suit, rank) for suit in range(4) for rank in range(13))
CARD_AT = {(card.rank, card.suit): card for card in DECK}


def bits_of(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= card.bit
    return bits


def symbols_of(cards: Iterable[Card]) -> str:
    """For example, "7♥ 8♥ 9♥"."""
    return " ".join([card.symbol for card in cards])


def _byte_table(start: int) -> list[tuple[Card, ...]]:
    """The cards for each value of one byte of a set."""
    table: list[tuple[Card, ...]] = [()]
    for card in DECK[start : start + 8]:
        table += [(*cards, card) for cards in table]
    return table


_A, _B, _C, _D, _E, _F, _G = map(_byte_table, range(0, 52, 8))


def cards_in(bits: int) -> list[Card]:
    """In list order: clubs to spades, ace to king."""
    a, b, c, d, e, f, g = bits.to_bytes(7, "little")
    return [*_A[a], *_B[b], *_C[c], *_D[d], *_E[e], *_F[f], *_G[g]]
