"""What a card from the stock was worth, against the average one."""

from collections.abc import Sequence

import numpy as np

from ginrummy.advisor.arrays import BITS, Array, best_of_each, each_card
from ginrummy.advisor.batch_solver import batch_solver
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.features import Scene
from ginrummy.advisor.judging import are_plausible, discards, judge
from ginrummy.advisor.network import shipped_model
from ginrummy.advisor.reading import read
from ginrummy.advisor.stakes import sights_of
from ginrummy.advisor.weighing import batches
from ginrummy.deck import Card
from ginrummy.turns.position import Position

_BATCH = 3  # Each draw stands for some thirty positions.


def luck_of(draws: Sequence[tuple[Position, Card]]) -> list[float]:
    """In expected points, for each position before a draw and the card that came."""
    positions, luck = [position._replace(may_take=False) for position, _ in draws], [0.0] * len(draws)
    for batch in batches(positions, _BATCH):
        values, chances = _draw_values([positions[index] for index in batch])
        for index, by_card in zip(batch, (values - (values * chances).sum(0)).T.round(2) + 0.0, strict=True):
            luck[index] = float(by_card[place_of(draws[index][1])])
    return luck


def _draw_values(positions: Sequence[Position]) -> tuple[Array, Array]:
    """By card and position: the points expected after that draw and the best discard, and the chance of that draw."""
    model, solver, (before, real) = shipped_model(), batch_solver(positions[0].round_rules.solver), sights_of(positions)
    which, card = each_card(before.unseen)
    sights = before.select(which)
    scene = Scene(model, solver, sights._replace(hand=sights.hand | BITS[card], stock=sights.stock - 1))
    keeps = discards(solver, scene.sights, sights.taken)
    weighed = are_plausible(scene, keeps)
    weighed[best_of_each(keeps.position, -keeps.solved.deadwood.astype(float), scene.size)] = True
    judged = judge(scene, keeps.select(weighed))
    best = judged.outlook[:, best_of_each(judged.position, judged.worth, scene.size)]
    chances = read(model, solver, before).in_stock
    values = np.zeros_like(chances)
    values[card, which] = real.expected_points(best, which)
    return values, chances
