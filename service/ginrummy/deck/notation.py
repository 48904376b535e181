"""Cards as people and programs write them. Every field that takes cards comes through here."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from ginrummy.deck.card import DECK, RANKS, SUITS, Card, card_at
from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, excerpt, quote, read_each, refusal

MOST_CARDS = 52
LONGEST_TEXT = 2000

CardLike = str | Mapping[str, object]
CardsLike = str | Iterable[CardLike]

_RANK_WORDS = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
_RANKS = {
    **{name.lower(): rank for rank, name in enumerate(RANKS, 1)},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split("|"), 1)},
    "t": 10,
    "0": 10,
}
_SUITS = {
    spelling: suit
    for suit, word, symbols in zip(SUITS, ("club", "diamond", "heart", "spade"), ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for spelling in (suit.lower(), word, word + "s", *symbols)
}
# Unicode gives each suit 16 places, with a knight between the jack and the queen.
_PICTURES = {chr(0x1F0D0 - 16 * SUITS.index(card.suit) + card.rank + (card.rank > 11)): card for card in DECK}
_COMMON: dict[object, Card] = {
    spelling: card for card in DECK for spelling in (str(card), card.lower(), card.capitalize(), card.symbol)
}

# One character for one, so that a position in the folded text is a position in the original.
_FOLD = {code: chr(code).lower() for code in range(0x41, 0x5B)}
_FOLD |= {code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)}

_GAP = r"\s_\ufeff\u200b-\u200f\u2060"
_HYPHEN = r"\-\u2010-\u2015\u2212"
_STOP = r",;/|、\[\](){}'\"`‘’“”"
_BETWEEN = _GAP + _HYPHEN + _STOP
# A word, after any separators, "of" and "and". Nothing backtracks, so a scan is linear.
_WORD = re.compile(f"(?:[{_BETWEEN}]++|(?:of|and)(?![^{_BETWEEN}]))*+([^{_BETWEEN}]*+)")
_HAS_STOP = re.compile(f"[{_STOP}\r\n]").search
_HAS_HYPHEN = re.compile(f"[{_HYPHEN}]").search
# The look-ahead keeps "kings" from being read as the king of spades.
_PIECE = re.compile(
    rf"((?:{_RANK_WORDS})(?!s(?!pade))|(?:club|diamond|heart|spade)s?|[0-9]+|.)[\ufe0e\ufe0f]?(?:of)?", re.DOTALL
)
_MOST_WORDS = 2 * MOST_CARDS  # "ace of spades"
_JOKER = re.compile("joker|[🂿🃏🃟]")
_KNIGHT = re.compile("knight|[🂬🂼🃌🃜]")
_KEYS = ("code", "suit", "rank", "value")
_NO_JOKERS = "is a joker, and Gin Rummy is played without jokers."
_HOW = "Write a rank and a suit, like 7H, 10S or QD."


class _Read(NamedTuple):
    """What one stretch of the text says: a card, half of one (a rank or a suit), or a fault."""

    value: Card | int | str | Fault
    start: int
    end: int


class ReadCards(tuple[Card, ...]):
    """Cards that a schema has read already, so that the engine need not read them again."""

    __slots__ = ()


def parse_cards(cards: object, most_faults: int = MOST_FAULTS) -> tuple[Card, ...]:
    """One string or a list, in the order written and with any repeats kept."""
    if type(cards) is ReadCards:
        return cards
    if isinstance(cards, str):
        _check_length(cards)
        items: tuple[object, ...] = tuple(cards.split())
    elif type(cards) is list or (isinstance(cards, Iterable) and not isinstance(cards, Mapping)):
        items = tuple(islice(cards, MOST_CARDS + 1))
        if len(items) > MOST_CARDS:
            raise _too_many_cards()
    else:
        raise refusal("invalid_value", (), f"Send cards as a list or one string, not {quote(cards)}.")
    if len(items) <= MOST_CARDS:
        try:
            return ReadCards(map(_COMMON.__getitem__, items))
        except (KeyError, TypeError):
            pass
    return ReadCards(_parse_text(cards) if isinstance(cards, str) else read_each(items, parse_card, most_faults))


def parse_meld(cards: object) -> tuple[Card, ...]:
    return parse_cards(cards)


def parse_card(card: object) -> Card:
    if isinstance(card, str):
        return _COMMON.get(card) or _parse_one(card)
    if isinstance(card, Mapping):
        return _parse_object(card)
    if isinstance(card, int | float) and not isinstance(card, bool):
        raise GinRummyError(_bare_number(card))
    raise GinRummyError(_invalid(card, f"is not a card. {_HOW}"))


def _parse_one(text: str) -> Card:
    _check_length(text)
    try:
        cards = _parse_text(text)
    except GinRummyError as error:
        raise GinRummyError(error.faults[0]) from None
    if len(cards) != 1:
        raise GinRummyError(_invalid(text, f"is {len(cards)} cards, not one." if cards else f"is empty. {_HOW}"))
    return cards[0]


def _parse_text(text: str) -> tuple[Card, ...]:
    folded = text.translate(_FOLD)
    cards: list[Card] = []
    faults: list[Fault] = []
    last = None
    for read in _join_halves(_read_words(text, folded), text, folded):
        if isinstance(read.value, Card):
            if last and _HAS_HYPHEN(folded, last.end, read.start) and _could_be_a_range(cards[-1], read.value):
                why = "could be two cards or all those between them: write out each card."
                faults.append(_invalid(text[last.start : read.end], why))
            cards.append(read.value)
            last = read
        else:
            faults.append(
                read.value if isinstance(read.value, Fault) else _half(read.value, text[read.start : read.end])
            )
            last = None
        if len(faults) == MOST_FAULTS:
            break
        if len(cards) > MOST_CARDS:
            raise _too_many_cards()
    if faults:
        raise GinRummyError(*faults)
    return tuple(cards)


def _read_words(text: str, folded: str) -> Iterator[_Read]:
    for count, match in enumerate(_WORD.finditer(folded)):
        if not (word := match[1]):
            return
        if count >= _MOST_WORDS:
            raise _too_many_cards()
        start, end = match.span(1)
        pieces = _PIECE.findall(word)
        if len(pieces) > 2 * MOST_CARDS + 1 and all(map(_meaning, pieces)):
            raise _too_many_cards()
        if len(pieces) == 1 and (meaning := _meaning(pieces[0])):
            yield _Read(meaning, start, end)
        elif cards := _pair_up(pieces):
            yield from (_Read(card, start, end) for card in cards)
        else:
            yield _Read(_diagnose(text[start:end], word, pieces), start, end)


def _meaning(piece: str) -> Card | int | str | None:
    return _RANKS.get(piece) or _SUITS.get(piece) or _PICTURES.get(piece)


def _card_from(first: object, second: object) -> Card | None:
    rank, suit = (first, second) if isinstance(first, int) else (second, first)
    return card_at(rank, suit) if isinstance(rank, int) and type(suit) is str else None


def _pair_up(pieces: list[str]) -> list[Card] | None:
    """A word of several pieces must be whole cards: borrowing from its neighbor would hide a slip."""
    cards = []
    meanings = map(_meaning, pieces)
    for first in meanings:
        card = first if isinstance(first, Card) else _card_from(first, next(meanings, None))
        if card is None:
            return None
        cards.append(card)
    return cards


def _join_halves(reads: Iterator[_Read], text: str, folded: str) -> Iterator[_Read]:
    """Make one card of a lone rank beside a lone suit: "8 ♥", "ace of spades"."""
    held = None
    for read in reads:
        if held and not _HAS_STOP(folded, held.end, read.start):
            if card := _card_from(held.value, read.value):
                read, held = _Read(card, held.start, read.end), None
            elif isinstance(held.value, Fault) and type(read.value) is str:
                # "1 of hearts" is one mistake, not two.
                words = slice(held.start, read.end)
                pieces = [*_PIECE.findall(folded[held.start : held.end]), read.value.lower()]
                read, held = _Read(_diagnose(text[words], folded[words], pieces), held.start, read.end), None
        if held:
            yield held
        held = read
    if held:
        yield held


def _could_be_a_range(first: Card, second: Card) -> bool:
    return first.suit == second.suit and abs(first.rank - second.rank) not in (0, 1, 12)


def _diagnose(given: str, folded: str, pieces: list[str]) -> Fault:
    if _JOKER.search(folded):
        return _invalid(given, _NO_JOKERS)
    if _KNIGHT.search(folded):
        return _invalid(given, "is a knight, which a 52-card deck does not have. Did you mean the jack or the queen?")
    if folded.isdecimal():
        return _bare_number(given)
    unknown = [piece for piece in pieces if not _meaning(piece)]
    suits = [_SUITS[piece] for piece in pieces if piece in _SUITS]
    if unknown == ["1"] and len(suits) == 1:
        return _invalid(given, f"could be A{suits[0]} or 10{suits[0]}: write one of those.")
    if "1" in unknown and suits:
        return _invalid(given, "has a 1, which could be an ace or a ten: write A or 10.")
    if unknown and unknown[0] in ("11", "12", "13", "14"):
        return _invalid(given, f"has no such rank as {unknown[0]}: write J, Q, K or A.")
    if not unknown:
        return _invalid(given, f"has a rank without a suit, or a suit without a rank. {_HOW}")
    return _invalid(given, f"is not a card. {_HOW}")


def _half(half: int | str, given: str) -> Fault:
    if isinstance(half, int):
        return _invalid(given, f"is a rank without a suit: add C, D, H or S, like {RANKS[half - 1]}H.")
    return _invalid(given, f"is a suit without a rank: add one, like 7{half}.")


def _parse_object(card: Mapping[object, object]) -> Card:
    ranks: set[int] = set()
    suits: set[str] = set()
    named_by = [
        (name, value) for key, value in card.items() if (name := str(key).lower()) in _KEYS and value is not None
    ]
    if any(_JOKER.search(_key_text(value)) for _, value in named_by):
        raise GinRummyError(_invalid(card, _NO_JOKERS))
    for name, value in named_by:
        if name == "code":
            named = _parse_one(value) if isinstance(value, str) else parse_card(value)
            ranks.add(named.rank)
            suits.add(named.suit)
        elif name == "suit":
            suits.add(_object_suit(card, value))
        elif name == "rank" or (name == "value" and isinstance(value, str)):
            ranks.add(_object_rank(card, value, numbered_to=13 if name == "rank" else 10))
    if len(ranks) > 1 or len(suits) > 1:
        raise GinRummyError(_invalid(card, "names two different cards: make its keys agree, or send only one."))
    if ranks and not suits:
        raise GinRummyError(_invalid(card, 'is a rank without a suit: add "suit".'))
    if not ranks:
        raise GinRummyError(_invalid(card, 'needs "code", or "suit" with "rank". A numeric "value" is not a rank.'))
    return card_at(ranks.pop(), suits.pop())


def _object_suit(card: object, suit: object) -> str:
    found = _SUITS.get(_key_text(suit))
    if not found:
        raise GinRummyError(_invalid(card, f"has the suit {quote(suit)}: write clubs, diamonds, hearts or spades."))
    return found


def _object_rank(card: object, rank: object, numbered_to: int) -> int:
    text = _key_text(rank).removesuffix(".0")
    if text in ("1", "11", "12", "13") and int(text) <= numbered_to:
        return int(text)
    # The number 0 is more often a count from zero than a ten.
    if rank == 0 or text not in _RANKS:
        raise GinRummyError(_invalid(card, f"has the rank {quote(rank)}: write A, 2 to 10, J, Q or K."))
    return _RANKS[text]


def _key_text(value: object) -> str:
    return str(value)[:LONGEST_TEXT].translate(_FOLD).strip().rstrip("\ufe0e\ufe0f")


def _check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        detail = f"Cards may take {LONGEST_TEXT:,} characters, and these take {len(text):,}."
        raise refusal("too_many", (), detail, limit=LONGEST_TEXT, count=len(text))


def _too_many_cards() -> GinRummyError:
    return refusal("too_many", (), f"There are more than {MOST_CARDS} cards here.", limit=MOST_CARDS)


def _bare_number(given: object) -> Fault:
    return _invalid(given, f"is a bare number, and programs number the cards differently. {_HOW}")


def _invalid(given: object, why: str) -> Fault:
    return Fault("invalid_card", (), f"{quote(given)} {why}", {"given": excerpt(given)})
