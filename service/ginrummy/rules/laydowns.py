"""What a player who has not seen the other hand discards and lays down."""

from ginrummy.deck import Card, cards_in
from ginrummy.rules.round_rules import Table
from ginrummy.solver.melds import melded
from ginrummy.solver.search import Laydown, Solver


def ranked_discards(hand: int, solver: Solver, taken: Card | None = None) -> list[tuple[int, Card]]:
    """Each permitted discard with the deadwood that it leaves, best first.

    Each needs its own solve: melding all eleven and dropping the highest leftover misses gins.
    """
    discards = [(solver.deadwood(hand ^ card.bit), card) for card in cards_in(hand) if card is not taken]
    discards.sort(key=lambda discard: (discard[0], -discard[1].rank, -discard[1].bit))
    return discards


def is_big_gin(hand: int, table: Table) -> bool:
    rules = table.rules
    return rules.big_gin_bonus > 0 and hand.bit_count() > rules.hand_size and table.solver.deadwood(hand) == 0


def layoff_openings(laydown: Laydown, hand: int, table: Table) -> int:
    if laydown.deadwood == 0 and not table.rules.layoff_on_gin:
        return 0
    return table.solver.openings(laydown.melds) & ~hand


def ranked_laydowns(kept: int, hand: int, table: Table, most: int | None = None) -> list[Laydown]:
    """The lay-downs of the cards kept from a hand: least deadwood first, then the fewest openings."""
    laydowns = table.solver.laydowns(kept, most)
    if len(laydowns) > 1:
        laydowns.sort(key=lambda way: (way.deadwood, layoff_openings(way, hand, table).bit_count(), tie_break(way)))
    return laydowns


def tie_break(laydown: Laydown) -> tuple[int, list[int], list[int]]:
    """Fewest cards in sets, then the sets that come first. The last key settles an ace that fits either end."""
    in_sets = cards_in(melded(meld for meld in laydown.melds if meld.kind == "set"))
    return len(in_sets), [card.bit for card in in_sets], [meld.first_bit for meld in laydown.melds]
