"""Plays a batch of rounds in step, and turns them into lessons by TD(lambda)."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.arrays import BITS, NO_CARD, Array, count
from ginrummy.advisor.batch_solver import BatchSolver
from ginrummy.advisor.endings import NOBODY_SCORES, OPPOSITE
from ginrummy.advisor.features import DRAWING, PASSING_FIRST, Scene
from ginrummy.advisor.judging import LAST_STOCK, Judged, judge, refusals, sure_bonus
from ginrummy.advisor.network import Model
from training.dealing import GREEDY, LEARNER, Rounds
from training.labels import going_out
from training.lessons import Lessons
from training.players import HEAT, Pick, pick_discards

_TAKES_UNTIL = 48  # After this turn everybody draws, so that early, aimless play still ends.
_IDLE_TAKES = 0.008
_KNOCKS_STUDIED = 0.4
_DRAWS_STUDIED = 0.6
_READINGS_STUDIED = 0.12


class _Step(NamedTuple):
    """One seat's turn, in the rounds where it learns."""

    rows: Array
    before: Array  # The best outlook as the turn began.
    explores: Array
    plays_on: Array
    features: Array  # Of the hands that played on.


class SelfPlay:
    """While `warming_up`, everybody plays for the least deadwood, and everybody learns."""

    def __init__(
        self, model: Model, solver: BatchSolver, lessons: Lessons, random: Generator, warming_up: bool
    ) -> None:
        self._model, self._solver, self._lessons, self._random = model, solver, lessons, random
        self._warming_up = warming_up

    def play(self, rounds: Rounds, trace: float) -> Array:
        """Gives each round's result for the non-dealer, as an outlook. `trace` is TD's lambda."""
        results = NOBODY_SCORES.repeat(rounds.size, 1).astype(np.float32)
        steps: list[_Step] = []
        live = np.arange(rounds.size)
        while live.size:
            steps.append(self._turn(rounds, live, len(steps), results))
            live = live[(results[1, live] == 1) & (rounds.top[live] != 0) & (rounds.stock[live] > LAST_STOCK)]
        for seat, returns in enumerate((results.copy(), _opposite(results))):
            for rows, before, explores, plays_on, features in reversed(steps[seat::2]):
                self._lessons.add_outlooks(features, returns[:, rows[plays_on]], going_out=False)
                # What follows a move made only to explore says nothing of the moves before it.
                returns[:, rows] = before + trace * ~explores * (returns[:, rows] - before)
        self._lessons.turns += sum(len(step.rows) for step in steps)
        self._lessons.end_batch()
        return results

    def _turn(self, rounds: Rounds, live: Array, turn: int, results: Array) -> _Step:
        seat, solver, random = turn % 2, self._solver, self._random
        style = np.full(len(live), GREEDY) if self._warming_up else rounds.style[seat, live]
        learns = self._warming_up | (style == LEARNER)
        sights, opponent = rounds.sights(seat, live), rounds.hands[1 - seat, live]
        offered = rounds.offers[live] & (rounds.passes[live] == turn) & (turn < 2)
        top = rounds.top[live] * ~((rounds.passes[live] == 2) & (turn == 2))

        # Both the take and the draw are played out, so the stock's value learns even from a draw that is not made.
        holding = Scene(
            self._model, solver, sights._replace(hand=sights.hand | top, pile=sights.pile & ~top, taken=top)
        )
        card = BITS[rounds.deck[sights.stock - 1, live]]
        drawing = Scene(self._model, solver, sights._replace(hand=sights.hand | card, stock=sights.stock - 1))
        take = pick_discards(holding, style, self._is_tempting(holding, top), random)
        draw = pick_discards(drawing, style, ~offered, random)
        refusal = judge(holding, refusals(solver, holding.sights, np.where(offered, PASSING_FIRST + seat, DRAWING)))

        goes_out = take.judged.goes_out[take.best]
        may_take = (top != 0) & (goes_out | (top & rounds.thrown_twice[1 - seat, live] == 0) & (turn < _TAKES_UNTIL))
        gain = np.where(may_take, take.judged.worth[take.best] - refusal.worth, -np.inf)
        takes = (gain + HEAT * random.logistic(size=len(live)) > 0) | (random.random(len(live)) < _IDLE_TAKES)
        takes = may_take & np.where(style == GREEDY, top & solver.solve(holding.sights.hand).unmatched == 0, takes)
        passes = offered & ~takes

        studied = learns & ~offered & (random.random(len(live)) < _DRAWS_STUDIED)
        after_draw = draw.played if self._warming_up else draw.best
        self._lessons.add_outlooks(
            refusal.features[:, studied], draw.judged.outlook[:, after_draw[studied]], going_out=False
        )
        better = takes if self._warming_up else gain > 0
        before = np.where(better, take.judged.outlook[:, take.best], refusal.outlook)
        explores = np.where(takes, take.explores, draw.explores & ~passes) | (takes != better) & (abs(gain) > 4 * HEAT)

        features, thrown = refusal.features, np.full(len(live), NO_CARD)
        plays_on = learns.copy()
        for scene, pick, chosen in ((holding, take, takes), (drawing, draw, ~takes & ~passes)):
            judged, rows = pick.judged, pick.played[chosen]
            features[:, chosen] = judged.features[:, judged.hand[rows]]
            thrown[chosen] = judged.keeps.thrown[judged.hand[rows]]
            ended, result = self._go_out(scene, pick, chosen, learns, opponent)
            results[:, live[ended]] = _opposite(result) if seat else result
            plays_on[ended] = False
            rounds.play(seat, live[chosen], takes[chosen], thrown[chosen])
            rounds.top[live[ended]] = 0
            studied = chosen & learns & (random.random(len(live)) < _READINGS_STUDIED)
            self._lessons.add_readings(solver, scene, studied, opponent, live)
        rounds.passes[live] += passes
        self._lessons.note_discards(rounds.size, live, BITS[thrown])
        plays_on &= rounds.stock[live] > LAST_STOCK
        return _Step(live[learns], before[:, learns], explores[learns], plays_on[learns], features[:, plays_on])

    def _is_tempting(self, holding: Scene, top: Array) -> Array:
        """Whether the top card melds, is low, or would add two outs or more."""
        solver, sights = self._solver, holding.sights
        before = solver.outs(sights.hand ^ top)
        low = solver.values[count(top - 1)] <= 4
        tempting: Array = (before & top != 0) | low | (count(solver.outs(sights.hand) & ~before & sights.unseen) >= 2)
        return tempting

    def _go_out(self, scene: Scene, pick: Pick, chosen: Array, learns: Array, opponent: Array) -> tuple[Array, Array]:
        """Gives the positions and the results of the knocks that are made, and learns from some others too."""
        judged: Judged = pick.judged
        made = np.zeros(len(judged.hand), bool)
        made[pick.played[chosen]] = True
        studied = learns[judged.position] & (made | (self._random.random(len(made)) < _KNOCKS_STUDIED))
        rows = np.flatnonzero(judged.goes_out & (made | studied))
        keeps, made, studied = judged.keeps.select(judged.hand[rows]), made[rows], studied[rows]
        results = going_out(self._solver, scene.sights, keeps, opponent)
        targets = results.copy()
        targets[0] -= sure_bonus(scene.sights, keeps)
        self._lessons.add_outlooks(judged.features[:, judged.hand[rows[studied]]], targets[:, studied], going_out=True)
        return keeps.position[made], results[:, made]


def _opposite(outlook: Array) -> Array:
    return np.vstack([-outlook[0], outlook[1:][OPPOSITE]])
