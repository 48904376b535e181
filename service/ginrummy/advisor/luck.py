"""What a card from the stock was worth, against the average one."""

from collections.abc import Sequence

import numpy as np

from ginrummy.advisor.batch.arrays import each_card, select
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.equity import aims_in, payoffs_in
from ginrummy.advisor.evaluate import batches
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.network import shipped_model
from ginrummy.advisor.model.reading import read
from ginrummy.advisor.options import shown_points
from ginrummy.advisor.playout import best_discards
from ginrummy.advisor.suits import to_standard_order
from ginrummy.deck.card import Card
from ginrummy.turns.position import Position

_BATCH = 4  # Each draw stands for some thirty positions.


def luck_of(draws: Sequence[tuple[Position, Card]]) -> list[float]:
    """In expected points by the networks, for each position before a draw and the card that came."""
    renamings = [to_standard_order(position) for position, _ in draws]
    positions = [renaming.position(position) for renaming, (position, _) in zip(renamings, draws, strict=True)]
    by_card: dict[int, dict[int, float]] = {}
    for batch in batches(positions, _BATCH):
        by_card.update(zip(batch, _luck_by_card([positions[index] for index in batch]), strict=True))
    return [
        shown_points(by_card[index][place_of(renamings[index].card(card))]) for index, (_, card) in enumerate(draws)
    ]


def _luck_by_card(positions: Sequence[Position]) -> list[dict[int, float]]:
    model, solver = shipped_model(), batch_solver(positions[0].round_rules.solver)
    seen, aims = PositionBatch.of(positions), aims_in(positions)
    column, card = each_card(seen.unseen)
    best = best_discards(FeatureContext(model, solver, select(seen, column).after_draw(card), select(aims, column)))
    chances = read(model, solver, seen, aims.haste).in_stock[card, column]

    found = []
    for index, position in enumerate(positions):
        own = column == index
        after_each = payoffs_in(position).of_forecasts(best.forecast[:, own])
        points = np.array([figures["expected_points"] for figures in after_each])
        found.append(dict(zip(card[own].tolist(), (points - points @ chances[own]).tolist(), strict=True)))
    return found
