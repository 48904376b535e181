"""Reading the opponent: what each card is likely to be to them, and how near they are to going out."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import NO_CARD, Array, by_card, count
from ginrummy.advisor.batch.positions import REMEMBERED, PositionBatch
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.model.endings import GIN_MARGINS
from ginrummy.advisor.model.network import Features, Model, predict, sigmoid, softmax, stacked
from ginrummy.solver.melds import MeldBook

# The deadwood net gives the chance that their deadwood is within each of these marks, likewise for the number of
# their unmatched cards, and then a two-hot forecast of their deadwood, which is what a gin would win by.
DEADWOOD_MARKS = (2, 4, 6, 8, 10, 15, 20, 30)
UNMATCHED_MARKS = (1, 2, 3, 4)
MARK_COUNT = len(DEADWOOD_MARKS) + len(UNMATCHED_MARKS)
_KNOWN_WEIGHT = 4  # A card seen in their hand is about this much likelier to be in a meld than an unseen one.
_FADING = 0.7  # What is left of a discard's news after each later one.
_CHUNK = 128  # The features of this many positions fit in the processor's cache.


class CardChances(NamedTuple):
    """The card net's outputs. Each has a row for each card and for NO_CARD, and a column for each position."""

    held: Array
    held_unmatched: Array
    wanted: Array  # They would meld it.
    makes_gin: Array
    lays_off: Array  # It fits one of their melds.
    thrown_next: Array


class Reading(NamedTuple):
    cards: CardChances
    in_stock: Array  # By card: the chance that it is the next one drawn.
    summary: Array  # The deadwood net's inputs.
    within_marks: Array
    gin_margins: Array

    @property
    def deadwood(self) -> Array:
        mean: Array = np.array(GIN_MARGINS, self.gin_margins.dtype) @ self.gin_margins
        return mean


class Neighbors(NamedTuple):
    """Rows of other cards, with a column for each card; NO_CARD where it has too few."""

    first: Array  # With `second`, the three pairs that make a run with it.
    second: Array
    adjacent: Array
    gapped: Array  # Two ranks away.


@cache
def neighbors(book: MeldBook) -> Neighbors:
    first, second = np.full((2, 3, NO_CARD), NO_CARD)
    adjacent, gapped = np.full((2, 2, NO_CARD), NO_CARD)
    for meld in book.melds.values():
        if meld.kind == "run" and len(meld.cards) == 3:
            low, middle, high = run = [place_of(card) for card in meld.cards]
            for place, card in enumerate(run):
                first[place, card], second[place, card] = (other for other in run if other != card)
            adjacent[0, [low, middle]] = middle, high
            adjacent[1, [middle, high]] = low, middle
            gapped[0, low], gapped[1, high] = high, low
    return Neighbors(first=first, second=second, adjacent=adjacent, gapped=gapped)


def read(model: Model, solver: BatchSolver, positions: PositionBatch, haste: Array) -> Reading:
    """`haste` is the chance that the opponent is one who knocks as soon as they may."""
    stage = stacked(stage_features(solver, positions, haste), model.dtype)
    outputs = np.zeros((len(CardChances._fields), NO_CARD + 1, positions.size), model.dtype)
    evidence = Evidence.of(solver, positions, stage)
    for start in range(0, positions.size, _CHUNK):
        chunk = slice(start, start + _CHUNK)
        logits = predict(model.card_net, card_inputs(solver, Evidence(*(field[:, chunk] for field in evidence))))
        outputs[:, :NO_CARD, chunk] = sigmoid(logits).reshape(len(outputs), NO_CARD, -1)
    cards = _fit_to_what_is_seen(solver, positions, CardChances(*outputs), evidence)
    in_stock = evidence.unseen * (1 - cards.held)

    summary = stacked({"stage": stage, **_summary_features(solver, positions, cards, evidence)}, model.dtype)
    logits = predict(model.deadwood_net, summary)
    return Reading(
        cards=cards,
        in_stock=in_stock / in_stock.sum(0),
        summary=summary,
        within_marks=sigmoid(logits[:MARK_COUNT]),
        gin_margins=softmax(logits[MARK_COUNT:]),
    )


