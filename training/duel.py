"""Two sets of weights against each other, in mirrored rounds on a batch table."""

import numpy as np

from ginrummy.advisor.batch.arrays import Array, select
from ginrummy.advisor.batch.positions import BatchRules
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.model.endings import ending_points
from ginrummy.advisor.model.features import HASTE, Aims
from ginrummy.advisor.model.network import Model
from ginrummy.advisor.playout import play_out
from ginrummy.rules.presets import PRESETS
from ginrummy.rules.round_rules import rules_of_round
from training.dealing import deal_table

ROUNDS = 200_000
_DEALS_AT_ONCE = 2500
_RULES = rules_of_round(PRESETS["eaai"])


def duel(challenger: Model, champion: Model, rounds: int = ROUNDS, seed: int = 0) -> tuple[float, float]:
    """The challenger's mean points a round, and their 95% margin. Each deal is played from both seats."""
    random, deals = np.random.default_rng(seed), rounds // 2
    sizes = [min(_DEALS_AT_ONCE, deals - dealt) for dealt in range(0, deals, _DEALS_AT_ONCE)]
    gains = np.concatenate([_mirrored(challenger, champion, size, random) for size in sizes])
    return float(gains.mean()), float(1.96 * gains.std() / deals**0.5)


def _mirrored(challenger: Model, champion: Model, deals: int, random: np.random.Generator) -> Array:
    rules, solver = select(BatchRules.of([_RULES]), np.zeros(deals, np.intp)), batch_solver(_RULES.solver)
    table = deal_table(rules, offers_upcard=np.ones(deals, bool), random=random)
    aims = Aims(utilities=ending_points(rules.bonuses).astype(np.float32), haste=np.full(deals, HASTE))
    leading, following = (
        play_out(models, solver, table, aims).points(rules.bonuses[:, 0])
        for models in ((challenger, champion), (champion, challenger))
    )
    gains: Array = (leading - following) / 2
    return gains
