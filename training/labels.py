"""The answers that self-play can give outright, since it knows both hands."""

import numpy as np

from ginrummy.advisor.arrays import BITS, NO_CARD, Array, by_card, each_card
from ginrummy.advisor.batch_solver import BatchSolver
from ginrummy.advisor.endings import KNOCK, UNDERCUT, certain
from ginrummy.advisor.features import Keeps
from ginrummy.advisor.judging import bonus_kind
from ginrummy.advisor.reading import DEADWOOD_MARKS, DEADWOOD_SCALE, UNMATCHED_MARKS
from ginrummy.advisor.sights import Sights

_LONGEST_CHAIN = 4


def defended(solver: BatchSolver, melded: Array, defender: Array) -> Array:
    """The defender's deadwood, laying off either all that fits or only what their own melds leave over."""
    runs, fourths = solver.runs_and_fourths(melded)
    least = []
    for spare in (defender, solver.solve(defender).unmatched):
        grown = runs
        for _ in range(_LONGEST_CHAIN):
            grown = grown | solver.run_outs(grown) & spare
        least.append(solver.deadwood(defender & ~(grown | fourths & spare)))
    deadwood: Array = np.minimum(*least)
    return deadwood


def going_out(solver: BatchSolver, sights: Sights, keeps: Keeps, opponent: Array) -> Array:
    """The outlook, now certain, of going out with each of these hands."""
    position, mine = keeps.position, keeps.solved.deadwood
    open_to_layoffs = (mine > 0) | (sights.layoff_on_gin[position] > 0)
    margin = defended(solver, (keeps.cards ^ keeps.solved.unmatched) * open_to_layoffs, opponent[position]) - mine
    sign = np.where((mine == 0) | (margin > 0), 1, np.where((margin < 0) | sights.tie_undercuts[position], -1, 0))
    kind = np.where(sign < 0, UNDERCUT, np.where(sign > 0, bonus_kind(keeps), KNOCK))
    return certain(sign, kind, abs(margin), sights.bonuses[kind, position])


def card_truths(solver: BatchSolver, opponent: Array, thrown_next: Array) -> Array:
    """What the reader should say, by output, card and position."""
    solved = solver.solve(opponent)
    hand, card = each_card(solver.outs(opponent))
    then = solver.solve(opponent[hand] | BITS[card])
    wanted, gins = np.zeros((2, len(opponent)), np.int64)
    np.add.at(wanted, hand, BITS[card] & ~then.unmatched)
    np.add.at(gins, hand, BITS[card] * (then.after_discard == 0))
    sets = (opponent, solved.unmatched, wanted, gins, solver.openings(opponent ^ solved.unmatched), thrown_next)
    return np.array([by_card(cards, np.dtype(np.float32))[:NO_CARD] for cards in sets])


def gauge_truths(solver: BatchSolver, opponent: Array) -> Array:
    deadwood, _, fewest, _ = solver.solve(opponent)
    rows = [*(deadwood <= mark for mark in DEADWOOD_MARKS), *(fewest <= mark for mark in UNMATCHED_MARKS)]
    return np.array([*rows, deadwood / DEADWOOD_SCALE], np.float32)
