"""One card: a string, an object or a `[rank, suit]` pair."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ginrummy.deck.spelling.explain import BARE_NUMBER, HOW, NO_JOKERS, invalid, names_a_joker, too_long
from ginrummy.deck.spelling.languages import CARD_WORDS, without_accents
from ginrummy.deck.spelling.names import EMOJI_STYLE, LONGEST_TEXT, RANK_NAMED, SUIT_NAMED, Pair, fold_letters
from ginrummy.deck.spelling.text import read_text
from ginrummy.deck.spelling.words import SHORT_WORDS
from ginrummy.errors import GinRummyError, excerpt, quote

_KEYS = {"code", "suit", "rank", "value", "face"}
_NUMBERED = RANK_NAMED | {"1": 1, "11": 11, "12": 12, "13": 13}
_PAIRS = (list, tuple)
_DEEPEST = 20  # Objects, each the `code` of the one before.
_LONGEST_SHORTHAND = 30  # Characters, of a card with a full stop or of a meld sent where one card belongs.


def read_card(card: object, depth: int = 0) -> Pair:
    if isinstance(card, str):
        return _read_string(card)
    if isinstance(card, _PAIRS) and len(card) == 2:
        return _read_pair(card, *card)
    if isinstance(card, Mapping) and depth < _DEEPEST:
        return _read_object(card, depth)
    is_number = isinstance(card, int | float) and not isinstance(card, bool)
    raise _refusal(card, BARE_NUMBER if is_number else f"is not a card. {HOW}")


def _read_string(text: str) -> Pair:
    if len(text) > LONGEST_TEXT:
        raise too_long(text, LONGEST_TEXT)
    if isinstance(word := SHORT_WORDS.get(fold_letters(text)), list):
        return word[0]
    short = len(text) <= _LONGEST_SHORTHAND
    if short and text.rstrip().endswith("."):
        cards, no_cards = read_text(text.rstrip()[:-1], shorthand=False)
        if len(cards) == 1 and not no_cards:
            return cards[0]
    cards, no_cards = read_text(text, shorthand=False)
    if not no_cards:
        if len(cards) == 1:
            return cards[0]
        raise _refusal(text, f"is {len(cards)} cards, not one." if cards else f"is empty. {HOW}")
    fault = no_cards[0].fault()
    if short and not (joined := read_text(text, most_no_cards=1)).no_cards and len(joined.cards) > 1:
        fault = replace(fault, detail=f"{quote(text)} is {len(joined.cards)} cards, not one.")
    raise GinRummyError(fault)


def _read_pair(card: object, rank: object, suit: object) -> Pair:
    if _as_text(rank) in SUIT_NAMED or isinstance(SHORT_WORDS.get(fold_letters(excerpt(suit)).strip()), list):
        raise _refusal(card, 'is not a card. A pair is a rank and then a suit, like [9, "h"].')
    return _rank(card, rank), _suit(card, suit)


def _read_object(card: Mapping[object, object], depth: int) -> Pair:
    ranks: set[int] = set()
    suits: set[str] = set()
    given = [
        (name, value)
        for key, value in card.items()
        if isinstance(key, str) and (name := key.lower()) in _KEYS and value is not None
    ]
    for name, value in given:
        if name != "face" and names_a_joker(_as_text(value)):
            raise _refusal(card, NO_JOKERS)
    for name, value in given:
        if name == "code":
            rank, suit = read_card(value, depth + 1)
            ranks.add(rank)
            suits.add(suit)
        elif name == "suit":
            suits.add(_suit(card, value))
        elif name == "rank" or (name == "value" and isinstance(value, str)):
            ranks.add(_rank(card, value, numbered_to=13 if name == "rank" else 10))
    if len(ranks) > 1 or len(suits) > 1:
        raise _refusal(card, "names two different cards: make its keys agree, or send only one.")
    if ranks and not suits:
        raise _refusal(card, 'is a rank without a suit: add "suit".')
    if not ranks:
        raise _refusal(card, 'needs "code", or "suit" with "rank". A numeric "value" is not a rank.')
    for name, value in given:
        # A face may also say which way up the card lies: true, "up", or "0" and "1" from a form.
        face = _as_text(value) if name == "face" and isinstance(value, str) else ""
        if face in _NUMBERED and face not in ("0", "1") and _NUMBERED[face] not in ranks:
            raise _refusal(card, f'has the face {quote(value)}, which is another rank: send that as "rank" if it is.')
    return ranks.pop(), suits.pop()


def _suit(card: object, suit: object) -> str:
    if found := SUIT_NAMED.get(_as_text(suit)):
        return found
    raise _refusal(card, f"has the suit {quote(suit)}: write clubs, diamonds, hearts or spades.")


def _rank(card: object, rank: object, numbered_to: int = 13) -> int:
    text = _as_text(rank).removesuffix(".0")
    found = _NUMBERED.get(text)
    # The number 0 is more often a count from zero than a ten.
    if not found or (text.isdecimal() and found > numbered_to) or (text == "0" and rank == 0):
        raise _refusal(card, f"has the rank {quote(rank)}: write A, 2 to 10, J, Q or K.")
    return found


def _as_text(value: object) -> str:
    """Anything that prints as a rank or a suit is one, such as an enum's member or numpy's integer."""
    if not isinstance(value, str):
        may_be_huge = value.bit_length() > 64 if isinstance(value, int) else isinstance(value, Collection)
        value = excerpt(value) if may_be_huge else value
    text = fold_letters(str(value)[:LONGEST_TEXT]).strip().rstrip(EMOJI_STYLE)
    return CARD_WORDS.get(without_accents(text), text)


def _refusal(card: object, why: str) -> GinRummyError:
    return GinRummyError(invalid(card, why))
