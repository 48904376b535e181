"""Several cards, as one string or a list. Every field that takes cards comes through here."""

from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import Annotated, Any

from ginrummy.deck.card import CARD_AT, DECK, Card
from ginrummy.deck.spelling.explain import too_long, too_many_cards
from ginrummy.deck.spelling.names import LONGEST_TEXT, MOST_CARDS
from ginrummy.deck.spelling.one_card import read_card
from ginrummy.deck.spelling.ranges import read_range
from ginrummy.deck.spelling.text import read_text
from ginrummy.deck.spelling.wording import in_plain_english
from ginrummy.declaring import AtMost, Loose, ReadBy
from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, quote, read_each, refusal, under

MOST_LISTED = 1000
_LONGEST_LISTING = 20_000
_COMMON = {name: card for card in DECK for name in (str(card), card.lower(), card.capitalize(), card.symbol)}


def parse_card(card: object) -> Card:
    return (isinstance(card, str) and _COMMON.get(card)) or CARD_AT[read_card(card)]


def parse_cards(cards: object) -> tuple[Card, ...]:
    """One string or a list, in the order written and with any repeats kept."""
    if isinstance(cards, str):
        if len(cards) > LONGEST_TEXT:
            raise too_long(cards, LONGEST_TEXT)
        items = cards.split()
    else:
        items = cards if type(cards) is list and len(cards) <= MOST_CARDS else _items(cards, MOST_CARDS)
    if len(items) <= MOST_CARDS:
        try:
            "".join(items)  # Only strings are looked up: a deeply nested tuple would take forever to hash.
            return tuple(map(_COMMON.__getitem__, items))
        except (KeyError, TypeError):
            pass
    if not isinstance(cards, str):
        return tuple(read_each(items, parse_card))
    pairs, no_cards = read_text(cards)
    if no_cards:
        raise GinRummyError(*(no_card.fault() for no_card in no_cards))
    return tuple(map(CARD_AT.__getitem__, pairs))


def parse_meld(cards: object) -> tuple[Card, ...]:
    """As `parse_cards`, but a run may also be named by its ends."""
    try:
        return parse_cards(cards)
    except GinRummyError:
        if not isinstance(cards, str) or len(cards) > LONGEST_TEXT:
            raise
        if run := read_range(in_plain_english(cards).folded):
            return tuple(map(CARD_AT.__getitem__, run))
        raise


def sift_cards(cards: object) -> tuple[list[Card], list[Fault]]:
    """Every card that can be read, and the first faults among them. Only a wrong type or size is refused."""
    if isinstance(cards, str):
        if len(cards) > _LONGEST_LISTING:
            raise too_long(cards, _LONGEST_LISTING)
        pairs, no_cards = read_text(cards, most_cards=MOST_LISTED, most_no_cards=None)
        return [CARD_AT[pair] for pair in pairs], [no_card.fault() for no_card in no_cards[:MOST_FAULTS]]
    read: list[Card] = []
    faults: list[Fault] = []
    for index, item in enumerate(_items(cards, MOST_LISTED)):
        try:
            read.append(parse_card(item))
        except GinRummyError as error:
            faults += under((index,), error.faults)
    return read, faults[:MOST_FAULTS]


def _items(cards: object, most: int) -> list[Any]:
    if not isinstance(cards, Iterable) or isinstance(cards, Mapping):
        raise refusal("invalid_value", (), f"Send cards as a list or one string, not {quote(cards)}.")
    items = list(islice(cards, most + 1))
    if len(items) > most:
        raise too_many_cards(most)
    return items


# The types of the fields that take cards, in any spelling.
CardLike = Annotated[Loose[Card], ReadBy(parse_card)]
CardsLike = Annotated[Loose[Collection[Card]], ReadBy(parse_cards), AtMost(MOST_CARDS)]
