"""Exact facts about a hand and the cards seen, which the reasons quote."""

from functools import cache, reduce
from itertools import combinations
from operator import or_

from ginrummy.advisor.evaluation import MoveValue
from ginrummy.advisor.seen import unseen_in
from ginrummy.deck import Card, cards_in
from ginrummy.solver.melds import Meld, MeldBook
from ginrummy.solver.preference import ranked_discards
from ginrummy.turns.position import Position


@cache
def _completions(book: MeldBook) -> dict[int, int]:
    """For each two cards that are most of a meld, the cards that would complete it."""
    thirds: dict[int, int] = {}
    for meld in book.melds.values():
        if len(meld.cards) == 3:
            for card in meld.cards:
                thirds[meld.bits ^ card.bit] = thirds.get(meld.bits ^ card.bit, 0) | card.bit
    return thirds


def _combinations_in(position: Position, cards: int) -> dict[int, int]:
    """Each two of these cards that a third would meld, with those thirds."""
    thirds = _completions(position.round_rules.solver.book)
    pairs = (first.bit | second.bit for first, second in combinations(cards_in(cards), 2))
    return {pair: thirds[pair] for pair in pairs if pair in thirds}


def completing(position: Position, cards: int) -> int:
    """The other cards that make a meld with two of these."""
    return reduce(or_, _combinations_in(position, cards).values(), 0) & ~cards


def live_combinations(position: Position, prospect: MoveValue, outs: int) -> tuple[list[int], int]:
    """The pairs of cards that these outs would meld, and the outs that do so; others work by rearranging the melds.

    A pair with a melded card is named only where no other will do.
    """
    pairs, named, covered = _combinations_in(position, prospect.kept), [], 0
    for unmatched in (2, 1):
        for pair, thirds in pairs.items():
            if (pair & prospect.unmatched).bit_count() == unmatched and thirds & outs & ~covered:
                named.append(pair)
                covered |= thirds & outs
    return named, covered


def partners(position: Position, card: Card, cards: int) -> dict[int, int]:
    """The combinations that a card makes with any of these."""
    thirds = _completions(position.round_rules.solver.book)
    return {pair: thirds[pair] for other in cards_in(cards) if (pair := other.bit | card.bit) in thirds}


def meld_with(position: Position, card: Card, cards: int) -> Meld | None:
    """The card's meld, when these cards are laid for the least deadwood."""
    return next((meld for meld in position.round_rules.solver.laydowns(cards)[0].melds if meld.bits & card.bit), None)


def gin_cards(position: Position, kept: int) -> int:
    """The unseen cards that would make gin."""
    solver, cards = position.round_rules.solver, 0
    most_thrown = max(solver.values)
    for card in cards_in(unseen_in(position)):
        if solver.deadwood(kept | card.bit) <= most_thrown and not ranked_discards(kept | card.bit, solver)[0][0]:
            cards |= card.bit
    return cards


def neighbors_among(position: Position, card: Card, cards: int) -> int:
    """Those of the cards that could share a meld of three with this one."""
    return sum(pair ^ card.bit for pair in partners(position, card, cards))
