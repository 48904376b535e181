"""A whole hand by suit, each suit once: `♠ A 5 6 ♥ 7 8 9`, `S: A56 H: 789` or `A 5 6 ♠ 7 8 9 ♥`."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ginrummy.deck.spelling.names import BETWEEN, HYPHEN, RANK, RANK_NAMED, SPACE, SUIT, Pair, suit_named
from ginrummy.deck.spelling.ranges import could_be_a_range

_MARKS = f"(?:[{BETWEEN}:=.&]++|and|of|void|none)*+"
_NO_CARDS = re.compile(f"[{HYPHEN}:=]|void|none").search
_PARTS_CARDS = re.compile(r"[,;/|.&]|and|void|none|^[^:]*[\r\n]").search
_JOINER = re.compile(f"{SPACE}*+(?:(?P<hyphen>[{HYPHEN}])|[,/])?{SPACE}*+").fullmatch
_AND = re.compile(f",?{SPACE}++(?:and|&){SPACE}++").fullmatch


class _Holding(NamedTuple):
    """One suit's cards. `marks` stand outside the suit, between it and its ranks, and then between the ranks."""

    suit: str
    ranks: list[int]
    marks: list[str]


@cache  # Compiled at first need, so that commands start quickly.
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    ranks = f"(?:{_MARKS}{RANK}){{0,13}}+"
    hand = f"{ranks}(?:{_MARKS}{SUIT}{ranks}){{1,4}}+{_MARKS}"
    return re.compile(hand), re.compile(f"({_MARKS})(?:({RANK})|({SUIT})|$)")


def read_by_suit(folded: str) -> list[Pair] | None:
    """The cards in the order written, or None if the text is anything else."""
    hand, name = _patterns()
    if not hand.fullmatch(folded) or folded.strip().isalpha():  # "attach" is not a hand.
        return None
    found = name.findall(folded)
    names = [(rank, suit) for _, rank, suit in found if rank or suit]
    marks = [mark for mark, _, _ in found[: len(names) + 1]]
    # Where it starts and ends with a suit, one of the two is empty, and must be marked so.
    suit_first, suit_last = bool(names[0][1]), bool(names[-1][1])
    if suit_first and suit_last:
        suit_first, suit_last = bool(_NO_CARDS(marks[-1])), bool(_NO_CARDS(marks[0]))
    if suit_first == suit_last:
        return None
    step = 1 if suit_first else -1
    holdings = _holdings(names[::step], marks[::step])
    cards = [(rank, holding.suit) for holding in holdings for rank in holding.ranks][::step]
    # With only one rank more than there are suits, this may be cards written out, with one suit forgotten.
    labelled = suit_first and folded.count(":") == len(holdings)
    enough = len(cards) > (0 if labelled else len(holdings) + 1)
    repeats = len(holdings) == 1 and len(set(cards)) < len(cards)  # 777h is a set that lacks its suits.
    return cards if enough and not repeats and _is_one_style(holdings, step) else None


def _holdings(names: list[tuple[str, str]], marks: list[str]) -> list[_Holding]:
    holdings: list[_Holding] = []
    for (rank, suit), mark in zip(names, marks, strict=False):
        if suit:
            holdings.append(_Holding(suit_named(suit), [], [mark]))
        else:
            holdings[-1].ranks.append(RANK_NAMED[rank])
            holdings[-1].marks.append(mark)
    return holdings


def _is_one_style(holdings: list[_Holding], step: int) -> bool:
    """A change of style is the trace of a forgotten suit, as in "♠ A 5 6, 7 8 9" or "789h JQKs 5 3d"."""
    if len({holding.suit for holding in holdings}) < len(holdings):
        return False
    styles = set()
    for index, holding in enumerate(holdings):
        outside, inside = holding.marks[0], holding.marks[1] if holding.ranks else " "
        joiners = holding.marks[2:][::step]
        if joiners and _AND(joiners[-1]):
            joiners.pop()
        clings_to_another = index and inside and not outside
        if clings_to_another or _PARTS_CARDS(inside) or not _are_joined(holding.ranks, joiners):
            return False
        styles |= {joiner.strip() or joiner[:1] for joiner in joiners}
    return len(styles) <= 1 or all(all(holding.marks[1:2]) for holding in holdings)


def _are_joined(ranks: list[int], joiners: list[str]) -> bool:
    if not joiners:
        return True
    joiner = _JOINER(joiners[0])
    if not (joiner and all(map(_JOINER, joiners))) or len({mark.strip() or bool(mark) for mark in joiners}) > 1:
        return False
    return not (joiner["hyphen"] and len(joiners) == 1 and any(could_be_a_range(*two) for two in pairwise(ranks)))
