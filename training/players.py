"""How the players in self-play choose: mostly the best move, and now and then another, to learn what it costs."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.batch.arrays import NO_CARD, Array, best_of_each, select
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.model.candidates import are_plausible, declines, discards, leave_least
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.forecast import Moves, forecast_moves
from ginrummy.advisor.playout import may_take, merit
from training.dealing import EAGER, GREEDY, LEARNER, PATIENT

TEMPERATURE = 0.12  # Points of noise on every choice.
# A pass is learned only where it is played, so one that is underrated must still be tried.
OFFER_TEMPERATURE = 1.0
_WEIGHS_ALL = 0.08  # Plainly bad discards are weighed this often, so that one that is overrated gets tried.
_WRONG_DISCARDS = 0.01  # Of a learner's turns.
_WRONG_PICK_UPS = 0.008
_HOLDS_BACK = 0.07  # Of a learner's knocks and gins.
_EARLY_TURNS = 3  # Even a player who waits for gin knocks in these.
_SURELY = 500  # More than any difference in utility, and less than what `merit` adds for gin.


class Plan(NamedTuple):
    """One move for each round, with the value net's inputs for it."""

    move: Moves
    inputs: Array


class Discards(NamedTuple):
    context: FeatureContext
    weighed: Moves
    inputs: Array  # By candidate.
    best: Moves
    played: Plan


class Players:
    """Those on turn. The dice are thrown before they look at their cards, so that a slip says nothing of the hand."""

    def __init__(self, styles: Array, random: Generator) -> None:
        self._styles, self._random = styles, random
        self._is_learner = styles == LEARNER
        self._discards_wrongly = self._is_learner & self._sometimes(_WRONG_DISCARDS)
        self._picks_up_wrongly = self._is_learner & self._sometimes(_WRONG_PICK_UPS)
        self.slips: Array = self._discards_wrongly | self._picks_up_wrongly

    def weigh_discards(self, context: FeatureContext, in_earnest: Array) -> Discards:
        """Where a position is not weighed in earnest, only its least deadwood is."""
        solver, positions, random = context.solver, context.positions, self._random
        candidates = discards(solver, positions, barred=positions.taken)
        owner = candidates.position
        any_one = best_of_each(owner, random.random(len(owner)), positions.size)
        is_slip = np.zeros(len(owner), bool)
        is_slip[any_one[self._discards_wrongly]] = True

        plausible = in_earnest[owner] & are_plausible(solver, positions, candidates)
        worth_a_look = (plausible | self._sometimes(_WEIGHS_ALL)[owner]) & (self._styles != GREEDY)[owner]
        weighed = worth_a_look | leave_least(candidates, positions.size) | is_slip
        moves, inputs = forecast_moves(context, select(candidates, weighed))

        appeal = merit(moves) + TEMPERATURE * random.gumbel(size=len(moves.position))
        knocks_at_once = moves.goes_out & np.isin(self._styles, (EAGER, GREEDY))[moves.position]
        appeal += knocks_at_once * (_SURELY - 10 * moves.deadwood)
        waits = (self._styles == PATIENT) & (positions.mine.discards >= _EARLY_TURNS) & ~positions.stock_is_spent
        appeal -= _SURELY * (waits[moves.position] & moves.goes_out & ~moves.is_gin)
        appeal += _SURELY * (is_slip[weighed][moves.candidate] & ~moves.goes_out)
        best = select(moves, best_of_each(moves.position, merit(moves), positions.size))
        played = select(moves, best_of_each(moves.position, appeal, positions.size))
        plan = Plan(move=played, inputs=inputs.take(played.candidate, 1))
        return Discards(context=context, weighed=moves, inputs=inputs, best=best, played=plan)

    def weigh_decline(self, holding: FeatureContext) -> Plan:
        return Plan(*forecast_moves(holding, declines(holding.solver, holding.positions)))

    def choose_takes(self, seen: PositionBatch, take: Discards, decline: Plan) -> tuple[Array, Array]:
        """Where the take is best, and where it is played."""
        allowed = (seen.top != 0) & may_take(take.played.move, decline.move, seen.top_has_gone_round)
        gain = merit(take.best) - merit(decline.move)
        noise = np.where(seen.is_offer, OFFER_TEMPERATURE, TEMPERATURE) * self._random.logistic(size=seen.size)
        melds = seen.top & take.context.solver.solve(seen.hand | seen.top).unmatched == 0
        takes = np.where(self._styles == GREEDY, melds, (gain + noise > 0) != self._picks_up_wrongly)
        return allowed & (gain > 0), allowed & takes

    def choose_to_hold_back(self, seen: PositionBatch, move: Moves) -> Array:
        """Where a knock or a gin is made a plain discard."""
        could = move.goes_out & (move.thrown != NO_CARD) & ~seen.dies_with(move.thrown)
        holds_back: Array = could & self._is_learner & self._sometimes(_HOLDS_BACK)
        return holds_back

    def _sometimes(self, chance: float) -> Array:
        return self._random.random(len(self._styles)) < chance
