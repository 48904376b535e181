"""The least deadwood of some cards, and the lay-downs that reach it or come near.

Tables settle the runs, so the only choice left is which cards go into sets: at most three ranks, six ways each.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from ginrummy.deck.card import COLUMN, LANE, Card
from ginrummy.solver.melds import Meld, MeldBook, meld_book, melded
from ginrummy.solver.tables import AceRuns, deadwood_table, run_table, value_table

_TWO_LANES = LANE | LANE << 13


class Laydown(NamedTuple):
    deadwood: int
    melds: tuple[Meld, ...]
    unmatched: int


class _Runs(NamedTuple):
    """One way to lay the runs of a suit, and how much more deadwood it leaves than the best way."""

    cost: int
    bits: int
    melds: tuple[Meld, ...]


class Solver:
    """Exact answers under one ace rule and one scale of values, for up to eleven cards."""

    def __init__(self, ace_runs: AceRuns, values: tuple[int, ...]) -> None:
        self.book = meld_book(ace_runs)
        self.values = values
        self.numerals = dict(enumerate(map(str, values), 1))  # By rank, for writing sums out.
        self._value = value_table(values)
        left = deadwood_table(ace_runs, self._value)
        # A list is quicker to index, but at eight times the size it is too much for each of the 87 rarer solvers.
        self.lane_deadwood = left if (values[0], values[-1]) == (1, 10) else bytes(left)
        self.lane_runs = run_table(ace_runs)

    def value(self, cards: int) -> int:
        """What the cards count with nothing melded."""
        value = self._value
        return value[cards & LANE] + value[cards >> 13 & LANE] + value[cards >> 26 & LANE] + value[cards >> 39]

    def deadwood(self, cards: int) -> int:
        low, high = cards & _TWO_LANES, cards >> 26  # Python is quicker on integers of under 30 bits.
        clubs, diamonds = low & LANE, low >> 13
        hearts, spades = high & LANE, high >> 13
        left = self.lane_deadwood
        sets = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
        if not sets:
            return left[clubs] + left[diamonds] + left[hearts] + left[spades]
        # A set that touches no run is simply melded. The others are tried every way.
        runs = self.lane_runs
        contested = sets & (runs[clubs] | runs[diamonds] | runs[hearts] | runs[spades])
        rest = LANE - sets + contested
        clubs, diamonds, hearts, spades = clubs & rest, diamonds & rest, hearts & rest, spades & rest
        least = left[clubs] + left[diamonds] + left[hearts] + left[spades]
        if contested:
            for c, d, h, s in _set_lanes(cards & contested * COLUMN):
                count = left[clubs ^ c] + left[diamonds ^ d] + left[hearts ^ h] + left[spades ^ s]
                if count < least:
                    least = count
        return least

    def meldable(self, cards: int) -> int:
        """The cards that lie in some meld."""
        return self._in_runs(cards) | _in_sets(cards)

    def melds_in(self, cards: int) -> tuple[Meld, ...]:
        """Every meld that these cards hold, overlapping or not."""
        return _melds_in(self.book, self.meldable(cards))

    def laydowns(self, cards: int, most: int | None = None) -> list[Laydown]:
        """Every lay-down with `most` deadwood or less; by default, those with the least. Touching runs are one."""
        least = self.deadwood(cards)
        if most is None:
            most = least
        in_runs = self._in_runs(cards)
        starts: list[tuple[tuple[Meld, ...], int]] = [((), cards)]
        for column in _set_columns(cards):
            choices = _SET_CHOICES[column]
            if not column & in_runs and least + self.values[(column.bit_length() - 1) % 13] > most:
                choices = choices[:1]  # No run wants these cards, and leaving even one out costs too much.
            starts = [(melds + sets, rest ^ bits) for melds, rest in starts for bits, sets in choices]

        left = self.lane_deadwood
        found = []
        for sets, rest in starts:
            count = left[rest & LANE] + left[rest >> 13 & LANE] + left[rest >> 26 & LANE] + left[rest >> 39]
            if count > most:
                continue
            ways = [(count, sets, rest)]
            still_in_runs = in_runs if in_runs & rest == in_runs else self._in_runs(rest)
            while still_in_runs:
                suit = still_in_runs & LANE << (still_in_runs.bit_length() - 1) // 13 * 13
                still_in_runs ^= suit
                ways = [
                    (deadwood + cost, melds + runs, unmatched ^ bits)
                    for deadwood, melds, unmatched in ways
                    for cost, bits, runs in _run_choices(self, suit)
                    if deadwood + cost <= most
                ]
            for deadwood, melds, unmatched in ways:
                found.append(Laydown(deadwood, in_order(melds), unmatched))
        return found

    def is_only_laydown(self, laydown: Laydown, cards: int, most: int) -> bool:
        """A quick and cautious test that no other lay-down has `most` deadwood or less."""
        in_runs, in_sets = self._in_runs(cards), _in_sets(cards)
        if in_runs & (in_sets | COLUMN) or in_runs | in_sets != cards ^ laydown.unmatched:
            return False  # A card could go either way, or was held back.
        return all(laydown.deadwood + self.values[meld.cards[0].rank - 1] > most for meld in laydown.melds)

    def laid(self, cards: int, melds: tuple[Meld, ...]) -> Laydown:
        """The lay-down with just these melds."""
        unmatched = cards & ~melded(melds)
        return Laydown(self.value(unmatched), melds, unmatched)

    def openings(self, melds: tuple[Meld, ...]) -> int:
        """The cards that fit straight onto these melds."""
        bits = 0
        for meld in melds:
            bits |= self.book.openings[meld.bits]
        return bits

    def card_value(self, card: Card) -> int:
        return self.values[card.rank - 1]

    def _in_runs(self, cards: int) -> int:
        runs = self.lane_runs
        low = runs[cards & LANE] | runs[cards >> 13 & LANE] << 13
        return low | runs[cards >> 26 & LANE] << 26 | runs[cards >> 39] << 39


@cache  # Bounded by its arguments: three ace rules, fifteen ace values, two scales of pictures.
def solver_for(ace_runs: AceRuns, ace_value: int, pictures: tuple[int, int, int] = (10, 10, 10)) -> Solver:
    return Solver(ace_runs, (ace_value, *range(2, 11), *pictures))


_FIRST_CARD = attrgetter("first_bit")


def in_order(melds: tuple[Meld, ...]) -> tuple[Meld, ...]:
    return melds if len(melds) < 2 else tuple(sorted(melds, key=_FIRST_CARD))


def _in_sets(cards: int) -> int:
    clubs, diamonds, hearts, spades = cards & LANE, cards >> 13 & LANE, cards >> 26 & LANE, cards >> 39
    return cards & (clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) * COLUMN


@lru_cache(maxsize=1024)
def _melds_in(book: MeldBook, cards: int) -> tuple[Meld, ...]:
    return tuple(meld for bits, meld in book.melds.items() if bits & cards == bits)


def _set_columns(cards: int) -> Iterator[int]:
    """The cards of each rank of which there are three or four."""
    in_sets = _in_sets(cards)
    while in_sets:
        column = in_sets & COLUMN << (in_sets.bit_length() - 1) % 13
        in_sets ^= column
        yield column


_SETS = {bits: meld for bits, meld in meld_book("low").melds.items() if meld.kind == "set"}
# What can be melded of one rank's cards, as bits and as melds: all of them first, then any three, or none.
_SET_CHOICES: dict[int, tuple[tuple[int, tuple[Meld, ...]], ...]] = {
    column: (
        (column, (whole,)),
        *((three, (_SETS[three],)) for three in (column ^ card.bit for card in whole.cards) if three in _SETS),
        (0, ()),
    )
    for column, whole in _SETS.items()
}


@lru_cache(maxsize=2048)
def _set_lanes(columns: int) -> tuple[tuple[int, int, int, int], ...]:
    """Every way to make one set or more of these cards, by suit."""
    ways = [0]
    for column in _set_columns(columns):
        ways = [way | bits for way in ways for bits, _ in _SET_CHOICES[column]]
    return tuple([(bits & LANE, bits >> 13 & LANE, bits >> 26 & LANE, bits >> 39) for bits in ways if bits])


@lru_cache(maxsize=2048)
def _run_choices(solver: Solver, suit: int) -> tuple[_Runs, ...]:
    """Every way to lay runs from these cards of one suit, none at all included."""
    book = solver.book
    runs = _melds_in(book, suit)
    ways: list[tuple[Meld, ...]] = [(), *((run,) for run in runs)]
    apart = [(a, b) for a, b in combinations(runs, 2) if not a.bits & b.bits and a.bits | b.bits not in book.melds]
    ways += apart
    # Three runs need nine cards, and two gaps or corners between them.
    if suit.bit_count() >= 9:
        pairs = {(a.bits, b.bits) for a, b in apart}
        ways += [(a, b, c) for a, b in apart for c in runs if (a.bits, c.bits) in pairs and (b.bits, c.bits) in pairs]
    costs = [solver.value(suit ^ melded(melds)) for melds in ways]
    least = min(costs)
    return tuple(_Runs(cost - least, melded(melds), melds) for cost, melds in zip(costs, ways, strict=True))
