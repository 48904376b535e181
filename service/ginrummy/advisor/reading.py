"""Reading the opponent: what each card is likely to be to them, and how near they are to going out."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ginrummy.advisor.arrays import NO_CARD, Array, by_card, count, stacked
from ginrummy.advisor.batch_solver import BatchSolver
from ginrummy.advisor.network import Model, activations, sigmoid
from ginrummy.advisor.sights import REMEMBERED, Sights
from ginrummy.solver.melds import MeldBook

# What the reader says of a card: the opponent holds it, holds it unmatched, would meld it, would go gin with it,
# has a meld that it can be laid off on, and will throw it next.
HELD, UNMATCHED, WANTED, GINS, LAYS_OFF, THROWN_NEXT = range(6)
# The gauge gives the chance that their deadwood is within each of these, then likewise their unmatched cards.
DEADWOOD_MARKS, UNMATCHED_MARKS = (2, 4, 6, 8, 10, 15, 20, 30), (1, 2, 3, 4)
DEADWOOD_SCALE = 20  # Its last output is their deadwood, in this unit.
_KNOWN_WEIGHT = 4  # A card seen in their hand is about this much likelier to be in a meld than an unseen one.
_CHUNK = 128  # Positions whose features fit in the processor's cache.


class Reading(NamedTuple):
    cards: Array  # By output, card and position.
    in_stock: Array  # By card and position: the chance that it is the next one drawn.
    gauge_inputs: Array
    gauge: Array


class Neighbors(NamedTuple):
    """For each card, rows of other cards; NO_CARD where it has too few."""

    first: Array  # With `second`, the three pairs that make a run with it.
    second: Array
    adjacent: Array
    gapped: Array


@cache
def neighbors(book: MeldBook) -> Neighbors:
    table = np.full((10, NO_CARD), NO_CARD)
    for meld in book.melds.values():
        if meld.kind == "run" and len(meld.cards) == 3:
            low, middle, high = (card.bit.bit_length() - 1 for card in meld.cards)
            table[[0, 3, 6, 8], low] = middle, high, middle, high
            table[[1, 4, 6, 7], middle] = low, high, high, low
            table[[2, 5, 7, 9], high] = low, middle, middle, low
    return Neighbors(table[:3], table[3:6], table[6:8], table[8:])


def read(model: Model, solver: BatchSolver, sights: Sights) -> Reading:
    size, dtype, story = len(sights.hand), model.dtype, describe_play(solver, sights, model.dtype)
    cards = np.zeros((THROWN_NEXT + 1, NO_CARD + 1, size), dtype)
    for start in range(0, size, _CHUNK):
        part = slice(start, start + _CHUNK)
        features = describe_cards(solver, sights.select(part), story[:, part])
        logits = activations(model.reader, features.reshape(len(features), -1))[-1]
        cards[:, :NO_CARD, part] = sigmoid(logits).reshape(len(cards), NO_CARD, -1)

    unseen, known = by_card(sights.unseen, dtype), by_card(sights.known, dtype)
    held = cards[HELD] * unseen
    held *= (sights.hand_size - count(sights.known)).astype(dtype) / (held.sum(0) + 1e-9)
    in_stock = unseen - np.minimum(held, 0.99, out=held)
    cards[HELD] = held + known
    cards[UNMATCHED] = np.minimum(cards[UNMATCHED], cards[HELD])
    cards[THROWN_NEXT] *= unseen + known
    could_hold = sights.unseen | sights.known
    cards[[WANTED, LAYS_OFF]] *= by_card(solver.outs(could_hold) | sights.unseen, dtype)

    values, unmatched = solver.values.astype(dtype), cards[UNMATCHED]
    sums = [values @ unmatched / 30, unmatched.sum(0) / 5, (unmatched * known).sum(0), cards[GINS].sum(0)]
    sums += [cards[WANTED].sum(0) / 8, cards[LAYS_OFF].sum(0) / 4, (cards[WANTED] * unseen).sum(0) / 4]
    inputs = stacked([story, *sums, *_describe_history(solver, sights)], dtype)
    gauge = activations(model.gauge, inputs)[-1]
    gauge[:-1] = sigmoid(gauge[:-1])
    return Reading(cards, in_stock / (in_stock.sum(0) + 1e-9), inputs, gauge)


def describe_play(solver: BatchSolver, sights: Sights, dtype: np.dtype[Any]) -> Array:
    """What bears on every card alike."""
    known, unseen = count(sights.known), count(sights.unseen)
    drawn = 51 - 2 * sights.hand_size - sights.stock
    values = solver.values[sights.latest]
    discards = (sights.latest != NO_CARD).sum(0)
    rows = [drawn / 15, np.minimum(drawn, 8) / 8, known / 3, 2 * (sights.hand_size - known) / np.maximum(unseen, 1)]
    rows += [np.where(values[0], values[0], 10) / 10, (values.sum(0) + 9) / (discards + 1) / 10, discards / 8]
    rows += [np.minimum(sights.knock_limit, 15) / 10, sights.haste * 2, (10 - sights.hand_size) / 2]
    return stacked([*rows, np.maximum(unseen - sights.hand_size + known - sights.stock, 0) / 10], dtype)


def _describe_history(solver: BatchSolver, sights: Sights) -> list[Array]:
    values = np.where(sights.latest == NO_CARD, 11, solver.values[sights.latest])
    known = solver.solve(sights.known)
    rows = [values[1:4] / 10, values.min(0) / 10, (values <= 5).sum(0) / 3, count(sights.thrown) / 10]
    rows += [count(sights.known ^ known.unmatched) / 3, known.deadwood / 15, count(sights.exposed) / 3]
    ace_runs = solver.solver.book.ace_runs
    aces = np.array([[ace_runs != "low"], [ace_runs == "around"], [(solver.values[0] - 1) / 14]])
    return [*rows, aces.repeat(len(sights.hand), 1)]


def describe_cards(solver: BatchSolver, sights: Sights, story: Array) -> Array:
    """The reader's inputs, by feature, card and position."""
    dtype, size, near = story.dtype, len(sights.hand), neighbors(solver.solver.book)
    sets = (sights.known, sights.unseen, sights.thrown, sights.pile & ~sights.thrown, sights.exposed)
    known, unseen, thrown, passed, exposed = (by_card(cards, dtype) for cards in sets)
    recent, columns = np.zeros_like(known), np.arange(size)
    for age in reversed(range(REMEMBERED)):
        recent[sights.latest[age], columns] = 0.7**age
    recent[NO_CARD] = 0

    # The melds that each card could be in, and so whether a card that they took went to a run or to a set.
    weight = unseen + _KNOWN_WEIGHT * known
    runs = (weight[near.first] * weight[near.second]).sum(0)
    in_sets = (_same_rank(weight) ** 2 - _same_rank(weight * weight)) / 2
    for_run = known.copy()
    for_run[:NO_CARD] *= runs / (runs + in_sets + 1e-3)

    rows = [known[:NO_CARD], unseen[:NO_CARD], thrown[:NO_CARD], recent[:NO_CARD], exposed[:NO_CARD]]
    rows += [np.sqrt(runs) / 2, np.sqrt(in_sets) / 2, by_card(solver.outs(sights.known), dtype)[:NO_CARD]]
    for plane in (known, for_run, unseen, thrown, recent, passed, exposed):
        rows += [_same_rank(plane), plane[near.adjacent].sum(0), plane[near.gapped].sum(0)]
    values = solver.values[:NO_CARD, None].astype(dtype)
    # Players throw high cards first, so a low discard says that nothing higher is idle.
    by_rank = recent[:NO_CARD].reshape(4, 13, size).sum(0)
    rows += [np.tile((values[:13] > values[:13].T).astype(dtype) @ by_rank, (4, 1)), values / 10]
    rows += [(values <= 3), (near.first == NO_CARD).sum(0)[:, None] / 2, *story[:, None]]
    features = np.empty((len(rows), NO_CARD, size), dtype)
    for feature, row in zip(features, rows, strict=True):
        feature[...] = row
    return features


def _same_rank(plane: Array) -> Array:
    """For each card, the sum over the other three of its rank."""
    by_suit = plane[:NO_CARD].reshape(4, 13, -1)
    others: Array = (by_suit.sum(0) - by_suit).reshape(NO_CARD, -1)
    return others
