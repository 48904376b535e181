"""The networks' forecast after each move of some positions."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, each_card, select
from ginrummy.advisor.batch.positions import BatchRules
from ginrummy.advisor.batch.showdown import BIG_GIN, GIN, KNOCK, LOST, NOBODY, UNDERCUT, WON
from ginrummy.advisor.model.candidates import DISCARDING, DRAWING, Candidates
from ginrummy.advisor.model.endings import ENDING_COUNT, ENDINGS, NOBODY_SCORES, is_ending
from ginrummy.advisor.model.features import FeatureContext, value_inputs
from ginrummy.advisor.model.network import predict, softmax

# The value net has two heads: a forecast for playing on with a hand, and one for going out with it.
PLAYING_ON_HEAD, GOING_OUT_HEAD = slice(0, ENDING_COUNT), slice(ENDING_COUNT, 2 * ENDING_COUNT)


class Moves(NamedTuple):
    """A column for playing on with each candidate, and one more for each that may go out."""

    position: Array
    candidate: Array
    thrown: Array
    deadwood: Array
    goes_out: Array
    forecast: Array
    utility: Array

    @property
    def is_gin(self) -> Array:
        gins: Array = self.goes_out & (self.deadwood == 0)
        return gins


def forecast_moves(context: FeatureContext, candidates: Candidates) -> tuple[Moves, Array]:
    """Also gives the value net's inputs, by candidate, for training to learn from."""
    inputs = value_inputs(context, candidates)
    logits = predict(context.model.value_net, inputs)
    discarding = candidates.purpose == DISCARDING
    within_limit = candidates.solved.deadwood <= context.positions.rules.knock_limit[candidates.position]
    plays_on = np.flatnonzero(~discarding | (candidates.thrown != NO_CARD))
    goes_out = np.flatnonzero(discarding & within_limit)

    forecast = _playing_on(context, select(candidates, plays_on), logits[PLAYING_ON_HEAD].take(plays_on, 1))
    if goes_out.size:
        knocks = _going_out(context, select(candidates, goes_out), logits[GOING_OUT_HEAD].take(goes_out, 1))
        forecast = np.hstack([forecast, knocks])
    candidate = np.append(plays_on, goes_out)
    position = candidates.position[candidate]
    moves = Moves(
        position=position,
        candidate=candidate,
        thrown=candidates.thrown[candidate],
        deadwood=candidates.solved.deadwood[candidate],
        goes_out=np.arange(len(candidate)) >= len(plays_on),
        forecast=forecast,
        utility=np.einsum("em,em->m", forecast, context.aims.utilities.take(position, 1)),
    )
    return moves, inputs


def is_sure_of_gin(candidates: Candidates) -> Array:
    """A hand that is all melded goes gin with any card that it draws."""
    sure: Array = (candidates.purpose == DRAWING) & (candidates.solved.deadwood == 0)
    return sure


def _playing_on(context: FeatureContext, candidates: Candidates, logits: Array) -> Array:
    positions = context.positions
    forecast = _among(_possible_endings(positions.rules).take(candidates.position, 1), logits)
    if (positions.stock_is_spent | positions.threw_back).any():
        discarded = np.where(candidates.purpose == DISCARDING, candidates.thrown, NO_CARD)
        forecast[:, select(positions, candidates.position).dies_with(discarded)] = NOBODY_SCORES
    if (sure := is_sure_of_gin(candidates)).any():
        melded = select(candidates, sure)
        forecast[:, sure] = _gin(context, melded.position, _big_gin_chance(context, melded))
    return forecast


def _going_out(context: FeatureContext, candidates: Candidates, logits: Array) -> Array:
    rules = select(context.positions.rules, candidates.position)
    is_gin, is_big_gin = candidates.solved.deadwood == 0, candidates.thrown == NO_CARD
    knock_endings = (is_ending(WON, KNOCK) | is_ending(LOST, UNDERCUT))[:, None]
    knock_endings = knock_endings | (ENDINGS.sign == NOBODY)[:, None] & ~rules.tie_undercuts
    gin_endings = np.where(is_big_gin, is_ending(WON, BIG_GIN)[:, None], is_ending(WON, GIN)[:, None])
    forecast = _among(np.where(is_gin, gin_endings, knock_endings), logits)
    # With no layoffs, every gin in a position wins by the same deadwood, and so must have the same forecast.
    plain = is_gin & ~rules.layoff_on_gin
    forecast[:, plain] = _gin(context, candidates.position[plain], is_big_gin[plain])
    return forecast


def _possible_endings(rules: BatchRules) -> Array:
    """By ending and position."""
    kind, scores = ENDINGS.kind[:, None], ENDINGS.sign[:, None] != NOBODY
    is_allowed = np.where(kind == BIG_GIN, rules.bonuses[BIG_GIN] > 0, (kind == GIN) | (rules.knock_limit > 0))
    possible: Array = ~scores | is_allowed
    return possible


def _among(possible: Array, logits: Array) -> Array:
    forecast: Array = softmax(logits) * possible
    forecast /= forecast.sum(0)
    return forecast


def _gin(context: FeatureContext, position: Array, big_gin_chance: Array) -> Array:
    margins = context.reading.gin_margins.take(position, 1)
    forecast = np.zeros((ENDING_COUNT, len(position)), margins.dtype)
    forecast[is_ending(WON, GIN)] = margins * (1 - big_gin_chance)
    forecast[is_ending(WON, BIG_GIN)] = margins * big_gin_chance
    return forecast


def _big_gin_chance(context: FeatureContext, melded: Candidates) -> Array:
    candidate, card = each_card(context.unseen[melded.position])
    position = melded.position[candidate]
    melds_all = context.solver.deadwood(melded.cards[candidate] | BITS[card]) == 0
    is_big_gin = melds_all & (context.positions.rules.bonuses[BIG_GIN, position] > 0)
    return np.bincount(candidate, is_big_gin * context.at(context.reading.in_stock, card, position))
