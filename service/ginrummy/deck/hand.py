"""A hand: the friendly face of a set of cards, and the checks that cards make one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ginrummy.deck.card import Card, bits_of, cards_in
from ginrummy.deck.notation import CardLike, CardsLike, parse_card, parse_cards
from ginrummy.errors import Fault, GinRummyError, Path, under


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """An immutable set of cards, which iterates in list order.

    >>> hand = Hand.parse("kd 7♥ ace of clubs")
    >>> hand, len(hand), "7H" in hand
    (Hand.parse('AC KD 7H'), 3, True)
    >>> hand - Hand.parse("KD") | Hand.parse("2S")
    Hand.parse('AC 7H 2S')
    """

    bits: int

    def __post_init__(self) -> None:
        if type(self.bits) is not int:
            raise TypeError("To read cards, use Hand.parse(cards).")

    @classmethod
    def parse(cls, cards: CardsLike) -> "Hand":
        """Read any number of distinct cards, in any spelling."""
        faults: list[Fault] = []
        bits = distinct(parse_cards(cards), (), faults)
        if faults:
            raise GinRummyError(*faults)
        return cls(bits)

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self.bits))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, card: CardLike) -> bool:
        return bool(self.bits & parse_card(card).bit)

    def __or__(self, other: "Hand") -> "Hand":
        return Hand(self.bits | other.bits)

    def __and__(self, other: "Hand") -> "Hand":
        return Hand(self.bits & other.bits)

    def __sub__(self, other: "Hand") -> "Hand":
        return Hand(self.bits & ~other.bits)

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"


# The readers below add to `faults` and carry on, so that independent faults are reported together.


def read_card(card: CardLike | None, path: Path, faults: list[Fault]) -> Card | None:
    try:
        return None if card is None else parse_card(card)
    except GinRummyError as error:
        faults += under(path, error.faults)
        return None


def read_cards(cards: object, path: Path, faults: list[Fault]) -> tuple[Card, ...] | None:
    try:
        return parse_cards(cards)
    except GinRummyError as error:
        faults += under(path, error.faults)
        return None


def read_hand(hand: object, sizes: tuple[int, ...], path: Path, faults: list[Fault], elsewhere: int = 0) -> int:
    """The bits of a hand of one of these sizes, none of whose cards is `elsewhere`."""
    cards = read_cards(hand, path, faults)
    if cards is None:
        return 0
    if len(cards) not in sizes:
        detail = f"Expected {' or '.join(map(str, sizes))} cards, but read {len(cards)}"
        detail += f": {' '.join(cards)}." if cards else "."
        params = {"count": len(cards), "expected": list(sizes), "cards": list(cards)}
        faults.append(Fault("wrong_hand_size", path, detail, params))
    return distinct(cards, path, faults, elsewhere)


def distinct(cards: Sequence[Card], path: Path, faults: list[Fault], elsewhere: int = 0) -> int:
    bits = bits_of(cards)
    if bits.bit_count() != len(cards) or bits & elsewhere:
        # Bits forget positions, so go back to the cards as written to point at each repeat.
        seen = elsewhere
        for index, card in enumerate(cards):
            if card.bit & seen:
                faults.append(duplicate(card, (*path, index)))
            seen |= card.bit
    return bits


def duplicate(card: Card, path: Path) -> Fault:
    return Fault("duplicate_card", path, f"{card} appears twice, and the deck has only one.", {"card": card})


def not_held(card: Card, path: Path) -> Fault:
    return Fault("card_not_in_hand", path, f"{card} is not in the hand.", {"card": card})
