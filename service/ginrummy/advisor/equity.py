"""What the end of a round is worth: in points, and in the chance to win the game from the score."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

import numpy as np

from ginrummy.advisor.batch.arrays import Array, integers
from ginrummy.advisor.batch.showdown import BIG_GIN, GIN, KNOCK, LOST, NOBODY, UNDERCUT, WON, Results
from ginrummy.advisor.limits import bonuses_of
from ginrummy.advisor.model.endings import ENDINGS, MOST_MARGIN, OPPOSITE, as_forecast
from ginrummy.advisor.model.features import HASTE, Aims, familiar_points
from ginrummy.advisor.model.network import shipped_model
from ginrummy.rules.options import Rules
from ginrummy.scoring.points import WINS, boxes_for, toward_target
from ginrummy.turns.position import Position

DOUBT = 1e-12  # An estimated chance stays this far from 0 and 1, which are kept for what is sure.
_FARTHEST = 400  # Beyond this many points to go, the race is as good as a normal curve.
_MOST_WINS = 48  # More than any player needs to score that many.
_LEAST_SWING = 1e-9  # Where a round moves the win chance by less, the game is all but decided, and points are the aim.
_DEAD_HAND = int(np.argmax(ENDINGS.sign == NOBODY))
_KIND, _MARGIN = np.indices((4, MOST_MARGIN + 1)).reshape(2, -1)
_EVERY_WIN = Results(sign=np.full(len(_KIND), WON), kind=_KIND, margin=_MARGIN)  # In the order of `Model.wins`.


class Race:
    """The chance of winning the game, between equal players.

    Every round that somebody wins is a fair coin. So the game is a race: each player needs some number of wins, which
    depends only on the points that they lack.
    """

    def __init__(self, rules: Rules, wins: Array) -> None:
        self._rules = rules
        is_possible = np.array([rules.knock_limit > 0, True, rules.big_gin_bonus > 0, rules.knock_limit > 0])
        shares = (wins * is_possible[:, None]).ravel().astype(float)
        shares /= shares.sum()
        won = as_forecast(_EVERY_WIN) @ shares
        self.ending_shares: Array = (won + won[OPPOSITE]) / 2

        doubled = 1 / 4 if rules.spades_double else 0
        gains = np.append(self.gains(_EVERY_WIN, multiplier=1), self.gains(_EVERY_WIN, multiplier=2))
        shares = np.append(shares * (1 - doubled), shares * doubled)
        self._spread = float(shares @ gains.astype(float) ** 2 / (shares @ gains))
        wins_needed = _wins_needed(np.bincount(np.minimum(gains, _FARTHEST).astype(np.intp), shares), rules.target or 1)
        self._chances = wins_needed.T @ _first_to_reach() @ wins_needed

    def gains(self, results: Results, multiplier: int) -> Array:
        """What the winner of each round adds toward the target."""
        rules = self._rules
        box_points = integers(toward_target(0, boxes_for(outcome, multiplier, rules), rules) for outcome in WINS)
        gains: Array = abs(results.points(integers(bonuses_of(rules)))) * multiplier + box_points[results.kind]
        return gains

    def chance(self, mine: Array, theirs: Array) -> Array:
        """Given the points that each player still needs."""
        farthest = len(self._chances) - 1
        near = self._chances[np.clip(mine, 0, farthest), np.clip(theirs, 0, farthest)]
        lead = (theirs - mine) / np.sqrt(np.maximum(mine + theirs, 1) * self._spread)
        far = (1 + np.tanh(0.798 * lead + 0.0357 * lead**3)) / 2  # The normal distribution, to three places.
        open_game = np.clip(np.where(np.maximum(mine, theirs) > farthest, far, near), DOUBT, 1 - DOUBT)
        return np.select([mine <= 0, theirs <= 0], [1.0, 0.0], open_game)

    def chance_after(self, sign: Array, gains: Array, mine: Array, theirs: Array) -> Array:
        return self.chance(mine - gains * (sign == WON), theirs - gains * (sign == LOST))

    def on_scale_of(self, points: Array, values: Array) -> Array:
        """Values by ending, moved so that a dead hand is 0, and stretched to swing as far as `points` do."""
        swing = self.usual_swing(values)
        stretched = (values - values[_DEAD_HAND]) * self.usual_swing(points) / np.maximum(swing, _LEAST_SWING)
        return np.where(swing > _LEAST_SWING, stretched, points)

    def usual_swing(self, values: Array) -> Array:
        """What a round is worth: how far its ending moves these values from a dead hand's, on average."""
        swing: Array = self.ending_shares @ abs(values - values[_DEAD_HAND])
        return swing


