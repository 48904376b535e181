"""Cards in one string, read from left to right."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.deck.spelling.by_suit import TWO_READINGS, has_foreign_rank_letters, read_by_suit, why_not_by_suit
from ginrummy.deck.spelling.explain import FOREIGN_LETTER, Slip, too_many_cards
from ginrummy.deck.spelling.joins import Joins
from ginrummy.deck.spelling.names import HYPHEN, MOST_CARDS, RANK, STOP, SUIT, SUIT_WORD, Pair
from ginrummy.deck.spelling.ranges import could_be_a_range
from ginrummy.deck.spelling.wording import Wording, in_plain_english, without_articles
from ginrummy.deck.spelling.words import PIECES, SHORT_WORDS, WORD, Meaning, card_from, meaning_of, pieces_of
from ginrummy.errors import MOST_FAULTS

_ACE_OR_ARTICLE = 'has an A that could be an ace, or the word "a": write "ace", or leave it out.'
_HAS_STOP = re.compile(f"[{STOP}\r\n]").search
_HAS_A_DOUBTFUL_ARTICLE = re.compile(rf"\bA [0-9]++ of |^A [0-9]++ OF |(?:and|&) a (?i:{RANK} ?{SUIT})").search
# "and a 9 10 j of clubs". Before a 2 or a king, the ace belongs to the run.
_HAS_A_DOUBTFUL_ACE = re.compile(f"(?:and|&) a (?![2k]){RANK}(?:,? (?:and )?{RANK}){{1,12}} of ").search
# "R de cœur" or "Pik K D", once they are in English.
_FOREIGN_LETTER_BY_A_SUIT = re.compile(
    rf"\b[rvbd] (?:of )?{SUIT_WORD}|{SUIT_WORD}[ -](?:{RANK} ){{0,12}}[rvbd]\b"
).search
_HYPHEN = re.compile(f"[{HYPHEN}]")

_Stretch = tuple[Meaning, int, int]  # What it says, its start and its end.


class Reading(NamedTuple):
    cards: list[Pair]
    slips: list[Slip]


def read_text(
    text: str, *, shorthand: bool = True, most_cards: int = MOST_CARDS, most_slips: int | None = MOST_FAULTS
) -> Reading:
    """Shorthand reads only what would be a slip without it, so cards that are written out always mean the same."""
    with_articles = in_plain_english(text)
    wording = without_articles(with_articles)
    if not shorthand:
        return _read_in_order(wording, None, most_cards, most_slips)
    if has_foreign_rank_letters(wording.folded):
        return Reading([], [Slip(text, why=FOREIGN_LETTER)])
    if wording != with_articles and _HAS_A_DOUBTFUL_ARTICLE(text) and read_by_suit(with_articles.folded):
        return Reading([], [Slip(text, why=_ACE_OR_ARTICLE)])
    if " a " in text and _HAS_A_DOUBTFUL_ACE(wording.folded):
        return Reading([], [Slip(text, why=_ACE_OR_ARTICLE)])
    if by_suit := read_by_suit(wording.folded):
        return Reading(by_suit, [])
    reading = _read_in_order(wording, Joins(wording.folded, most_cards), most_cards, most_slips)
    why = why_not_by_suit(wording.folded)
    if why and (reading.slips or why == TWO_READINGS):
        return Reading(reading.cards, [Slip(text, why=why)])
    return reading


def _read_in_order(wording: Wording, joins: Joins | None, most_cards: int, most_slips: int | None) -> Reading:
    folded = wording.folded
    cards: list[Pair] = []
    slips: list[Slip] = []
    doubted: set[int] = set()
    last: tuple[int, int] | None = None
    hyphens = _HYPHEN.search(folded)
    for meaning, start, end in _stretches(folded, joins, most_cards):
        if not isinstance(meaning, list):
            slips.append(Slip(wording.source(start, end), meaning))
        elif meaning:
            if hyphens and last and _HYPHEN.search(folded, last[1], start) and _are_ends(cards[-1], meaning[0]):
                why = "could be two cards or all those between them: write out each card."
                slips.append(Slip(wording.source(last[0], end), why=why))
                doubted |= {len(cards) - 1, len(cards)}
            cards += meaning
        last = (start, end) if meaning and isinstance(meaning, list) else None
        if len(slips) == most_slips:
            break
        if len(cards) > most_cards:
            raise too_many_cards(most_cards)
    if slips and (letter := _FOREIGN_LETTER_BY_A_SUIT(folded)):
        slips.insert(0, Slip(wording.source(*letter.span()), why=FOREIGN_LETTER))
    return Reading([card for index, card in enumerate(cards) if index not in doubted] if doubted else cards, slips)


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
