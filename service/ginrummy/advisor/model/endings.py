"""The endings that the networks tell apart. A forecast is a column with a chance for each.

An ending is a kind of result at one margin. A result between two of these margins is shared between them, so that
its points are kept on average ("two-hot" encoding). Expected points and win chances then both follow from one forecast.
"""

import numpy as np

from ginrummy.advisor.batch.arrays import Array, integers
from ginrummy.advisor.batch.showdown import BIG_GIN, GIN, KNOCK, LOST, NOBODY, UNDERCUT, WON, Results

MOST_MARGIN = 100
GIN_MARGINS = (0, 3, 6, 10, 16, 28, 50, MOST_MARGIN)
_MARGINS = {
    KNOCK: (1, 3, 5, 8, 11, 15, 20, 28, 45, MOST_MARGIN),
    GIN: GIN_MARGINS,
    BIG_GIN: GIN_MARGINS,
    UNDERCUT: (0, 3, 8, 30),
}
_LISTED = [
    (NOBODY, KNOCK, 0),
    *((sign, kind, margin) for sign in (WON, LOST) for kind, margins in _MARGINS.items() for margin in margins),
]

ENDINGS = Results(*integers(_LISTED).T)
ENDING_COUNT = len(_LISTED)
OPPOSITE = integers(_LISTED.index((-sign, kind, margin)) for sign, kind, margin in _LISTED)  # For the other player.
NOBODY_SCORES: Array = (ENDINGS.sign == NOBODY).astype(np.float32)[:, None]


def is_ending(sign: int, kind: int) -> Array:
    mask: Array = (ENDINGS.sign == sign) & (ENDINGS.kind == kind)
    return mask


def ending_index(sign: int, kind: int, margin: int) -> int:
    return _LISTED.index((sign, kind, margin))


def ending_points(bonuses: Array) -> Array:
    """By ending and round, given a column of bonuses for each round."""
    points: Array = ENDINGS.sign[:, None] * (ENDINGS.margin[:, None] + bonuses[ENDINGS.kind])
    return points


def two_hot(margins: Array, marks: tuple[int, ...]) -> Array:
    """A row for each mark, with its share of each margin."""
    return np.array([np.interp(margins, marks, only_this) for only_this in np.eye(len(marks))], np.float32)


def as_forecast(results: Results) -> Array:
    """The forecast that is sure of these results."""
    forecast: Array = NOBODY_SCORES * (results.sign == NOBODY)
    for kind, marks in _MARGINS.items():
        shares = two_hot(results.margin, marks) * (results.kind == kind)
        for sign in (WON, LOST):
            forecast[is_ending(sign, kind)] = shares * (results.sign == sign)
    return forecast
