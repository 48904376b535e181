"""Each network's loss, as its gradient at the outputs."""

import numpy as np

from ginrummy.advisor.batch.arrays import Array, integers
from ginrummy.advisor.limits import bonuses_of
from ginrummy.advisor.model.endings import ENDINGS, GIN_MARGINS
from ginrummy.advisor.model.forecast import GOING_OUT_HEAD, PLAYING_ON_HEAD
from ginrummy.advisor.model.network import sigmoid, softmax
from ginrummy.advisor.model.reading import MARK_COUNT
from ginrummy.rules.options import Rules

_POINTS_SCALE = 20  # An error of this many points weighs 1.
_CROSS_ENTROPY = 0.25  # Its weight beside the squared error of the mean.
_ENDING_POINTS = ENDINGS.points(integers(bonuses_of(Rules(big_gin_bonus=31))))


def card_errors(outputs: Array, answers: Array) -> Array:
    errors: Array = sigmoid(outputs) - answers
    return errors


def deadwood_errors(outputs: Array, answers: Array) -> Array:
    marks = sigmoid(outputs[:MARK_COUNT]) - answers[:MARK_COUNT]
    return np.vstack([marks, _forecast_errors(outputs[MARK_COUNT:], answers[MARK_COUNT:], np.array(GIN_MARGINS))])


def value_errors(outputs: Array, answers: Array) -> Array:
    forecasts, going_out = answers[:-1], answers[-1]
    errors = _forecast_errors(
        np.where(going_out, outputs[GOING_OUT_HEAD], outputs[PLAYING_ON_HEAD]), forecasts, _ENDING_POINTS
    )
    return np.vstack([errors * (1 - going_out), errors * going_out])


def hand_errors(outputs: Array, answers: Array) -> Array:
    errors: Array = softmax(outputs.reshape(answers.shape)) - answers
    return errors.reshape(outputs.shape)


def _forecast_errors(logits: Array, forecasts: Array, points: Array) -> Array:
    """Cross-entropy, and the squared error of the mean, since moves are told apart by fractions of a point."""
    chances, scaled = softmax(logits), (points / _POINTS_SCALE).astype(logits.dtype)
    mean = scaled @ chances
    mean_error = mean - scaled @ forecasts
    errors: Array = _CROSS_ENTROPY * (chances - forecasts) + mean_error * chances * (scaled[:, None] - mean)
    return errors