class Figures(TypedDict):
    """The fields of a `MoveValue` that follow from how the round may end."""

    expected_points: float
    win_chance: float | None
    utility: float
    endings: tuple[float, ...]


class Payoffs:
    """What the endings of one round are worth to one player. `needs` has the points that each lacks, if known."""

    def __init__(self, rules: Rules, multiplier: int, needs: tuple[int, int] | None) -> None:
        race = _race(rules)  # It is not held, since it is large and many of these are cached.
        self._rules, self._bonuses = rules, integers(bonuses_of(rules))
        self._multiplier, self._needs = multiplier, needs
        self._ending_payoffs = self._rows_for(ENDINGS)
        points, chances, *_ = self._ending_payoffs
        swing = float(race.usual_swing(chances))
        self._plays_for_the_game = swing > _LEAST_SWING
        self._points_per_game = float(race.usual_swing(points)) / max(swing, _LEAST_SWING)
        self._chance_now = float(chances[_DEAD_HAND])
        # The networks know only plain rounds with familiar bonuses, so their aims are put on that scale.
        familiar = familiar_points(self._bonuses[:, None])[:, 0]
        self.utilities = race.on_scale_of(familiar, chances if self._plays_for_the_game else points)

    def of_forecasts(self, forecasts: Array) -> list[Figures]:
        return [self._figures(*means) for means in _means(self._ending_payoffs, forecasts).T.tolist()]

    def of_results(self, results: Results, weights: Array) -> Figures:
        [means] = _means(self._rows_for(results), weights[:, None]).T.tolist()
        return self._figures(*means)

    def _rows_for(self, results: Results) -> Array:
        """Rows for the points, the win chance, and then whether it is each of the `Endings`."""
        chances = np.zeros(len(results.sign))
        if self._needs:
            race = _race(self._rules)
            chances = race.chance_after(results.sign, race.gains(results, self._multiplier), *integers(self._needs))
        kinds = np.isin(results.kind, (GIN, BIG_GIN)), results.kind == KNOCK, results.kind == UNDERCUT
        endings = [(results.sign == sign) & is_kind for sign in (WON, LOST) for is_kind in kinds]
        points = results.points(self._bonuses) * self._multiplier
        return np.array([points, chances, *endings, results.sign == NOBODY], float)

    def _figures(self, points: float, win_chance: float, *endings: float) -> Figures:
        return Figures(
            expected_points=points,
            win_chance=win_chance if self._needs else None,
            utility=(win_chance - self._chance_now) * self._points_per_game if self._plays_for_the_game else points,
            endings=endings,
        )


def payoffs_in(position: Position) -> Payoffs:
    rules, needs = position.round_rules.rules, None
    if rules.target and position.my_score is not None and position.opponent_score is not None:
        needs = rules.target - position.my_score, rules.target - position.opponent_score
    return _payoffs(rules, position.round_rules.multiplier, needs)


def aims_in(positions: Sequence[Position]) -> Aims:
    utilities = np.array([payoffs_in(position).utilities for position in positions])
    return Aims(utilities=utilities.T, haste=np.full(len(positions), HASTE))


_payoffs = lru_cache(maxsize=256)(Payoffs)


@lru_cache(maxsize=4)  # One for a long game holds over a megabyte.
def _race(rules: Rules) -> Race:
    return Race(rules, shipped_model().wins)


def _means(payoffs: Array, weights: Array) -> Array:
    """By payoff and move. The first payoff is points; the others are chances, which are 0 or 1 only if always so."""
    means: Array = payoffs @ weights
    chances, shortfalls = means[1:], (1 - payoffs[1:]) @ weights
    means[1:] = np.where(chances == 0, 0, np.where(shortfalls == 0, 1, chances.clip(DOUBT, 1 - DOUBT)))
    return means


def _wins_needed(one_win: Array, target: int) -> Array:
    """By number of wins and by points lacking, the chance that it takes just so many. `one_win` is by points."""
    farthest = min(target, _FARTHEST)
    scored = np.eye(1, farthest)[0]  # The chance of each total, after no wins.
    still_short = [np.ones(farthest + 1)]
    for _ in range(_MOST_WINS - 1):
        still_short.append(np.append(0, scored.cumsum()))
        scored = np.convolve(scored, one_win)[:farthest]
    return -np.diff([*still_short, np.zeros(farthest + 1)], axis=0)


@lru_cache(maxsize=1)
def _first_to_reach() -> Array:
    """The chance of tossing `row` heads before `column` tails."""
    chances = np.zeros((_MOST_WINS, _MOST_WINS))
    chances[0] = 1
    for heads in range(1, _MOST_WINS):
        for tails in range(1, _MOST_WINS):
            chances[heads, tails] = (chances[heads - 1, tails] + chances[heads, tails - 1]) / 2
    return chances
