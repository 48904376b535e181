"""Sets of cards in bulk: arrays of int64, with the engine's bits. A batch always lies along the last axis."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.deck import LANE, WHOLE_DECK

Array = NDArray[Any]

NO_CARD = 52  # Tables by card have this extra row, of zeros.
BITS: Array = np.append(1 << np.arange(52), 0)
count = np.bitwise_count


def suits(cards: Array) -> tuple[Array, Array, Array, Array]:
    return cards & LANE, cards >> 13 & LANE, cards >> 26 & LANE, cards >> 39


def ranks_held(cards: Array) -> Array:
    halves = cards | cards >> 26
    ranks: Array = (halves | halves >> 13) & LANE
    return ranks


def ranks_paired(cards: Array) -> Array:
    """The ranks held twice or more."""
    clubs, diamonds, hearts, spades = suits(cards)
    ranks: Array = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return ranks


def ranks_in_sets(cards: Array) -> Array:
    """The ranks held three times or more."""
    clubs, diamonds, hearts, spades = suits(cards)
    ranks: Array = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    return ranks


def index_of(bit: Array) -> Array:
    """The card of each set of one; NO_CARD for an empty set."""
    cards: Array = count(bit - 1 & WHOLE_DECK).astype(np.int64)
    return cards


def each_card(cards: Array) -> tuple[Array, Array]:
    """Every card of every set: which set it is in, and which card it is."""
    found = np.flatnonzero(_unpacked(cards).view(bool))
    return found >> 6, found & 63


def by_card(cards: Array, dtype: np.dtype[Any]) -> Array:
    """A row for each card, with 1 under the sets that hold it."""
    return _unpacked(cards).reshape(-1, 64)[:, : NO_CARD + 1].T.astype(dtype, order="C")


def _unpacked(cards: Array) -> Array:
    return np.unpackbits(np.ascontiguousarray(cards, "<i8").view(np.uint8), bitorder="little")


def best_of_each(group: Array, score: Array, groups: int) -> Array:
    """For each group, the index of its highest score."""
    highest = np.full(groups, -np.inf, score.dtype)
    np.maximum.at(highest, group, score)
    best, winners = np.zeros(groups, np.int64), np.flatnonzero(score == highest[group])
    best[group[winners]] = winners
    return best


def stacked(rows: list[Array], dtype: np.dtype[Any]) -> Array:
    """Rows and blocks of rows, as one block."""
    return np.concatenate([row if row.ndim > 1 else row[None] for row in rows], dtype=dtype, casting="unsafe")
