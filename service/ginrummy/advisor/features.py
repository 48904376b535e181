"""What the judge is told about a hand that could be kept: its exact one-draw odds, weighted by the reading."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import BITS, NO_CARD, Array, count, each_card, index_of, ranks_held, stacked
from ginrummy.advisor.batch_solver import BatchSolver, Solved
from ginrummy.advisor.network import Model
from ginrummy.advisor.reading import GINS, LAYS_OFF, THROWN_NEXT, UNMATCHED, WANTED, Reading, neighbors, read
from ginrummy.advisor.sights import Sights

# What becomes of the hand: a card is discarded from it, it draws, or the upcard is passed by either player.
DISCARDING, DRAWING, PASSING_FIRST, PASSING_SECOND = range(4)
_SLOTS = 7  # The highest unmatched cards are described one by one.
_MOST_VALUE = 15
_TELLING_ENDINGS = [1, 3, 5, 7, 8, 10, 13, 15, 17, 19, 21, 22, 24, 27]  # These show how the score bends the stakes.


class Keeps(NamedTuple):
    """Hands that could be kept, in some positions."""

    position: Array
    cards: Array
    thrown: Array
    purpose: Array
    solved: Solved

    def select(self, rows: Array) -> "Keeps":
        position, cards, thrown, purpose, solved = self
        return Keeps(position[rows], cards[rows], thrown[rows], purpose[rows], solved.select(rows))

    def joined(self, more: "Keeps") -> "Keeps":
        position, cards, thrown, purpose, *solved = map(
            np.append, (*self[:-1], *self.solved), (*more[:-1], *more.solved)
        )
        return Keeps(position, cards, thrown, purpose, Solved(*solved))


class Scene:
    """Positions, with all that is worked out once for the hands that could be kept in them."""

    def __init__(self, model: Model, solver: BatchSolver, sights: Sights) -> None:
        self.model, self.solver, self.sights = model, solver, sights
        self.reading = reading = read(model, solver, sights)
        self.size = len(sights.hand)
        by_value = (np.arange(_MOST_VALUE + 1)[:, None] == solver.values).astype(model.dtype) @ reading.in_stock
        self.at_most = by_value.cumsum(0)  # The chance of drawing a card of each value or less.
        self.saving = self.at_most.cumsum(0) - self.at_most  # What a draw saves in place of a card of each value.
        self.two_draws = _two_draw_melds(solver, reading.in_stock)
        self.context = _context(sights, reading)

    def at(self, table: Array, row: Array, position: Array) -> Array:
        """Looks up a table with a column for each position."""
        found: Array = table.take(row * self.size + position)
        return found


def _two_draw_melds(solver: BatchSolver, in_stock: Array) -> Array:
    near = neighbors(solver.solver.book)
    by_suit = in_stock[:NO_CARD].reshape(4, 13, -1)
    sets = ((by_suit.sum(0) - by_suit) ** 2 - (by_suit**2).sum(0) + by_suit**2).reshape(NO_CARD, -1) / 2
    melds = np.zeros_like(in_stock)
    melds[:NO_CARD] = (in_stock[near.first] * in_stock[near.second]).sum(0) + sets
    melds /= 4 * in_stock.max(0) ** 2 + 1e-9
    return melds


def _context(sights: Sights, reading: Reading) -> Array:
    stock = sights.stock
    bent = np.clip((sights.stakes - sights.points)[_TELLING_ENDINGS] / 25, -3, 3)
    rows = [reading.gauge_inputs, reading.gauge, stock <= np.array([[2], [3], [4], [5], [7]]), (stock & 1) * 4 / stock]
    rows += [sights.knock_limit / 10, sights.knock_limit == 0, sights.tie_undercuts, sights.layoff_on_gin]
    return stacked([*rows, sights.bonuses / 25, bent], reading.gauge.dtype)


def describe(scene: Scene, keeps: Keeps) -> Array:
    """The judge's inputs, with a column for each hand."""
    slots, left = [], keeps.solved.unmatched
    for _ in range(_SLOTS):
        highest = left & scene.solver.highest_rank.take(ranks_held(left))
        slots.append(highest & -highest)
        left = left ^ slots[-1]
    unmatched = np.array(slots)
    rows = [*_standing(scene, keeps), *_next_draw(scene, keeps, unmatched), *_unmatched_cards(scene, keeps, unmatched)]
    rows += [*_melds(scene, keeps), *_discard(scene, keeps), scene.context.take(keeps.position, 1)]
    return stacked(rows, scene.model.dtype)


def _standing(scene: Scene, keeps: Keeps) -> list[Array]:
    deadwood, unmatched, fewest, after_discard = keeps.solved
    over = deadwood - scene.sights.knock_limit[keeps.position]
    exposed = scene.sights.exposed[keeps.position] & keeps.cards
    rows = [deadwood / 30, np.minimum(deadwood, 12) / 6, np.minimum(deadwood, 25) / 12, over <= 0, deadwood == 0]
    rows += [np.clip(over, 0, 10) / 10, count(unmatched) / 5, fewest <= np.arange(1, 5)[:, None]]
    rows += [after_discard / 30, np.minimum(after_discard, 12) / 6, count(exposed) / 2, count(exposed & unmatched)]
    return [*rows, count(keeps.cards) > scene.sights.hand_size[keeps.position]]


