"""What a player who has not seen the other hand discards and lays down."""

from ginrummy.rules.round_rules import RoundRules
from ginrummy.solver.preference import tie_break
from ginrummy.solver.search import Laydown


def is_big_gin(hand: int, round_rules: RoundRules) -> bool:
    rules = round_rules.rules
    return rules.big_gin_bonus > 0 and hand.bit_count() > rules.hand_size and round_rules.solver.deadwood(hand) == 0


def layoff_openings(laydown: Laydown, hand: int, round_rules: RoundRules) -> int:
    if laydown.deadwood == 0 and not round_rules.rules.layoff_on_gin:
        return 0
    return round_rules.solver.openings(laydown.melds) & ~hand


def ranked_laydowns(kept: int, hand: int, round_rules: RoundRules, most: int | None = None) -> list[Laydown]:
    """The lay-downs of the cards kept from a hand: least deadwood first, then the fewest openings."""
    laydowns = round_rules.solver.laydowns(kept, most)
    if len(laydowns) > 1:
        laydowns.sort(
            key=lambda way: (way.deadwood, layoff_openings(way, hand, round_rules).bit_count(), tie_break(way))
        )
    return laydowns
