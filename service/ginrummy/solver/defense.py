"""The defender's reply: own melds and layoffs, solved together, because breaking a meld can win."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from ginrummy.deck.card import Card
from ginrummy.deck.notation import CardLike
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.preference import tie_break
from ginrummy.solver.search import Solver

_CARD_KEYS = {"code", "suit", "rank"}


@dataclass(frozen=True, slots=True)
class Layoff:
    """A layoff as made. Its card alone is accepted too."""

    card: Annotated[CardLike, "The card laid off."]
    meld: Annotated[int | None, "The index of the knocker's meld that takes it. Honored where those are declared."] = (
        None
    )

    @staticmethod
    def in_full(given: object) -> object:
        """An object may also be just a card."""
        if isinstance(given, Mapping) and ("card" in given or _CARD_KEYS.isdisjoint(str(key).lower() for key in given)):
            return given
        return {"card": given}


@dataclass(frozen=True, slots=True)
class PlacedLayoff(Layoff):
    card: Card
    meld: int


class Chain(NamedTuple):
    """The defender's cards that can go on one end of a meld, each opening the next."""

    meld: int
    cards: tuple[Card, ...]


class Defense(NamedTuple):
    deadwood: int
    melds: tuple[Meld, ...]
    layoffs: tuple[PlacedLayoff, ...]
    unmatched: int


def find_chains(knocker_melds: tuple[Meld, ...], cards: int, solver: Solver) -> list[Chain]:
    chains = []
    for index, meld in enumerate(knocker_melds):
        if solver.book.openings[meld.bits] & cards:
            for end in solver.book.extensions[meld.bits]:
                held = 0
                while held < len(end) and end[held].bit & cards:
                    held += 1
                if held:
                    chains.append(Chain(index, end[:held]))
    return chains


def place(
    cards: int, chains: list[Chain], knocker_melds: tuple[Meld, ...], wanted: Mapping[Card, int] | None = None
) -> tuple[PlacedLayoff, ...]:
    """Lay off as many of these cards as will go, each on its `wanted` meld if it has one, in playable order."""
    placed = []
    # Runs choose first: a card on a run can open the next, and on a set it cannot.
    for index, chain in sorted(chains, key=lambda chain: knocker_melds[chain.meld].kind == "set"):
        for card in chain:
            if not card.bit & cards or (wanted and wanted.get(card, index) != index):
                break
            cards ^= card.bit
            placed.append(PlacedLayoff(card, index))
    return tuple(sorted(placed, key=lambda layoff: layoff.meld))


def best_layoffs(cards: int, chains: list[Chain], meldable: int, count: Callable[[int], int]) -> int:
    """The cards to lay off so that the rest count least; among equals, the fewest."""
    choices = {0}
    for chain in chains:
        # It only pays to stop short of a card that could be melded instead.
        stops, laid = [], 0
        for card in chain.cards:
            if card.bit & meldable:
                stops.append(laid)
            laid |= card.bit
        stops.append(laid)
        choices = {choice | stop for choice in choices for stop in stops}
    if len(choices) == 1:
        return choices.pop()
    return min([(count(cards ^ laid), laid.bit_count(), laid) for laid in choices])[2]


def least_deadwood(cards: int, knocker_melds: tuple[Meld, ...], solver: Solver) -> int:
    """The deadwood of the best defense, without the work of laying it out."""
    chains = find_chains(knocker_melds, cards, solver)
    return solver.deadwood(cards ^ best_layoffs(cards, chains, solver.meldable(cards), solver.deadwood))


def defend(
    cards: int,
    knocker_melds: tuple[Meld, ...],
    solver: Solver,
    melds: tuple[Meld, ...] | None = None,
    layoffs: tuple[PlacedLayoff, ...] | None = None,
    chained: bool = True,
) -> Defense:
    """The best reply, keeping to any `melds` and `layoffs` that are already made."""
    if layoffs is None:
        free = cards if melds is None else cards & ~melded(melds)
        layoffs = ()
        if chains := find_chains(knocker_melds, free, solver):
            if not chained:
                chains = [Chain(index, chain[:1]) for index, chain in chains]
            meldable = solver.meldable(free) if melds is None else 0
            layoffs = place(best_layoffs(free, chains, meldable, solver.deadwood), chains, knocker_melds)
    for layoff in layoffs:
        cards ^= layoff.card.bit
    if melds is None:
        laydowns = solver.laydowns(cards)
        laydown = laydowns[0] if len(laydowns) == 1 else min(laydowns, key=tie_break)
    else:
        laydown = solver.laid(cards, melds)
    return Defense(laydown.deadwood, laydown.melds, layoffs, laydown.unmatched)
