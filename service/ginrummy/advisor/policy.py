"""The melds to lay on going out, with the opponent's likely layoffs in mind."""

from ginrummy.advisor.evaluation import Evaluation, MoveValue, place_of
from ginrummy.advisor.options import AdvisedMove
from ginrummy.deck import Card
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.solver.search import Laydown

_MOST_HELD_BACK = 4  # No layoff is likely enough to be worth more deadwood than this.


def move_for(evaluation: Evaluation, option: MoveValue) -> AdvisedMove:
    return AdvisedMove(
        option.action,
        option.card,
        laydowns_for(evaluation, option)[0].melds if option.action in ("knock", "big_gin") else None,
    )


def laydowns_for(evaluation: Evaluation, option: MoveValue) -> list[Laydown]:
    """Best first: by their own deadwood, and what the opponent can be expected to lay off on them."""
    position, least = evaluation.position, option.deadwood or 0
    most = least and min(least + _MOST_HELD_BACK, position.round_rules.knock_limit)
    ways = ranked_laydowns(option.kept, position.hand, position.round_rules, most)
    return sorted(ways, key=lambda way: way.deadwood + expected_layoffs(evaluation, way))


def expected_layoffs(evaluation: Evaluation, laydown: Laydown) -> float:
    round_rules = evaluation.position.round_rules
    points: dict[Card, float] = {}
    if not round_rules.allows_layoffs(laydown.deadwood):
        return 0
    for meld in laydown.melds:
        for end in round_rules.solver.book.extensions[meld.bits]:
            chance = 1.0
            for card in end:  # Each goes on only after the one before it.
                chance *= evaluation.opponent.held_unmatched[place_of(card)]
                points[card] = max(points.get(card, 0.0), chance * round_rules.solver.card_value(card))
    return sum(points.values())
