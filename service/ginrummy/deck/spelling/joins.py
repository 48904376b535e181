"""Cards that share a suit or a rank (`789h`, `K♠♥♣`), and full stops between cards.

A join takes three cards or more. One forgotten suit leaves only two ranks side by side, so it is never read as a join.
"""

import re
from functools import cache

from ginrummy.deck.spelling.names import (
    BETWEEN,
    EMOJI_STYLE,
    HYPHEN,
    PICTURES,
    RANK,
    RANK_NAMED,
    SPACE,
    SUIT,
    Pair,
    suit_named,
)

_SPACES = f"{SPACE}{{0,4}}+"
_JOINER = f"(?:{_SPACES}[{HYPHEN},/]{_SPACES}|{SPACE}{_SPACES})"
_AND = f",?{SPACE}{_SPACES}(?:and|&){SPACE}{_SPACES}"
_OF = f"{_SPACES}(?>of{_SPACES}|[{HYPHEN}]of[{HYPHEN}]|)"
_LONE_RANK = f"(?<![0-9])(?:{RANK}|0)(?![0-9])"
_AT_A_BREAK = re.compile(f"[{BETWEEN}]|$").match


def _three_or_more(item: str, joiner: str) -> str:
    """With the same joiner all through, or none, but for an "and" before the last."""
    same = f"(?P={joiner}){item}"
    return f"(?:(?>{item}{{3,13}})|{item}(?P<{joiner}>{_JOINER}){item}(?:{same}){{0,10}}(?:{same}|{_AND}{item}))"


@cache  # Compiled at first need, since most commands never get here and all must start quickly.
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    link = (
        f"(?:(?P<ranks>{_three_or_more(RANK, 'joiner')})|{_LONE_RANK})(?P<of>{_OF})"
        f"(?:(?P<suits>{_three_or_more(SUIT, 'suit_joiner')})|{SUIT})"
        f"|{SUIT}{_SPACES}(?:(?P<after>(?>{RANK}{{3,13}})|(?>{RANK}(?:[{HYPHEN}]{RANK}){{2,12}}))|{_LONE_RANK})"
        f"|(?P<picture>[{''.join(PICTURES)}])[{EMOJI_STYLE}]?"
        r"|(?P<stop>[.。&])(?!\s*+\.)"  # Several dots may stand for the cards between.
    )
    return re.compile(link), re.compile(f"and|({RANK}|0)|({SUIT})")


class Joins:
    """Reads the joins in one text. It gives up after far more tries than `most_cards` cards could need."""

    def __init__(self, folded: str, most_cards: int) -> None:
        self.folded, self.tries = folded, 2 * most_cards + 2

    def at(self, start: int) -> tuple[list[Pair], int] | None:
        """The cards from the start of a word to the end of one, and that end, if a join or a full stop is there."""
        links, end, needed = [], start, False
        while self.tries and (link := _patterns()[0].match(self.folded, end)):
            self.tries -= 1
            links.append(link)
            needed = needed or any(link.group("ranks", "suits", "after", "stop"))
            if _AT_A_BREAK(self.folded, end := link.end()):
                groups = list(map(self._cards, links)) if needed else [None]
                return None if None in groups else ([card for group in groups for card in group or ()], end)
        return None

    def _cards(self, link: re.Match[str]) -> list[Pair] | None:
        if link["stop"] or link["picture"]:
            return [PICTURES[link["picture"]]] if link["picture"] else []
        if link["joiner"] and not link["of"] and self._also_parts_cards(link["joiner"], *link.span()):
            return None
        names = _patterns()[1].findall(link[0])
        ranks = [RANK_NAMED[rank] for rank, _ in names if rank]
        suits = [suit_named(suit) for _, suit in names if suit]
        if len(suits) > 1:  # K♠♥♣, or K-K-K♠♥♣
            if ranks not in (ranks[:1], ranks[:1] * len(suits)):
                return None
            ranks = ranks[:1]
        cards = [(rank, suit) for rank in ranks for suit in suits]
        return cards if len(set(cards)) == len(cards) else None

    def _also_parts_cards(self, joiner: str, start: int, end: int) -> bool:
        """In "7 8 9h 10h", the spaces do not join anything: two suits are missing."""
        before, after = start - len(joiner), end + len(joiner)
        return (before > 0 and self.folded.startswith(joiner, before) and not _AT_A_BREAK(self.folded, before - 1)) or (
            self.folded.startswith(joiner, end) and not _AT_A_BREAK(self.folded, after)
        )