def forgotten_count(positions: PositionBatch) -> Array:
    """How many unseen cards are neither in the stock nor in the other hand, and so lie in the pile."""
    forgotten: Array = np.maximum(count(positions.unseen) - positions.hidden_count - positions.stock_count, 0)
    return forgotten


def stage_features(solver: BatchSolver, positions: PositionBatch, haste: Array) -> Features:
    """What bears on every card alike. Here and elsewhere, a divisor brings a feature near 1."""
    rules, theirs = positions.rules, positions.theirs
    known, drawn = count(theirs.known), rules.whole_stock - positions.stock_count
    values, remembered = solver.values[theirs.latest], (theirs.latest != NO_CARD).sum(0)
    return {
        "cards drawn": drawn / 15,
        "cards drawn, early on": np.minimum(drawn, 8) / 8,
        "known cards": known / 3,
        "their share of the unseen cards": 2 * (rules.hand_size - known) / np.maximum(count(positions.unseen), 1),
        "their last discard": np.where(values[0], values[0], 10) / 10,
        "their mean discard, counting from a 9": (values.sum(0) + 9) / (remembered + 1) / 10,
        "their discards": remembered / REMEMBERED,
        "knock limit": np.minimum(rules.knock_limit, 15) / 10,
        "haste": haste * 2,
        "short hand": (10 - rules.hand_size) / 2,
        "forgotten cards": forgotten_count(positions) / 10,
    }


class Evidence(NamedTuple):
    """What the card net's features are made from. All but `stage` have a row for each card and for NO_CARD."""

    known: Array
    unseen: Array
    thrown: Array
    recent: Array  # 1 for their last discard, and less for each one before it.
    passed_over: Array
    exposed: Array
    melds_with_known: Array
    stage: Array

    @classmethod
    def of(cls, solver: BatchSolver, positions: PositionBatch, stage: Array) -> "Evidence":
        theirs, dtype = positions.theirs, stage.dtype
        recent = np.zeros((NO_CARD + 1, positions.size), dtype)
        for age in reversed(range(REMEMBERED)):
            recent[theirs.latest[age], np.arange(positions.size)] = _FADING**age
        recent[NO_CARD] = 0
        return cls(
            known=by_card(theirs.known, dtype),
            unseen=by_card(positions.unseen, dtype),
            thrown=by_card(theirs.thrown, dtype),
            recent=recent,
            passed_over=by_card(positions.pile & ~theirs.thrown, dtype),
            exposed=by_card(positions.mine.known, dtype),
            melds_with_known=by_card(solver.outs(theirs.known), dtype),
            stage=stage,
        )


def card_inputs(solver: BatchSolver, evidence: Evidence) -> Array:
    """The card net's inputs, with a column for each card of each position, card by card."""
    features = _card_features(solver, evidence)
    inputs = np.empty((len(features) + len(evidence.stage), *evidence.known[:NO_CARD].shape), evidence.stage.dtype)
    for row, feature in enumerate(features.values()):
        inputs[row] = feature[:NO_CARD]
    inputs[len(features) :] = evidence.stage[:, None]
    return inputs.reshape(len(inputs), -1)


def _card_features(solver: BatchSolver, evidence: Evidence) -> Features:
    near, known = neighbors(solver.exact.book), evidence.known
    values = solver.values[:NO_CARD, None].astype(known.dtype)

    # The melds that each card could be in, and so whether a card that they took went to a run or to a set.
    weight = evidence.unseen + _KNOWN_WEIGHT * known
    runs, sets = run_pairs(near, weight), set_pairs(weight)
    taken_for_run = known.copy()
    taken_for_run[:NO_CARD] *= runs / (runs + sets + 1e-3)

    # Players throw high cards first, so a low discard says that nothing higher is idle.
    recent_ranks = evidence.recent[:NO_CARD].reshape(4, 13, -1).sum(0)
    lower_discards = (values[:13] > values[:13].T).astype(known.dtype) @ recent_ranks

    features = {
        "known": known,
        "unseen": evidence.unseen,
        "thrown": evidence.thrown,
        "recent": evidence.recent,
        "exposed": evidence.exposed,
        "possible runs": np.sqrt(runs) / 2,
        "possible sets": np.sqrt(sets) / 2,
        "melds with known cards": evidence.melds_with_known,
        "lower discards": np.tile(lower_discards, (4, 1)),
        "value": values / 10,
        "is low": values <= 3,
        "is near an end of its suit": (near.first == NO_CARD).sum(0)[:, None] / 2,
    }
    around = {name: features[name] for name in ("known", "unseen", "thrown", "recent", "exposed")}
    for name, cards in (around | {"taken for a run": taken_for_run, "passed over": evidence.passed_over}).items():
        features[f"{name}, of its rank"] = _same_rank(cards)
        features[f"{name}, adjacent"] = cards[near.adjacent].sum(0)
        features[f"{name}, two away"] = cards[near.gapped].sum(0)
    return features


