"""Which discard and which lay-down come first, where the deadwood does not decide."""

from ginrummy.deck.card import Card, cards_in
from ginrummy.solver.melds import melded
from ginrummy.solver.search import Laydown, Solver


def ranked_discards(hand: int, solver: Solver, taken: Card | None = None) -> list[tuple[int, Card]]:
    """Each permitted discard with the deadwood that it leaves, best first.

    Each needs its own solve: melding all eleven and dropping the highest leftover misses gins.
    """
    discards = [(solver.deadwood(hand ^ card.bit), card) for card in cards_in(hand) if card is not taken]
    discards.sort(key=lambda discard: (discard[0], -discard[1].rank, -discard[1].bit))
    return discards


def tie_break(laydown: Laydown) -> tuple[int, list[int], list[int]]:
    """Fewest cards in sets, then the sets that come first. The last key settles an ace that fits either end."""
    in_sets = cards_in(melded(meld for meld in laydown.melds if meld.kind == "set"))
    return len(in_sets), [card.bit for card in in_sets], [meld.first_bit for meld in laydown.melds]
