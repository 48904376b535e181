"""The chance of winning the game from a score, between equal players.

Every round that somebody wins is a fair coin. So the game is a race: each player needs some number of wins,
which depends only on the points that they lack.
"""

import numpy as np

from ginrummy.advisor.arrays import Array
from ginrummy.advisor.endings import KIND, LEAST, MOST, SIGN

_FARTHEST = 400  # Beyond this many points to go, the race is as good as a normal curve.
_MOST_WINS = 48
_SAMPLES = np.rint(LEAST + (MOST - LEAST) * np.array([[1 / 8], [1 / 2], [7 / 8]])).astype(int)


def _races() -> Array:
    """The chance of tossing `row` heads before `column` tails."""
    races = np.zeros((_MOST_WINS, _MOST_WINS))
    races[0] = 1
    for mine in range(1, _MOST_WINS):
        for theirs in range(1, _MOST_WINS):
            races[mine, theirs] = (races[mine - 1, theirs] + races[mine, theirs - 1]) / 2
    return races


_RACES = _races()


class Equity:
    """`shares` says how often each ending comes; `doubled`, how often a round counts twice."""

    def __init__(self, shares: Array, bonuses: Array, doubled: float = 0, box: int = 0) -> None:
        points = (_SAMPLES + bonuses[KIND])[:, SIGN > 0].ravel()
        weights = np.tile(shares[SIGN > 0], len(_SAMPLES))
        points = np.append(points, 2 * points) + box
        weights = np.append(weights * (1 - doubled), weights * doubled) / weights.sum()
        self._spread = float(weights @ points**2 / (weights @ points))
        one_win = np.bincount(np.minimum(points, _FARTHEST), weights)
        totals, short = np.eye(1, _FARTHEST)[0], [np.ones(_FARTHEST + 1)]
        for _ in range(_MOST_WINS - 1):
            short.append(np.append(0, totals.cumsum()))  # The chance of still lacking each number of points.
            totals = np.convolve(totals, one_win)[:_FARTHEST]
        self._wins_needed = -np.diff([*short, np.zeros(_FARTHEST + 1)], axis=0).T
        self._against = self._wins_needed @ _RACES

    def chance(self, mine: Array, theirs: Array) -> Array:
        """Given the points that each player still needs."""
        near = np.einsum(
            "...i,...i", self._against[np.clip(mine, 0, _FARTHEST)], self._wins_needed[np.clip(theirs, 0, _FARTHEST)]
        )
        lead = (theirs - mine) / np.sqrt(np.maximum(mine + theirs, 1) * self._spread)
        is_far = (np.maximum(mine, theirs) > _FARTHEST) & (np.minimum(mine, theirs) > 0)
        chances: Array = np.where(is_far, (1 + np.tanh(0.798 * lead + 0.0357 * lead**3)) / 2, near)
        return chances

    def after_endings(
        self, mine: Array, theirs: Array, bonuses: Array, multiplier: int = 1, box: Array | int = 0
    ) -> Array:
        """The chance after each ending of this round. `bonuses` has a column for each score."""
        points = (_SAMPLES[:, :, None] + bonuses[KIND]) * multiplier + box
        chances: Array = self.chance(mine - points * (SIGN > 0)[:, None], theirs - points * (SIGN < 0)[:, None]).mean(0)
        return chances


def as_points(chances: Array, points: Array, shares: Array) -> Array:
    """Chances of the game after each ending, moved and stretched to lie near its points."""
    gains = chances - chances[0]
    scale = shares @ np.abs(gains)
    return np.where(scale > 1e-6, gains * (shares @ np.abs(points)) / np.maximum(scale, 1e-6), points)
