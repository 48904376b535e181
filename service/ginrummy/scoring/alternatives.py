"""How a round would have gone with the best defense, or with another lay-down."""

from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.rules.round_rules import Table
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.showdown import Knock, Showdown, open_melds
from ginrummy.solver.defense import defend, least_deadwood

MOST_OTHER_LAYDOWNS = 5


def with_best_defense(table: Table, defender: Declared, played: Showdown) -> Showdown:
    """The round as played, unless the defender declared a play that left more deadwood than it had to."""
    if defender.melds is None and defender.layoffs is None:
        return played
    best = _against(table, played.knock, defender.hand)
    return best if best.defense.deadwood < played.defense.deadwood else played


def other_laydowns(table: Table, defender_hand: int, best: Showdown) -> list[Showdown]:
    """Legal lay-downs of the same cards that score better, or have equal deadwood and another result.

    `best` is the round under the best defense, so that like is compared with like. The knocker's best come first.
    """
    knock, solver = best.knock, table.solver
    if not knock.hand or not defender_hand:
        return []
    deadwood = most = knock.laydown.deadwood
    if best.defense.layoffs and not knock.big_gin:
        # Holding cards back pays only while it costs less than the layoffs that it could block.
        most += max(0, solver.deadwood(defender_hand) - best.defense.deadwood - 1)
    most = min(most, table.knock_limit)
    if solver.is_only_laydown(knock.laydown, knock.kept, most):
        return []

    results = {_result(best): knock.laydown}
    for laydown in ranked_laydowns(knock.kept, knock.hand, table, most):
        if laydown == knock.laydown:
            continue
        left = least_deadwood(defender_hand, open_melds(table, laydown), solver)
        tally = table.tally(laydown.deadwood, left, knock.big_gin)
        if laydown.deadwood == deadwood or tally.knocker_gain > best.tally.knocker_gain:
            results.setdefault((tally.outcome, tally.points), laydown)
    del results[_result(best)]
    others = [_against(table, knock._replace(laydown=laydown), defender_hand) for laydown in results.values()]
    return sorted(others, key=lambda other: -other.tally.knocker_gain)


def _result(showdown: Showdown) -> tuple[str, int]:
    return showdown.tally.outcome, showdown.tally.points


def _against(table: Table, knock: Knock, defender_hand: int) -> Showdown:
    defense = defend(defender_hand, open_melds(table, knock.laydown), table.solver)
    return Showdown(knock, defense, table.tally(knock.laydown.deadwood, defense.deadwood, knock.big_gin))
