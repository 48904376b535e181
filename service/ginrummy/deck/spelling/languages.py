"""The words for cards in other languages. Another language is one more row."""

import re
import unicodedata
from typing import NamedTuple

from ginrummy.deck.spelling.names import RANK_WORDS, SUIT_WORDS

_ACCENT = re.compile("[\\u0300-\\u036f]")


class _Language(NamedTuple):
    """Spaces part the meanings, and slashes part the words for one meaning. Accents may be left off in a text."""

    ranks: str  # From the ace to the king.
    suits: str  # Clubs, diamonds, hearts, spades.
    links: str  # "of", "and", and the articles.


_LANGUAGES = {
    "French": _Language(
        ranks="as deux trois quatre cinq six sept huit neuf dix valet dame/reine roi",
        suits="trèfle/trèfles carreau/carreaux cœur/cœurs/coeur/coeurs pique/piques",
        links="de et le/la/un/une/l'/l’",
    ),
    "German": _Language(
        ranks="ass/as zwei drei vier fünf/fuenf sechs sieben acht neun zehn bube dame könig/koenig",
        suits="kreuz/treff karo herz pik",
        links="von und der/die/das/ein/eine",
    ),
    "Spanish": _Language(
        ranks="as dos tres cuatro cinco seis siete ocho nueve diez jota/sota reina/dama rey",
        suits="trébol/tréboles diamante/diamantes corazón/corazones pica/picas",
        links="de y el/la/un/una",
    ),
}


def without_accents(word: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", word.lower()))


def _in_english(meanings: list[str], words: str) -> dict[str, str]:
    pairs = zip(meanings, without_accents(words).split(), strict=True)
    return {word: meaning for meaning, choices in pairs for word in choices.split("/")}


CARD_WORDS: dict[str, str] = {}
LINK_WORDS: dict[str, str] = {}
for _language in _LANGUAGES.values():
    _ranks, _suits = _in_english(RANK_WORDS, _language.ranks), _in_english(SUIT_WORDS, _language.suits)
    CARD_WORDS |= _ranks | _suits
    # German runs them together: "Herzdame".
    CARD_WORDS |= {suit + rank: f"{_suits[suit]}-{_ranks[rank]}" for suit in _suits for rank in _ranks}
    LINK_WORDS |= _in_english(["of", "and", "the"], _language.links)