def run_pairs(near: Neighbors, weight: Array) -> Array:
    """For each card, the weight of the pairs that make a run with it."""
    pairs: Array = (weight[near.first] * weight[near.second]).sum(0)
    return pairs


def set_pairs(weight: Array) -> Array:
    """For each card, the weight of the pairs that make a set with it."""
    pairs: Array = (_same_rank(weight) ** 2 - _same_rank(weight * weight)) / 2
    return pairs


def _same_rank(cards: Array) -> Array:
    """For each card, the sum over the other three of its rank."""
    by_suit = cards[:NO_CARD].reshape(4, 13, -1)
    others: Array = (by_suit.sum(0) - by_suit).reshape(NO_CARD, -1)
    return others


def _fit_to_what_is_seen(
    solver: BatchSolver, positions: PositionBatch, cards: CardChances, evidence: Evidence
) -> CardChances:
    """The net judges each card by itself, but the other hand has just so many cards, and none that lie elsewhere."""
    dtype = cards.held.dtype
    hidden = positions.hidden_count.astype(dtype)
    held = cards.held * evidence.unseen
    held = np.minimum(held * hidden / held.sum(0), 0.99) + evidence.known  # Any unseen card may be in the stock.
    could_meld = by_card(solver.outs(positions.unseen | positions.theirs.known) | positions.unseen, dtype)
    in_play = 1 - by_card(positions.pile, dtype)
    return CardChances(
        held=held,
        held_unmatched=np.minimum(cards.held_unmatched, held),
        wanted=cards.wanted * could_meld * in_play,
        makes_gin=cards.makes_gin * could_meld * in_play,
        lays_off=cards.lays_off * could_meld * in_play,
        thrown_next=cards.thrown_next * (evidence.unseen + evidence.known),
    )


def _summary_features(
    solver: BatchSolver, positions: PositionBatch, cards: CardChances, evidence: Evidence
) -> Features:
    theirs, ace_runs = positions.theirs, solver.exact.book.ace_runs
    known = solver.solve(theirs.known)
    discards = np.where(theirs.latest == NO_CARD, 11, solver.values[theirs.latest])  # None counts above any.
    return {
        "their unmatched points": solver.values.astype(cards.held.dtype) @ cards.held_unmatched / 30,
        "their unmatched cards": cards.held_unmatched.sum(0) / 5,
        "known and unmatched": (cards.held_unmatched * evidence.known).sum(0),
        "their gin cards": cards.makes_gin.sum(0),
        "their outs": cards.wanted.sum(0) / 8,
        "their openings": cards.lays_off.sum(0) / 4,
        "their unseen outs": (cards.wanted * evidence.unseen).sum(0) / 4,
        "three earlier discards": discards[1:4] / 10,
        "their lowest discard": discards.min(0) / 10,
        "their low discards": (discards <= 5).sum(0) / 3,
        "cards that they threw": count(theirs.thrown) / 10,
        "known and melded": count(theirs.known ^ known.unmatched) / 3,
        "known deadwood": known.deadwood / 15,
        "exposed cards": count(positions.mine.known) / 3,
        "aces may be high": np.full(positions.size, ace_runs != "low"),
        "runs go round the corner": np.full(positions.size, ace_runs == "around"),
        "ace value": np.full(positions.size, (solver.values[0] - 1) / 14),
    }
