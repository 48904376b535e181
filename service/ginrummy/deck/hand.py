"""A hand: the friendly face of a set of cards."""

import operator
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from typing import Annotated, Any

from ginrummy.checking import Check
from ginrummy.deck.card import WHOLE_DECK, Card, bits_of, cards_in
from ginrummy.deck.checks import distinct
from ginrummy.deck.notation import CardsLike, parse_card, parse_cards
from ginrummy.deck.spelling.names import MOST_CARDS
from ginrummy.declaring import AtMost, Loose, ReadBy
from ginrummy.errors import refusal


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Hand(Set[Card]):
    """An immutable set of cards, which iterates in list order. Bit 0 of `bits` is the ace of clubs, and so on.

    >>> hand = Hand.parse("kd 7♥ ace of clubs")
    >>> hand, len(hand), "7H" in hand, hand == {"AC", "KD", "7H"}
    (Hand.parse('AC KD 7H'), 3, True, True)
    >>> hand - Hand.parse("KD") | {"2S"}
    Hand.parse('AC 7H 2S')
    """

    bits: int

    def __post_init__(self) -> None:
        if type(self.bits) is not int:
            if isinstance(self.bits, bool) or not hasattr(self.bits, "__index__"):
                raise TypeError("To read cards, use Hand.parse(cards).")
            object.__setattr__(self, "bits", operator.index(self.bits))
        if not 0 <= self.bits <= WHOLE_DECK:
            raise refusal("invalid_value", (), "A hand's bits must be from 0 to 2**52 - 1: one for each card.")

    @classmethod
    def parse(cls, cards: CardsLike) -> "Hand":
        """Read any number of distinct cards, in any spelling."""
        check = Check()
        return cls(check.finish(distinct(check, parse_cards(cards), ())))

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self.bits))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, card: object) -> bool:
        return bool(self.bits & parse_card(card).bit)

    def __eq__(self, other: object) -> bool:
        return self.bits == other.bits if isinstance(other, Hand) else Set.__eq__(self, other)

    def __hash__(self) -> int:
        return hash(frozenset(self))  # It equals that set.

    def __or__(self, other: Iterable[Any]) -> "Hand":
        return Hand(self.bits | _bits(other))

    def __and__(self, other: Iterable[Any]) -> "Hand":
        return Hand(self.bits & _bits(other))

    def __xor__(self, other: Iterable[Any]) -> "Hand":
        return Hand(self.bits ^ _bits(other))

    def __sub__(self, other: Iterable[Any]) -> "Hand":
        return Hand(self.bits & ~_bits(other))

    def __rsub__(self, other: Iterable[Any]) -> "Hand":
        return Hand(_bits(other) & ~self.bits)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        return not self.bits & _bits(other)

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"


def _bits(cards: Iterable[Any]) -> int:
    return cards.bits if isinstance(cards, Hand) else bits_of(parse_cards(cards))


# A result has a `Hand`, and a request any cards.
HandLike = Annotated[Loose[Hand], ReadBy(parse_cards), AtMost(MOST_CARDS)]
