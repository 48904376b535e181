"""The melds to lay on going out, with the opponent's likely layoffs in mind."""

from ginrummy.advisor.options import AdvisedMove, Option, Weighing, place_of
from ginrummy.deck import Card
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.solver.search import Laydown

_MOST_HELD_BACK = 4  # No layoff is likely enough to be worth more deadwood than this.


def move_for(weighing: Weighing, option: Option) -> AdvisedMove:
    return AdvisedMove(option.action, option.card, laydowns_for(weighing, option)[0].melds if option.goes_out else None)


def laydowns_for(weighing: Weighing, option: Option) -> list[Laydown]:
    """Best first: by their own deadwood, and what the opponent can be expected to lay off on them."""
    position, least = weighing.position, option.deadwood or 0
    most = least and min(least + _MOST_HELD_BACK, position.round_rules.knock_limit)
    ways = ranked_laydowns(weighing.prospect(option).kept, position.hand, position.round_rules, most)
    return sorted(ways, key=lambda way: way.deadwood + expected_layoffs(weighing, way))


def expected_layoffs(weighing: Weighing, laydown: Laydown) -> float:
    round_rules = weighing.position.round_rules
    points: dict[Card, float] = {}
    if not round_rules.allows_layoffs(laydown.deadwood):
        return 0
    for meld in laydown.melds:
        for end in round_rules.solver.book.extensions[meld.bits]:
            chance = 1.0
            for card in end:  # Each goes on only after the one before it.
                chance *= weighing.held_unmatched[place_of(card)]
                points[card] = max(points.get(card, 0.0), chance * round_rules.solver.card_value(card))
    return sum(points.values())
