"""What people write around their cards (a label, a frame, articles, another language), put into plain English."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ginrummy.deck.spelling.languages import CARD_WORDS, LINK_WORDS, without_accents
from ginrummy.deck.spelling.names import BETWEEN, RANK, RANK_NAMED, RANK_WORD, SPACE, SUIT, SUIT_WORD, fold_letters
from ginrummy.deck.spelling.words import meaning_of, pieces_of

_MAY_NEED_REWORDING = re.compile(r"[^\W\d_]{3}|[+:\u0300-\u036f]").search  # For speed: most texts do not.
_STARTS_WITH_A_RANK_WORD = re.compile(f"(?!two three){RANK_WORD}").match  # "a two three" is a run from the ace.
_LOOK_BACK = 20  # Characters: enough to see the word before an article.
# These are left for `re` to compile on first use. Most hands need none, and every command would start later.
_START, _END = f"(?<![^{BETWEEN}.&:])", f"(?![^{BETWEEN}.&])"  # Of a word.
_ANY_WORD = r"l['’]|(?:[^\W\d_][\u0300-\u036f]?)+"
_FRAME = r"\+-[-+]*\+|\|--[-+]*\|"
_LABEL = f"^[{BETWEEN}]*+(?:hand|cards)(?:{SPACE}*+[:=]|{_END})(?=[{BETWEEN}]*+[^{BETWEEN}])"
_COLON_IN_A_CARD = f"{_START}({RANK}):{SPACE}?(?={SUIT}{_END})"
_ARTICLE = f"(?=[at]){_START}(a|an|the){SPACE}++(?={RANK}|{SUIT_WORD})"
# "and a 9 10 j of clubs". Before a 2 or a king, the ace belongs to the run.
_AND_A_RUN = f"(?:and|&) a (?![2k]){RANK}(?:,? (?:and )?{RANK}){{1,12}} of "
# One rank, and then its suit or the next card's article: "9 of clubs", "9c", "7 and an 8 of hearts".
_ONE_CARD = f"(?P<rank>{RANK})(?:{SPACE}*+(?P<of>of{SPACE}++)?{SUIT}{_END}|(?P<more>,| and|, and) an? {RANK})"


class Wording(NamedTuple):
    """A folded text that can be reworded, and can still quote what was written."""

    written: str
    folded: str
    places: Sequence[int]  # Where each character of `folded`, and its end, came from in `written`.

    def source(self, start: int, end: int) -> str:
        return self.written[self.places[start] : self.places[end]]

    def replaced(self, pattern: str, replacement: Callable[[re.Match[str]], str]) -> "Wording":
        folded, done = "", 0
        places: list[int] = []
        for found in re.finditer(pattern, self.folded):
            if (new := replacement(found)) != found[0]:
                folded += self.folded[done : found.start()] + new
                places += [*self.places[done : found.start()], *[self.places[found.start()]] * len(new)]
                done = found.end()
        return Wording(self.written, folded + self.folded[done:], [*places, *self.places[done:]]) if done else self


def in_plain_english(text: str) -> Wording:
    wording = Wording(text, fold_letters(text), range(len(text) + 1))
    if not _MAY_NEED_REWORDING(wording.folded):
        return wording
    if any(map(_is_foreign, set(re.findall(_ANY_WORD, wording.folded)))):
        wording = wording.replaced(_ANY_WORD, _in_english)
    wording = wording.replaced(_FRAME, lambda _: "|").replaced(_LABEL, lambda _: "")
    return wording.replaced(_COLON_IN_A_CARD, lambda card: f"{card[1]} of ")


def without_articles(wording: Wording) -> Wording:
    return wording.replaced(_ARTICLE, lambda found: "" if _is_an_article(found, wording) else found[0])


def has_a_doubtful_article(wording: Wording) -> bool:
    """Whether an "a" that reads as an article could as well be an ace, in the way that this text writes its ranks."""
    if not re.search(_ARTICLE, wording.folded):
        return False
    if re.search(_AND_A_RUN, wording.folded) and " a " in wording.written:
        return True
    articles = [found for found in re.finditer(_ARTICLE, wording.folded) if _is_an_article(found, wording)]
    bare = without_articles(wording)
    names = list(re.finditer(f"(?P<suit>{SUIT})|(?:of|and){_END}|(?P<rank>{RANK})", bare.folded))
    if len(articles) >= sum(bool(name["suit"]) for name in names):  # Every card has its article.
        return False
    ranks = [bare.source(*name.span()) for name in names if name["rank"] and not name[0].isdecimal()]
    small_is_a_rank = not ranks or any(len(rank) == 1 and rank.islower() for rank in ranks)
    before_figures = (found for found in articles if not _STARTS_WITH_A_RANK_WORD(wording.folded, found.end()))
    letters = [wording.source(*found.span(1)) for found in before_figures]
    return any(letter == "A" or (letter == "a" and small_is_a_rank) for letter in letters)


def _is_foreign(word: str) -> bool:
    """Alone, "as" is the ace of spades. Only beside a word such as "pique" is it a French ace."""
    return without_accents(word) in CARD_WORDS and meaning_of(pieces_of(word)) is None


def _in_english(found: re.Match[str]) -> str:
    word = without_accents(found[0])
    english = CARD_WORDS.get(word) or LINK_WORDS.get(word) or found[0]
    return f"{english} " if word.endswith(("'", "’")) else english


def _is_an_article(found: re.Match[str], wording: Wording) -> bool:
    """The letter A may also be an ace, as in "A K of spades", or an ace whose suit was forgotten, as in "7h a 9c"."""
    if found[1] != "a" or _STARTS_WITH_A_RANK_WORD(wording.folded, found.end()):
        return True
    card = re.compile(_ONE_CARD).match(wording.folded, found.end())
    word_before = "".join(wording.folded[max(found.start() - _LOOK_BACK, 0) : found.start()].split()[-1:])
    if not card or word_before in RANK_NAMED:  # "a 2 3 of spades", "k a 9 of clubs"
        return False
    article, rank = wording.source(*found.span(1)), wording.source(*card.span("rank"))
    case_says_nothing = wording.written.isupper() or wording.written.istitle() or not word_before
    if article == "A":
        return case_says_nothing and rank.isdecimal() and bool(card["of"] or card["more"])
    if word_before in ("and", "&"):
        return True
    return bool(card["of"] or card["more"]) and not rank.islower()  # In "a k of spades", both letters are ranks.
