"""The least deadwood of some cards, and the lay-downs that reach it or come near.

Tables settle the runs, so the only choice left is which cards go into sets: at most three ranks, six ways each.
"""

from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ginrummy.cards import COLUMN, LANE, Card, cards_in
from ginrummy.lanes import deadwood_table, run_table, value_table
from ginrummy.melds import Meld, MeldBook, meld_book, melded
from ginrummy.rules import AceRuns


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
        self._deadwood = deadwood_table(ace_runs, self._value)
        self._runs = run_table(ace_runs)

    def value(self, cards: int) -> int:
        """What the cards count with nothing melded."""
        value = self._value
        return value[cards & LANE] + value[cards >> 13 & LANE] + value[cards >> 26 & LANE] + value[cards >> 39]

    def deadwood(self, cards: int) -> int:
        clubs, diamonds, hearts, spades = cards & LANE, cards >> 13 & LANE, cards >> 26 & LANE, cards >> 39
        left = self._deadwood
        sets = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
        if not sets:
            return left[clubs] + left[diamonds] + left[hearts] + left[spades]

        # A set that touches no run is simply melded.
        runs = self._runs
        contested = sets & (runs[clubs] | runs[diamonds] | runs[hearts] | runs[spades])
        if sets != contested:
            rest = LANE ^ sets ^ contested
            clubs, diamonds, hearts, spades = clubs & rest, diamonds & rest, hearts & rest, spades & rest
        least = left[clubs] + left[diamonds] + left[hearts] + left[spades]
        if contested:
            for c, d, h, s in _set_lanes(cards & contested * COLUMN):
                deadwood = left[clubs ^ c] + left[diamonds ^ d] + left[hearts ^ h] + left[spades ^ s]
                if deadwood < least:
                    least = deadwood
        return least

    def meldable(self, cards: int) -> int:
        """The cards that lie in some meld."""
        return self._in_runs(cards) | _in_sets(cards)

    def melds_in(self, cards: int) -> tuple[Meld, ...]:
        """Every meld that these cards hold, overlapping or not."""
        return _melds_in(self.book, self.meldable(cards))

    def laydowns(self, cards: int, most: int | None = None) -> list[Laydown]:
        """Every lay-down with `most` deadwood or less; by default, those with the least. Touching runs are one."""
        if most is None:
            most = self.deadwood(cards)
        left = self._deadwood
        found = []
        for in_sets, sets in _set_choices(_in_sets(cards)):
            rest = cards ^ in_sets
            least = left[rest & LANE] + left[rest >> 13 & LANE] + left[rest >> 26 & LANE] + left[rest >> 39]
            if least > most:
                continue
            ways = [(least, sets, rest)]
            in_runs = self._in_runs(rest)
            while in_runs:
                suit = in_runs & LANE << (in_runs.bit_length() - 1) // 13 * 13
                in_runs ^= suit
                ways = [
                    (deadwood + runs.cost, melds + runs.melds, unmatched ^ runs.bits)
                    for deadwood, melds, unmatched in ways
                    for runs in _run_choices(self, suit)
                    if deadwood + runs.cost <= most
                ]
            for deadwood, melds, unmatched in ways:
                found.append(Laydown(deadwood, in_order(melds), unmatched))
        return found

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
        runs = self._runs
        low = runs[cards & LANE] | runs[cards >> 13 & LANE] << 13
        return low | runs[cards >> 26 & LANE] << 26 | runs[cards >> 39] << 39


@cache  # Bounded by its arguments: three ace rules, fifteen ace values, two scales of pictures.
def solver_for(ace_runs: AceRuns, ace_value: int, pictures: tuple[int, int, int] = (10, 10, 10)) -> Solver:
    return Solver(ace_runs, (ace_value, *range(2, 11), *pictures))


def in_order(melds: tuple[Meld, ...]) -> tuple[Meld, ...]:
    return melds if len(melds) < 2 else tuple(sorted(melds, key=lambda meld: meld.cards[0].bit))


def _in_sets(cards: int) -> int:
    clubs, diamonds, hearts, spades = cards & LANE, cards >> 13 & LANE, cards >> 26 & LANE, cards >> 39
    return cards & (clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) * COLUMN


@lru_cache(maxsize=1024)
def _melds_in(book: MeldBook, cards: int) -> tuple[Meld, ...]:
    return tuple(meld for bits, meld in book.melds.items() if bits & cards == bits)


@lru_cache(maxsize=1024)
def _set_choices(columns: int) -> tuple[tuple[int, tuple[Meld, ...]], ...]:
    """Every way to make sets of these cards, beginning with none, as bits and as melds."""
    book = meld_book("low").melds
    by_rank = []
    for rank in sorted({card.rank for card in cards_in(columns)}):
        column = columns & COLUMN << rank - 1
        threes = [column ^ card.bit for card in cards_in(column)] if column.bit_count() == 4 else []
        by_rank.append([(), *((book[bits],) for bits in (column, *threes))])
    choices = (sum(choice, ()) for choice in product(*by_rank))
    return tuple((melded(sets), sets) for sets in choices)


@lru_cache(maxsize=1024)
def _set_lanes(columns: int) -> tuple[tuple[int, int, int, int], ...]:
    choices = _set_choices(columns)[1:]
    return tuple((bits & LANE, bits >> 13 & LANE, bits >> 26 & LANE, bits >> 39) for bits, _ in choices)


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
