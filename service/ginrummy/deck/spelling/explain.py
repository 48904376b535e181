"""Why something is not a card, and what to write instead."""

import re
from typing import NamedTuple

from ginrummy.deck.spelling.names import RANK_NAMED, RANKS, SUIT_NAMED, fold_letters
from ginrummy.deck.spelling.words import PIECES, WORD, pieces_of
from ginrummy.errors import Fault, GinRummyError, excerpt, quote, refusal

HOW = "Write a rank and a suit, like 7H, 10S or QD."
NO_JOKERS = "is a joker, and Gin Rummy is played without jokers."
BARE_NUMBER = f"is a bare number, and programs number the cards differently. {HOW}"
FOREIGN_LETTER = "has a letter that is a rank only in other languages, where its meaning varies: write K, Q and J."
names_a_joker = re.compile("joker|[🂿🃏🃟]").search
_NAMES_A_KNIGHT = re.compile("knight|[🂬🂼🃌🃜]").search
_IS_DOTTED = re.compile(r"(?:[nesw]:)?(?=.*\w)[0-9atjqk]*+(?:\.[0-9atjqk]*+){3}").fullmatch
_HAS_A_STRAY_DIGIT = re.compile("1(?!0)|(?<!1)0").search
_ENOUGH_TO_TELL = 60  # Characters. Only the first few are quoted, and a long word is slow to take apart.


class NoCard(NamedTuple):
    """A stretch of text that is not a card. Its cause is worked out only if it will be reported."""

    given: str
    half: int | str | None = None
    why: str = ""

    def fault(self) -> Fault:
        if self.why:
            why = self.why
        elif isinstance(self.half, int):
            why = f"is a rank without a suit: add C, D, H or S, like {RANKS[self.half - 1]}H."
        elif self.half:
            why = f"is a suit without a rank: add one, like 7{self.half}."
        else:
            why = _cause(fold_letters(self.given[:_ENOUGH_TO_TELL]))
        return invalid(self.given, why)


def _cause(folded: str) -> str:
    if names_a_joker(folded):
        return NO_JOKERS
    if _NAMES_A_KNIGHT(folded):
        return "is a knight, which a 52-card deck does not have. Did you mean the jack or the queen?"
    if folded.isdecimal():
        return BARE_NUMBER
    if _IS_DOTTED(folded):
        return "has no suits, and programs order them differently: name each, like S: A56 H: 789 D: KQ C: 23."
    pieces = pieces_of("".join(WORD.findall(folded)))
    unknown = [piece for piece in pieces if piece not in PIECES]
    suits = [SUIT_NAMED[piece] for piece in pieces if piece in SUIT_NAMED]
    if unknown == ["1"] and len(suits) == 1 and len(pieces) == 2:
        return f"could be A{suits[0]} or 10{suits[0]}: write one of those."
    if "1" in unknown and suits:
        return "has a 1, which could be an ace or a ten: write A or 10."
    if unknown and unknown[0] in ("11", "12", "13", "14"):
        return f"has no such rank as {unknown[0]}: write J, Q, K or A."
    if pieces[1:2] == [":"] and pieces[0] in SUIT_NAMED:
        return "starts a hand written by suit, which must name each suit once, and follow it with ranks alone."
    if len(pieces) <= 2 and ((suits and unknown in (["r"], ["v"], ["b"])) or (len(suits) == 2 and "d" in pieces)):
        return FOREIGN_LETTER
    if not all(piece.isascii() and piece.isdecimal() for piece in unknown):
        return f"is not a card. {HOW}"
    return _cause_in_a_join(folded, pieces, len(suits))


def _cause_in_a_join(folded: str, pieces: list[str], suits: int) -> str:
    if suits == 1 and _HAS_A_STRAY_DIGIT(folded):
        return "has a 0 or a 1 among its ranks, which could be read in several ways: write A for an ace, 10 for a ten."
    ranks = sum(
        1 if piece in RANK_NAMED else len(piece.replace("10", "t")) for piece in pieces if piece not in SUIT_NAMED
    )
    if {ranks, suits} == {1, 2}:
        return "may lack a rank or a suit: only three cards or more can be joined, so write out each card."
    if min(ranks, suits) == 1 and (len(set(pieces)) < len(pieces) or re.search(r"([2-9]).*\1", folded)):
        return "names one card twice: write out each card."
    return f"has a rank without a suit, or a suit without a rank. {HOW}"


def invalid(given: object, why: str) -> Fault:
    return Fault("invalid_card", (), f"{quote(given)} {why}", {"given": excerpt(given)})


def too_many_cards(most: int) -> GinRummyError:
    return refusal("too_many", (), f"There are more than {most:,} cards here.", limit=most)


def too_long(text: str, most: int) -> GinRummyError:
    detail = f"Cards may take {most:,} characters, and these take {len(text):,}."
    return refusal("too_many", (), detail, limit=most, count=len(text))
