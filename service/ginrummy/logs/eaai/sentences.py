"""The sentences of an EAAI challenge log, one at a time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.deck.card import Card
from ginrummy.deck.notation import parse_card
from ginrummy.errors import GinRummyError, quote
from ginrummy.logs.transcript import Damage, Place

_PARTS = {
    "WHO": r"Player (?P<player>[01])",
    "CARD": r"(?P<card>[^ ]+)",
    "LIST": r"(?P<cards>\[[^\[\]]*\])",
    "MELDS": r"(?P<melds>\[(?:\[[^\[\]]*\](?:, ?)?)*\])",
    "POINTS": r"(?P<points>[0-9]{1,6})",
    "#": r"[0-9]+",
}
_FORMS = {
    "dealt": r"WHO is dealt LIST\.",
    "starts": r"WHO starts\.",
    "upcard": r"The initial face up card is CARD\.",
    "declines": r"WHO declines CARD\.",
    "draws": r"WHO draws CARD\.",
    "discards": r"WHO discards CARD\.",
    "holds": r"WHO has (?P<cards>\[.*\]) with # deadwood\.",
    "knocks": r"WHO melds MELDS with # deadwood from LIST\.",
    "gin": r"WHO goes gin with melds MELDS\.",
    "melds": r"WHO melds MELDS\.",
    "lays_off": r"WHO lays off CARD on LIST\.",
    "is_left": r"WHO has # deadwood with LIST\.?",
    "scores": r"WHO scores the deadwood difference of POINTS\.",
    "scores_bonus": r"WHO (?:undercuts and )?scores the (?:gin|undercut) bonus of .* for POINTS total points\.",
    "dead": r"The draw pile was reduced to two cards without knocking, so the hand is cancelled\.",
    "forfeits": r"WHO (?:discards|melds) .* and forfeits\.",
    "heading": r"Player Score",
    "total": r"(?P<player>[01]) POINTS",
    "between_games": r"WHO wins\.|Playing games\.*|# games played in # ms\.|Games Won: P0:#, P1:#\.",
}
_PATTERNS = {
    kind: re.compile(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], form)) for kind, form in _FORMS.items()
}
FIRST_WORDS = "Player 0 is dealt"
_RUN_TOGETHER = re.compile(f"(?={FIRST_WORDS}|Playing games)")


class Sentence(NamedTuple):
    """`kind` is None for one that no log should have."""

    kind: str | None
    text: str
    place: Place
    parts: dict[str, str]

    @property
    def player(self) -> int:
        return int(self.parts["player"])

    @property
    def card(self) -> Card:
        return self._card(self.parts["card"])

    @property
    def cards(self) -> list[Card]:
        return self._cards(self.parts.get("cards", ""))

    @property
    def melds(self) -> list[list[Card]]:
        return [self._cards(meld) for meld in re.findall(r"\[[^\[\]]*\]", self.parts["melds"][1:-1])]

    def _cards(self, text: str) -> list[Card]:
        return [self._card(name) for name in re.findall(r"[^\[\], ]+", text)]

    def _card(self, name: str) -> Card:
        try:
            return parse_card(name)
        except GinRummyError:
            raise Damage(self.place, f"{quote(name)} is not a card.") from None


def sentences(text: str) -> Iterator[Sentence]:
    """A log ends with no line end, so one that was appended to it begins in the middle of a line."""
    for number, line in enumerate(text.split("\n"), 1):
        for said in filter(None, map(str.strip, _RUN_TOGETHER.split(" ".join(line.split())))):
            yield _sentence(said, Place(number))


def _sentence(text: str, place: Place) -> Sentence:
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            return Sentence(kind, text, place, found.groupdict())
    return Sentence(None, text, place, {})
