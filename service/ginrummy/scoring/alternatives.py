"""How a round would have gone with the best defense, or with another lay-down."""

from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.points import count_points
from ginrummy.scoring.showdown import Knock, Showdown, open_melds
from ginrummy.solver.defense import defend, least_deadwood

MOST_OTHER_LAYDOWNS = 5


def with_best_defense(round_rules: RoundRules, defender: Declared, played: Showdown) -> Showdown:
    """The round as played, unless the defender declared a play that left more deadwood than it had to."""
    if defender.melds is None and defender.layoffs is None:
        return played
    best = _against(round_rules, played.knock, defender.hand)
    return best if best.defense.deadwood < played.defense.deadwood else played


def other_laydowns(round_rules: RoundRules, defender_hand: int, best: Showdown, *, held_back: bool) -> list[Showdown]:
    """Legal lay-downs of the same cards that score better, or have equal deadwood and another result.

    `best` is the round under the best defense, so that like is compared with like. The knocker's best come first.
    Without `held_back`, those of more deadwood are not tried.
    """
    knock, solver = best.knock, round_rules.solver
    if not knock.hand or not defender_hand:
        return []
    deadwood = most = knock.laydown.deadwood
    if held_back and best.defense.layoffs and not knock.big_gin:
        # Holding cards back pays only while it costs less than the layoffs that it could block.
        most += max(0, solver.deadwood(defender_hand) - best.defense.deadwood - 1)
    most = min(most, round_rules.knock_limit)
    if solver.is_only_laydown(knock.laydown, knock.kept, most):
        return []

    results = {_result(best): knock.laydown}
    for laydown in ranked_laydowns(knock.kept, knock.hand, round_rules, most):
        if laydown == knock.laydown:
            continue
        left = least_deadwood(defender_hand, open_melds(round_rules, laydown), solver)
        tally = count_points(round_rules, laydown.deadwood, left, knock.big_gin)
        if laydown.deadwood == deadwood or tally.knocker_gain > best.tally.knocker_gain:
            results.setdefault((tally.outcome, tally.points), laydown)
    del results[_result(best)]
    others = [_against(round_rules, knock._replace(laydown=laydown), defender_hand) for laydown in results.values()]
    return sorted(others, key=lambda other: -other.tally.knocker_gain)


def _result(showdown: Showdown) -> tuple[str, int]:
    return showdown.tally.outcome, showdown.tally.points


def _against(round_rules: RoundRules, knock: Knock, defender_hand: int) -> Showdown:
    defense = defend(defender_hand, open_melds(round_rules, knock.laydown), round_rules.solver)
    return Showdown(knock, defense, count_points(round_rules, knock.laydown.deadwood, defense.deadwood, knock.big_gin))
