"""The ways in which a round can end for a player, and what a forecast of them is worth.

An outlook is a column: the expected points, and then the chance of each ending.
"""

import numpy as np

from ginrummy.advisor.arrays import Array

KNOCK, GIN, BIG_GIN, UNDERCUT = range(4)
# Each way to win, with a span of differences in deadwood.
_WINS = (
    *((KNOCK, *span) for span in ((1, 2), (3, 5), (6, 9), (10, 14), (15, 21), (22, 32), (33, 55))),
    *((GIN, *span) for span in ((1, 4), (5, 9), (10, 19), (20, 42))),
    (BIG_GIN, 1, 22),
    *((UNDERCUT, *span) for span in ((0, 2), (3, 7))),
)
# Nobody scores; then the wins; then the same, lost.
SIGN: Array = np.array([0] + [1] * len(_WINS) + [-1] * len(_WINS))
KIND, LEAST, MOST = np.array([(KNOCK, 0, 0), *_WINS, *_WINS]).T
ENDINGS = len(SIGN)
NOBODY_SCORES: Array = np.eye(1 + ENDINGS)[:, 1:2]
OPPOSITE: Array = np.array([0, *range(1 + len(_WINS), ENDINGS), *range(1, 1 + len(_WINS))])


def won_by(kind: int) -> Array:
    mask: Array = (kind == KIND) & (SIGN > 0)
    return mask


def lost_by(kind: int) -> Array:
    mask: Array = (kind == KIND) & (SIGN < 0)
    return mask


def points_of(bonuses: Array) -> Array:
    """What each ending pays, given a row of bonuses for each kind."""
    points: Array = SIGN[:, None] * (bonuses[KIND] + (LEAST + MOST)[:, None] / 2)
    return points


def certain(sign: Array, kind: Array, margin: Array, bonus: Array) -> Array:
    """The outlook of rounds that are won (1), lost (-1) or neither (0), by these differences in deadwood."""
    fits = (SIGN[:, None] == sign) & (KIND[:, None] == kind)
    ending = fits.argmax(0) + np.maximum((fits & (LEAST[:, None] <= margin)).sum(0) - 1, 0)
    return np.vstack([sign * (margin + bonus), np.arange(ENDINGS)[:, None] == ending], dtype=np.float32)


def worth(outlook: Array, points: Array, stakes: Array) -> Array:
    """The expected stake, when the endings that pay `points` are worth `stakes`.

    The expected points are learned more finely than the chances, so the chances are tilted to agree with them.
    """
    chances = outlook[1:]
    implied = (chances * points).sum(0)
    spread = points - implied
    weights = chances * spread
    slope = (weights * stakes).sum(0) / ((weights * spread).sum(0) + 1e-4)
    expected: Array = (chances * stakes).sum(0) + slope * (outlook[0] - implied)
    return expected
