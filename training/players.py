"""How a player in self-play picks a discard: mostly the best, and now and then another, to learn what it costs."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.arrays import Array, best_of_each
from ginrummy.advisor.features import Scene
from ginrummy.advisor.judging import LAST_STOCK, Judged, are_plausible, discards, judge
from training.dealing import GREEDY, LEARNER

HEAT = 0.2  # Points of noise on every choice.
_WEIGHS_ALL = 0.04  # Plainly bad discards are weighed this often, so that one that is overrated gets tried.
_SLIPS = 0.012
_HOLDS_BACK = 0.06
_SURELY = 1000


class Pick(NamedTuple):
    """For each position, the best row of `judged`, and the one to be played."""

    judged: Judged
    best: Array
    played: Array
    explores: Array


def pick_discards(scene: Scene, style: Array, serious: Array, random: Generator) -> Pick:
    """Where a position is not `serious`, only its least deadwood is weighed."""
    size, learner = scene.size, style == LEARNER
    keeps = discards(scene.solver, scene.sights, scene.sights.taken)
    slips = learner & (random.random(size) < _SLIPS)
    slip = np.zeros(len(keeps.position), bool)
    slip[best_of_each(keeps.position, random.random(len(slip)), size)[slips]] = True
    everything = (random.random(size) < _WEIGHS_ALL)[keeps.position]
    weighed = slip | (serious & (style != GREEDY))[keeps.position] & (everything | are_plausible(scene, keeps))
    weighed[best_of_each(keeps.position, random.random(len(slip)) - keeps.solved.deadwood, size)] = True
    judged = judge(scene, keeps.select(np.flatnonzero(weighed)))

    position, deadwood = judged.position, judged.keeps.solved.deadwood[judged.hand]
    worth = judged.worth + _SURELY * (judged.goes_out & (deadwood == 0))
    holds_back = learner & (random.random(size) < _HOLDS_BACK) & (scene.sights.stock > LAST_STOCK)
    appeal = worth + HEAT * random.gumbel(size=len(worth))
    appeal += judged.goes_out * np.where(learner[position], -100 * holds_back[position], _SURELY - 10 * deadwood)
    appeal += _SURELY / 2 * (slip[weighed][judged.hand] & ~judged.goes_out)
    best, played = best_of_each(position, worth, size), best_of_each(position, appeal, size)
    return Pick(judged, best, played, learner & (worth[best] - worth[played] > 4 * HEAT))
