"""Sets of cards in bulk, and records of arrays.

A set of cards is an int64 with the engine's bits. The type is always spelled out, since numpy's own integer has only
32 bits in a browser. A batch lies along an array's last axis, so "a column" is one member of the batch.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ginrummy.deck.card import LANE, WHOLE_DECK

Array = NDArray[Any]
Arrays = TypeVar("Arrays", bound=tuple[Any, ...])  # A NamedTuple of arrays, or of more such records.

NO_CARD = 52  # A table by card has this extra row, of zeros.
BITS: Array = np.array([1 << card for card in range(52)] + [0], np.int64)


def integers(values: Iterable[Any]) -> Array:
    return np.array(list(values), np.int64)


def count(cards: Array) -> Array:
    counts: Array = np.bitwise_count(cards).astype(np.int64)
    return counts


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


def lowest_bit(cards: Array) -> Array:
    bit: Array = cards & -cards
    return bit


def index_of(bit: Array) -> Array:
    """The card of each set of one, or NO_CARD for an empty set."""
    return count(bit - 1 & WHOLE_DECK)


def each_card(cards: Array) -> tuple[Array, Array]:
    """Every card of every set: which set it is in, and which card it is."""
    found = np.flatnonzero(_unpacked(cards).view(bool))
    return found >> 6, found & 63


def union_by(group: Array, cards: Array, groups: int) -> Array:
    """The reverse of `each_card`: the cards of each group, as one set."""
    union = np.zeros(groups, np.int64)
    np.bitwise_or.at(union, group, cards)
    return union


def by_card(cards: Array, dtype: np.dtype[Any]) -> Array:
    """A row for each card, with 1 in the columns of the sets that hold it."""
    return _unpacked(cards).reshape(-1, 64)[:, : NO_CARD + 1].T.astype(dtype, order="C")


def _unpacked(cards: Array) -> Array:
    return np.unpackbits(np.ascontiguousarray(cards, "<i8").view(np.uint8), bitorder="little")


def shuffled(cards: Array, random: np.random.Generator) -> Array:
    """For each set, a column of all 52 cards that starts with those of the set, in a random order."""
    in_set = by_card(cards, np.dtype(float))[:NO_CARD]
    return np.argsort(random.random(in_set.shape) - in_set, axis=0)


def best_of_each(group: Array, score: Array, groups: int) -> Array:
    """For each group, the index of its highest score."""
    highest = np.full(groups, -np.inf, score.dtype)
    np.maximum.at(highest, group, score)
    winners = np.flatnonzero(score == highest[group])
    best = np.zeros(groups, np.intp)
    best[group[winners]] = winners
    return best


def select(record: Arrays, columns: Array) -> Arrays:
    """Some columns of every array in a record, by their indexes or by a mask."""
    if columns.dtype == bool:
        columns = np.flatnonzero(columns)
    fields = (select(field, columns) if isinstance(field, tuple) else field.take(columns, -1) for field in record)
    return type(record)(*fields)


def where(condition: Array, chosen: Arrays, other: Arrays) -> Arrays:
    """The columns of `chosen` where the condition holds, and of `other` elsewhere."""
    pairs = zip(chosen, other, strict=True)
    fields = (where(condition, a, b) if isinstance(a, tuple) else np.where(condition, a, b) for a, b in pairs)
    return type(chosen)(*fields)


def joined(records: Sequence[Arrays]) -> Arrays:
    """The columns of several records, one after another."""
    alike = zip(*records, strict=True)
    fields = (joined(parts) if isinstance(parts[0], tuple) else np.concatenate(parts, -1) for parts in alike)
    return type(records[0])(*fields)
