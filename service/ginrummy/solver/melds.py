"""Every meld that an ace rule allows, and the cards that extend each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import Annotated, Literal

from ginrummy.deck.card import DECK, Card, bits_of, symbols_of
from ginrummy.deck.notation import parse_cards
from ginrummy.solver.tables import AceRuns

MeldKind = Literal["run", "set"]


@dataclass(frozen=True, slots=True)
class Meld:
    """A set in suit order, or a run from its first card to its last."""

    kind: Annotated[MeldKind, "A run is of one suit, and a set of one rank."]
    cards: Annotated[tuple[Card, ...], "A set in suit order, or a run from its first card to its last."]
    bits: int = field(init=False, repr=False, compare=False)
    first_bit: int = field(init=False, repr=False, compare=False)
    symbols: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(parse_cards(self.cards)))
        object.__setattr__(self, "bits", bits_of(self.cards))
        object.__setattr__(self, "first_bit", self.cards[0].bit if self.cards else 0)
        object.__setattr__(self, "symbols", symbols_of(self.cards))

    def __hash__(self) -> int:
        return self.bits

    def __str__(self) -> str:
        return " ".join(self.cards)


class MeldBook:
    """The melds of one ace rule, each found by its bits."""

    def __init__(self, ace_runs: AceRuns) -> None:
        self.ace_runs = ace_runs
        self.melds = {meld.bits: meld for meld in (*_sets(), *_runs(ace_runs))}
        # For each end of a meld, the cards that can go on, in the order in which they must.
        self.extensions = {bits: self._extensions(meld) for bits, meld in self.melds.items()}
        self.openings = {bits: bits_of(end[0] for end in ends) for bits, ends in self.extensions.items()}

    def _extensions(self, meld: Meld) -> tuple[tuple[Card, ...], ...]:
        if meld.kind == "set":
            return tuple((card,) for card in DECK[meld.cards[0].rank - 1 :: 13] if not card.bit & meld.bits)
        ends = (tuple(self._walk(meld.bits, meld.cards[0], -1)), tuple(self._walk(meld.bits, meld.cards[-1], +1)))
        return tuple(end for end in ends if end)

    def _walk(self, bits: int, card: Card, step: int) -> Iterator[Card]:
        ace = card.bit.bit_length() - card.rank
        while True:
            card = DECK[ace + (card.rank - 1 + step) % 13]
            if card.bit & bits or bits | card.bit not in self.melds:
                return
            bits |= card.bit
            yield card


@cache
def meld_book(ace_runs: AceRuns) -> MeldBook:
    return MeldBook(ace_runs)


def melded(melds: Iterable[Meld]) -> int:
    bits = 0
    for meld in melds:
        bits |= meld.bits
    return bits


def _sets() -> Iterator[Meld]:
    for rank in range(13):
        for size in (3, 4):
            yield from (Meld("set", cards) for cards in combinations(DECK[rank::13], size))


def _runs(ace_runs: AceRuns) -> Iterator[Meld]:
    past_the_king = {"low": 0, "high_low": 1, "around": 12}[ace_runs]
    for ace in range(0, 52, 13):
        line = DECK[ace : ace + 13] + DECK[ace : ace + past_the_king]
        for start in range(13):
            for end in range(start + 3, min(start + 13, len(line)) + 1):
                yield Meld("run", line[start:end])
