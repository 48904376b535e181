"""From the places that the graph looked at to the cards in a photo. The static site uses this too."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Annotated, NamedTuple

from ginrummy.deck.card import DECK, Card, bits_of
from ginrummy.deck.checks import SMALLEST_HAND
from ginrummy.deck.hand import Hand
from ginrummy.declaring import Sentences
from ginrummy.words import amount, card_list

_SURE, _WORTH_A_LOOK = 0.7, 0.2
_SAME_CORNER = 0.6  # Of a corner's size: places nearer than this are one corner.
_MOST_UNLIKE = 1.7  # The corners in one photo are about as large as one another.
_HOW_TO_DO_BETTER = (
    "For a better photo, fan the cards so that one corner of each shows, fill the picture with them, and avoid glare."
)


@dataclass(frozen=True, slots=True)
class Sighting:
    """The corner of a card."""

    card: Annotated[Card, "What it most likely says."]
    chance: Annotated[float, "How sure that is, from 0 to 1."]
    x: Annotated[float, "Where it is in the upright photo, from 0 at the left to 1."]
    y: Annotated[float, "From 0 at the top to 1."]


@dataclass(frozen=True, slots=True)
class Photo:
    """An estimate: let a person see the cards before anything is ruled from them."""

    cards: Annotated[Hand, "The cards that it is sure of, once each. They can be sent on as a hand."]
    sightings: Annotated[tuple[Sighting, ...], "Every corner found, sure or not, the surest first."]
    explanation: Sentences


class _Place(NamedTuple):
    chance: float
    card: float  # Its index in the deck.
    x: float
    y: float
    size: float


def cards_at(places: Iterable[Sequence[float]], width: int, height: int) -> Photo:
    """`places` are the graph's rows, for a picture of this size."""
    corners: list[_Place] = []
    for place in sorted((_Place(*row) for row in places if row[0] >= _WORTH_A_LOOK), reverse=True):
        if not any(_overlap(place, corner) for corner in corners):
            corners.append(place)
    usual = median([corner.size for corner in corners if corner.chance >= _SURE] or [1])
    sightings = []
    for corner in corners:
        is_odd = not 1 / _MOST_UNLIKE < corner.size / usual < _MOST_UNLIKE
        x, y = (round(min(max(share, 0), 1), 4) for share in (corner.x / width, corner.y / height))
        sightings.append(Sighting(DECK[round(corner.card)], round(corner.chance / (2 if is_odd else 1), 3), x, y))
    sightings.sort(key=lambda sighting: -sighting.chance)
    sure = bits_of({sighting.card for sighting in sightings if sighting.chance >= _SURE})
    doubtful = bits_of({sighting.card for sighting in sightings}) & ~sure
    return Photo(Hand(sure), tuple(sightings), tuple(_explain(sure, doubtful)))


def _overlap(one: _Place, other: _Place) -> bool:
    return math.dist((one.x, one.y), (other.x, other.y)) < _SAME_CORNER * max(one.size, other.size)


def _explain(sure: int, doubtful: int) -> Iterator[str]:
    yield f"Read {amount(sure.bit_count(), 'card')}: {card_list(sure)}." if sure else "No card could be read."
    if doubtful:
        yield f"It may also show {card_list(doubtful, 'or')}, which could not be read for sure."
    if sure.bit_count() < SMALLEST_HAND:
        yield _HOW_TO_DO_BETTER
