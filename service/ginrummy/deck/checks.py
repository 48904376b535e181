"""The checks that cards make a hand."""

from collections.abc import Sequence

from ginrummy.checking import Check
from ginrummy.deck import Card, ReadCards, bits_of, parse_card, parse_cards
from ginrummy.errors import Fault, Path

_SMALLEST_HAND = 7


def read_card(check: Check, card: object, path: Path) -> Card | None:
    """None for a card that is left out."""
    return card if isinstance(card, Card) else check.optional(parse_card, card, path)


def read_cards(check: Check, cards: object, path: Path) -> tuple[Card, ...] | None:
    return cards if isinstance(cards, ReadCards) else check.read(parse_cards, cards, path)


def read_hand(check: Check, hand: object, sizes: tuple[int, ...], path: Path, elsewhere: int = 0) -> int:
    """The bits of a hand of one of these sizes, none of whose cards is `elsewhere`; 0 if it cannot be read."""
    cards = read_cards(check, hand, path)
    if cards is None:
        return 0
    if len(cards) not in sizes and check.knows("hand_size", "eleven_card_deal"):
        detail = f"Expected {' or '.join(map(str, sizes))} cards, but read {len(cards)}"
        detail += f": {' '.join(cards)}." if cards else "."
        if _SMALLEST_HAND <= len(cards) < sizes[0] <= 11 and len(cards) < 10:
            detail += " If your table deals fewer than ten, set the rule hand_size."
        check.refuse("wrong_hand_size", path, detail, count=len(cards), expected=list(sizes), cards=list(cards))
    return distinct(check, cards, path, elsewhere)


def distinct(check: Check, cards: Sequence[Card], path: Path, elsewhere: int = 0) -> int:
    bits = bits_of(cards)
    if bits.bit_count() != len(cards) or bits & elsewhere:
        # Bits forget positions, so go back to the cards as written to point at each repeat.
        seen = elsewhere
        for index, card in enumerate(cards):
            if card.bit & seen:
                check.add(duplicate(card, (*path, index)))
            seen |= card.bit
    return bits


def duplicate(card: Card, path: Path) -> Fault:
    return Fault("duplicate_card", path, f"{card} appears twice, and the deck has only one.", {"card": card})


def not_held(card: Card, path: Path) -> Fault:
    return Fault("card_not_in_hand", path, f"{card} is not in the hand.", {"card": card})