def _next_draw(scene: Scene, keeps: Keeps, unmatched: Array) -> list[Array]:
    """Only a card that melds needs a solve. Any other can at best replace the highest unmatched card."""
    solver, position, now = scene.solver, keeps.position, keeps.solved
    unseen, limit = scene.sights.unseen[position], scene.sights.knock_limit[position]
    hand, card = each_card(solver.outs(keeps.cards) & (unseen | scene.sights.known[position]))
    drawn = keeps.cards[hand] | BITS[card]
    then, where = solver.solve(drawn), position[hand]
    from_stock = scene.at(scene.reading.in_stock, card, where).astype(float)
    from_pile = scene.at(scene.reading.cards[THROWN_NEXT], card, where).astype(float)
    idle_with_them = scene.at(scene.reading.cards[UNMATCHED], card, where).astype(float)

    def total(weights: Array) -> Array:
        return np.bincount(hand, weights, len(position))

    before, after = now.deadwood[hand], then.after_discard
    unmelded = np.minimum(before, now.after_discard[hand] + solver.values[card])
    saving = scene.at(scene.saving, np.clip(now.deadwood - now.after_discard, 0, _MOST_VALUE), position)
    rows = [saving / 3, (saving + total(from_stock * (unmelded - after))) / 4]
    for mark, by_out in ((limit, limit[hand]), (2, 2), (5, 5)):
        low_card = scene.at(scene.at_most, np.clip(mark - now.after_discard, 0, _MOST_VALUE), position)
        melding = total(from_stock * ((after <= by_out) & (unmelded > by_out)))
        rows.append(2 * np.where(now.deadwood <= mark, 1, low_card + melding))

    left = np.maximum(then.fewest_unmatched - 1, 0)
    nearer, gin, knocks = now.fewest_unmatched[hand] - left, after == 0, after <= limit[hand]
    for chance, scale in ((from_stock, 5), (from_pile, 8)):
        facts = (nearer > 0, nearer > 1, gin * 2, left <= 1, left <= 2, knocks, (before - after) / 10)
        rows += [total(chance * fact) * scale for fact in facts]
    rows += [
        total(idle_with_them * (before - after)) / 15,
        total(idle_with_them * gin),
        total(gin & (from_stock > 0)) / 3,
    ]
    # The draw after that: how many cards would then extend the melds, or make any meld.
    live = unseen[hand] & ~drawn
    extending = from_stock * count(solver.outs(drawn ^ then.unmatched) & live)
    rows += [total(extending * (left <= 1)), total(extending * (left == 2)), total(extending * (nearer > 0))]
    rows.append(total(from_stock * (nearer > 0) * count(solver.outs(then.unmatched) & live)))

    rescued = now.unmatched[hand] & ~then.unmatched
    hopes = []
    for slot in unmatched:
        melds = (rescued & slot[hand]) != 0
        hopes.append(total(from_stock * melds) * 12)
        rows.append(total(from_pile * melds) * 15)
    values, hope = solver.values[index_of(unmatched)], np.array(hopes)
    return [*rows, hope, (values * (hope == 0)).sum(0) / 20, ((values > 0) & (hope == 0)).sum(0) / 3]


def _unmatched_cards(scene: Scene, keeps: Keeps, unmatched: Array) -> list[Array]:
    cards = index_of(unmatched)
    values = scene.solver.values[cards].astype(scene.model.dtype)
    two_draws, wanted, lays_off = (
        scene.at(table, cards, keeps.position)
        for table in (scene.two_draws, scene.reading.cards[WANTED], scene.reading.cards[LAYS_OFF])
    )
    stuck = (values * (1 - lays_off)).sum(0)
    rows = [values / 10, two_draws, wanted * 2, lays_off[:3] * 3]
    return [*rows, stuck / 30, np.minimum(stuck, 12) / 6, two_draws.sum(0) / 3, wanted.sum(0)]


def _melds(scene: Scene, keeps: Keeps) -> list[Array]:
    """What the opponent could lay off on them, and how they could grow."""
    solver, melded = scene.solver, keeps.cards ^ keeps.solved.unmatched
    runs, fourths = solver.runs_and_fourths(melded)
    ends, unseen = solver.run_outs(runs), scene.sights.unseen[keeps.position]
    hand, card = each_card(ends | fourths)
    theirs = scene.at(scene.reading.cards[UNMATCHED], card, keeps.position[hand])
    weights = (
        theirs,
        theirs * solver.values[card] / 5,
        scene.at(scene.reading.in_stock, card, keeps.position[hand]) * 6,
    )
    beyond = solver.run_outs(runs | ends & unseen) & ~ends
    rows = [np.bincount(hand, weight, len(melded)) for weight in weights]
    return [*rows, count(runs) / 6, count(beyond & unseen) / 3, count(beyond & keeps.solved.unmatched)]


def _discard(scene: Scene, keeps: Keeps) -> list[Array]:
    value = scene.solver.values[keeps.thrown]
    wanted, gins, lays_off = (
        scene.at(scene.reading.cards[output], keeps.thrown, keeps.position) for output in (WANTED, GINS, LAYS_OFF)
    )
    rows = [value / 10, np.maximum(5 - value, 0) * (value > 0) / 3, wanted * 3, wanted * value * 0.3, gins * 8]
    return [*rows, lays_off * 3, keeps.purpose == np.arange(DRAWING, PASSING_SECOND + 1)[:, None]]
