"""A whole hand by suit, each suit once: `♠ A 5 6 ♥ 7 8 9`, `S: A56 H: 789` or `A 5 6 ♠ 7 8 9 ♥`."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ginrummy.deck.spelling.names import (
    BETWEEN,
    HYPHEN,
    RANK,
    RANK_NAMED,
    RANK_WORD,
    SPACE,
    SUIT,
    SUIT_WORD,
    Pair,
    suit_named,
)
from ginrummy.deck.spelling.ranges import could_be_a_range

_MARKS = f"(?>(?:[{BETWEEN}:=.&]++|and|of|void|none)*)"
_NO_CARDS = re.compile(f"[{HYPHEN}:=]|void|none").search
_PARTS_CARDS = re.compile(r"[,;/|.&+]|and|void|none|^[^:]*[\r\n]").search
_JOINER = re.compile(f"{SPACE}*+(?:(?P<hyphen>[{HYPHEN}])|[,/])?{SPACE}*+").fullmatch
_AND = re.compile(f",?{SPACE}++(?:and|&){SPACE}++").fullmatch
# Letters that are ranks in some language, with one meaning of each. Before a colon, a letter is surely a suit.
_RANK_LETTERS = {"r": "k", "h": "k", "d": "q", "c": "q", "v": "j", "b": "j", "s": "j"}
_RANK_LETTER = re.compile(f"{RANK_WORD}|{SUIT_WORD}|and|void|([{''.join(_RANK_LETTERS)}])(?!{SPACE}*+[:=])")
_HAS_A_SURE_SUIT = re.compile(f"[^ -~]|[:=]|{SUIT_WORD}").search  # A sign, a label or a word.
_SUIT_TWICE = "names a suit twice, but a hand written by suit names each suit once: put that suit's ranks together."
_MIXED = "has both signs and letters for its suits: use only one kind, and write the court cards as K, Q and J."


class _Holding(NamedTuple):
    """One suit's cards. Its ranks and `marks` are listed from the suit outwards."""

    name: str  # The suit as it was written.
    outside: str  # The mark between the suit and the holding beside it.
    ranks: list[int]
    marks: list[str]  # One before each rank.

    @property
    def inside(self) -> str:
        """The mark between the suit and its own ranks."""
        return self.marks[0] if self.marks else " "


class _Hand(NamedTuple):
    """Where suits follow their ranks, the text is taken from its end, so the holdings are listed last first."""

    holdings: list[_Holding]
    suit_first: bool


def read_by_suit(folded: str) -> tuple[list[Pair], str | None]:
    """The cards in the order written, if it is a hand by suit; or what is wrong with it, if it is nearly one."""
    if (hand := _hand_in(folded)) is None:
        return [], None
    names = [holding.name for holding in hand.holdings]
    repeats_a_suit = len(set(map(suit_named, names))) < len(names)
    if repeats_a_suit and hand.suit_first:
        return [], _SUIT_TWICE
    if any(name in "cdhs" for name in names) and not all(name.isascii() for name in names):
        return [], _MIXED
    cards = [(rank, suit_named(holding.name)) for holding in hand.holdings for rank in holding.ranks]
    in_order = cards if hand.suit_first else cards[::-1]
    return [] if repeats_a_suit else in_order, None


def has_foreign_rank_letters(folded: str) -> bool:
    """Whether it is a hand by suit once its letters are taken for ranks: `♠ R D V`, or `♥ K D 4 5 ♣ A 2`."""
    if not _HAS_A_SURE_SUIT(folded):
        return False
    as_ranks = _RANK_LETTER.sub(lambda found: _RANK_LETTERS.get(found[1], found[0]), folded)
    # The dash says that a suit at the very end is empty.
    return as_ranks != folded and any(read_by_suit(text)[0] for text in (as_ranks, f"{as_ranks} -"))


@cache  # Compiled at first need, so that commands start quickly.
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    ranks = f"(?>(?:{_MARKS}{RANK}){{0,13}})"
    hand = f"{ranks}(?>(?:{_MARKS}{SUIT}{ranks}){{1,4}}){_MARKS}"
    return re.compile(hand), re.compile(f"({_MARKS})(?:({RANK})|({SUIT})|$)")


def names_in(folded: str) -> list[tuple[str, str, str]]:
    """Each rank or suit as (the marks before it, a rank or "", a suit or ""), and then the marks at the end."""
    return _patterns()[1].findall(folded)


def _hand_in(folded: str) -> _Hand | None:
    if not _patterns()[0].fullmatch(folded) or folded.strip().isalpha():  # "attach" is not a hand.
        return None
    found = names_in(folded)
    names = [(rank, suit) for _, rank, suit in found if rank or suit]
    marks = [mark for mark, _, _ in found[: len(names) + 1]]
    # Where it starts and ends with a suit, one of the two is empty, and must be marked so.
    suit_first, suit_last = bool(names[0][1]), bool(names[-1][1])
    if suit_first and suit_last:
        suit_first, suit_last = bool(_NO_CARDS(marks[-1])), bool(_NO_CARDS(marks[0]))
    if suit_first == suit_last:
        return None
    holdings = _holdings(names, marks) if suit_first else _holdings(names[::-1], marks[::-1])
    ranks = [rank for holding in holdings for rank in holding.ranks]
    # With only one rank more than there are suits, this may be cards written out, with one suit forgotten.
    labelled = suit_first and folded.count(":") == len(holdings)
    enough = len(ranks) > (0 if labelled else len(holdings) + 1)
    repeats = len(holdings) == 1 and len(set(ranks)) < len(ranks)  # 777h is a set that lacks its suits.
    hand = _Hand(holdings, suit_first)
    return hand if enough and not repeats and _is_one_style(hand) else None


def _holdings(names: list[tuple[str, str]], marks: list[str]) -> list[_Holding]:
    holdings: list[_Holding] = []
    for (rank, suit), mark in zip(names, marks, strict=False):
        if suit:
            holdings.append(_Holding(name=suit, outside=mark, ranks=[], marks=[]))
        else:
            holdings[-1].ranks.append(RANK_NAMED[rank])
            holdings[-1].marks.append(mark)
    return holdings


def _is_one_style(hand: _Hand) -> bool:
    """A change of style is the trace of a forgotten suit, as in "♠ A 5 6, 7 8 9" or "789h JQKs 5 3d"."""
    styles = set()
    for index, holding in enumerate(hand.holdings):
        joiners = holding.marks[1:] if hand.suit_first else holding.marks[:0:-1]
        if joiners and _AND(joiners[-1]):
            joiners.pop()
        clings_to_another = index and holding.inside and not holding.outside
        if clings_to_another or _PARTS_CARDS(holding.inside) or not _are_joined(holding.ranks, joiners):
            return False
        spaced_for_a_ten = hand.suit_first and 10 in holding.ranks and set(joiners) == {" "}  # ♠AKQ ♦10 9
        if not spaced_for_a_ten:
            styles |= {joiner.strip() or joiner[:1] for joiner in joiners}
    return len(styles) <= 1 or all(holding.inside for holding in hand.holdings)


def _are_joined(ranks: list[int], joiners: list[str]) -> bool:
    if not joiners:
        return True
    joiner = _JOINER(joiners[0])
    if not (joiner and all(map(_JOINER, joiners))) or len({mark.strip() or bool(mark) for mark in joiners}) > 1:
        return False
    return not (joiner["hyphen"] and len(joiners) == 1 and any(could_be_a_range(*two) for two in pairwise(ranks)))
