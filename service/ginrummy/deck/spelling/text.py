"""Cards in one string. It is read in each way that people write, and refused if two of the readings differ."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.deck.spelling.by_suit import has_foreign_rank_letters, read_by_suit
from ginrummy.deck.spelling.explain import FOREIGN_LETTER, NoCard, too_many_cards
from ginrummy.deck.spelling.joins import Joins
from ginrummy.deck.spelling.led import read_led
from ginrummy.deck.spelling.names import HYPHEN, MOST_CARDS, RANK, STOP, SUIT_WORD, Pair
from ginrummy.deck.spelling.ranges import could_be_a_range
from ginrummy.deck.spelling.wording import Wording, has_a_doubtful_article, in_plain_english, without_articles
from ginrummy.deck.spelling.words import PIECES, SHORT_WORDS, WORD, Meaning, card_from, meaning_of, pieces_of
from ginrummy.errors import MOST_FAULTS

_ACE_OR_ARTICLE = 'has an A that could be an ace, or the word "a": write "ace", or leave it out.'
_TWO_READINGS = "has suits that could belong to the ranks before them, or after them: give each card its suit."
_HAS_STOP = re.compile(f"[{STOP}\r\n]").search
# "R de cœur" or "Pik K D", once they are in English.
_FOREIGN_LETTER_BY_A_SUIT = re.compile(
    rf"\b[rvbd] (?:of )?{SUIT_WORD}|{SUIT_WORD}[ -](?:{RANK} ){{0,12}}[rvbd]\b"
).search
_HYPHEN = re.compile(f"[{HYPHEN}]")

_Stretch = tuple[Meaning, int, int]  # What it says, its start and its end.


class ReadText(NamedTuple):
    cards: list[Pair]
    no_cards: list[NoCard]


def read_text(
    text: str, *, shorthand: bool = True, most_cards: int = MOST_CARDS, most_no_cards: int | None = MOST_FAULTS
) -> ReadText:
    """Without `shorthand`, each card needs its own rank and suit."""
    with_articles = in_plain_english(text)
    wording = without_articles(with_articles)
    if not shorthand:
        return _read_in_order(wording, None, most_cards, most_no_cards)
    if has_foreign_rank_letters(wording.folded):
        return ReadText([], [NoCard(text, why=FOREIGN_LETTER)])
    if has_a_doubtful_article(with_articles):
        return ReadText([], [NoCard(text, why=_ACE_OR_ARTICLE)])
    in_order = _read_in_order(wording, Joins(wording.folded, most_cards), most_cards, most_no_cards)
    by_suit, why = read_by_suit(wording.folded)
    readings = [cards for cards in (by_suit, not in_order.no_cards and in_order.cards) if cards]
    if not readings:
        return ReadText(in_order.cards, [NoCard(text, why=why)]) if why and in_order.no_cards else in_order
    if any(sorted(other) != sorted(readings[0]) for other in [*readings, read_led(wording.folded)] if other):
        return ReadText([], [NoCard(text, why=_TWO_READINGS)])
    return ReadText(readings[0], [])


def _read_in_order(wording: Wording, joins: Joins | None, most_cards: int, most_no_cards: int | None) -> ReadText:
    folded = wording.folded
    cards: list[Pair] = []
    no_cards: list[NoCard] = []
    doubted: set[int] = set()
    last: tuple[int, int] | None = None
    hyphens = _HYPHEN.search(folded)
    for meaning, start, end in _stretches(folded, joins, most_cards):
        if not isinstance(meaning, list):
            no_cards.append(NoCard(wording.source(start, end), meaning))
        elif meaning:
            if hyphens and last and _HYPHEN.search(folded, last[1], start) and _are_ends(cards[-1], meaning[0]):
                why = "could be two cards or all those between them: write out each card."
                no_cards.append(NoCard(wording.source(last[0], end), why=why))
                doubted |= {len(cards) - 1, len(cards)}
            cards += meaning
        last = (start, end) if meaning and isinstance(meaning, list) else None
        if len(no_cards) == most_no_cards:
            break
        if len(cards) > most_cards:
            raise too_many_cards(most_cards)
    if no_cards and (letter := _FOREIGN_LETTER_BY_A_SUIT(folded)):
        no_cards.insert(0, NoCard(wording.source(*letter.span()), why=FOREIGN_LETTER))
    return ReadText([card for index, card in enumerate(cards) if index not in doubted] if doubted else cards, no_cards)


def _are_ends(first: Pair, last: Pair) -> bool:
    return first[1] == last[1] and could_be_a_range(first[0], last[0])


def _stretches(folded: str, joins: Joins | None, most_cards: int) -> Iterator[_Stretch]:
    """Each is held until the next word is known, since a lone rank beside a lone suit is one card: "ace of spades"."""
    held: _Stretch | None = None
    end = 0
    for words_left in range(2 * most_cards, -1, -1):
        start, end = WORD.match(folded, end).span(1)  # type: ignore[union-attr]  # It matches anywhere.
        if start == end:
            break
        if not words_left:
            raise too_many_cards(most_cards)
        meaning = SHORT_WORDS.get(word := folded[start:end]) or _long_word(word, most_cards)
        whole = type(meaning) is list
        if held and not whole and type(held[0]) is not list and not _HAS_STOP(folded, held[2], start):
            card = card_from(held[0], meaning)
            if card or (held[0] is None and type(meaning) is str):  # "1 of hearts" is one mistake, not two.
                held = [card] if card else None, held[1], end
                continue
        if joins and (not whole or _HYPHEN.match(folded, end)) and (joined := joins.at(start)):
            meaning, end = joined
        if held:
            yield held
        held = meaning, start, end
    if held:
        yield held


def _long_word(word: str, most_cards: int) -> Meaning:
    pieces = pieces_of(word)
    if len(pieces) <= 2 * most_cards + 1:
        return meaning_of(pieces)
    if all(map(PIECES.get, pieces)):
        raise too_many_cards(most_cards)
    return None
