"""The checks that cards make a hand."""

from collections.abc import Collection

from ginrummy.checking import Check
from ginrummy.deck.card import Card, bits_of
from ginrummy.errors import Fault, Path

SMALLEST_HAND, LARGEST_HAND = 7, 11  # As dealt at the smallest table, and after a draw at the largest.


def check_hand(check: Check, cards: Collection[Card], sizes: tuple[int, ...], path: Path, elsewhere: int = 0) -> int:
    """The bits of a hand of one of these sizes, none of whose cards is `elsewhere`."""
    if len(cards) not in sizes:
        detail = f"Expected {' or '.join(map(str, sizes))} cards, but read {len(cards)}"
        detail += f": {' '.join(cards)}." if cards else "."
        if SMALLEST_HAND <= len(cards) < sizes[0] <= LARGEST_HAND and len(cards) < 10:
            detail += " If your table deals fewer than ten, set the rule hand_size."
        check.refuse("wrong_hand_size", path, detail, count=len(cards), expected=list(sizes), cards=list(cards))
    return distinct(check, cards, path, elsewhere)


def distinct(check: Check, cards: Collection[Card], path: Path, elsewhere: int = 0) -> int:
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
