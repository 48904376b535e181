"""Telling when two spellings are one person's name."""

from collections import defaultdict
from collections.abc import Iterable

from ginrummy.values import fold

_APOSTROPHES = "\u2018\u2019\u201b\u02b9\u02bb\u02bc\u2032\u00b4\uff07`"
_QUOTES = "\u201c\u201d\u201e"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58"
# A soft hyphen, zero-width spaces and joiners, marks of writing direction, and the selectors of an emoji's style.
_INVISIBLE = (
    "\u00ad\u180e\u200b\u200c\u200d\u2060\ufeff"
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
    "\ufe0e\ufe0f"
)
_AS_TYPED = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'")
    | dict.fromkeys(_QUOTES, '"')
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_INVISIBLE, "")
)


def plain_name(name: str) -> str:
    """Equal for names that `fold` alike, and for those that differ only in what a keyboard or a paste puts in."""
    # Folding would split an acute accent typed for an apostrophe into a space and a mark, so it goes first.
    return " ".join(fold(name.translate(_AS_TYPED)).split())


def lookalikes(names: Iterable[str]) -> set[str]:
    """The plain names that several of these share. One sheet may list both spellings, and then means two people."""
    spellings = defaultdict(set)
    for name in names:
        spellings[plain_name(name)].add(fold(name))
    return {plain for plain, folded in spellings.items() if len(folded) > 1}
