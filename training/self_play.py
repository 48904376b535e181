"""Plays a batch of rounds in step, and gathers what the networks can learn from them."""

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, select, where
from ginrummy.advisor.batch.showdown import Results
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.advisor.batch.table import Table, TurnEnd
from ginrummy.advisor.model.candidates import is_tempting
from ginrummy.advisor.model.endings import as_forecast
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.network import Model
from ginrummy.advisor.seen import LAST_TURNS
from training.data import Sighting, TrainingData
from training.dealing import Rounds
from training.players import Discards, Plan, Players
from training.returns import Step, Trajectories

# The shares of the possible examples that are kept. Neighboring ones are much alike, and cost as much as any.
_KNOCKS_KEPT = 0.3
_DRAWS_KEPT = 0.6
_CARDS_KEPT = 0.1
_LINE_UPS_KEPT = 0.5


class SelfPlay:
    def __init__(self, model: Model, solver: BatchSolver, data: TrainingData, random: Generator) -> None:
        self._model, self._solver, self._data, self._random = model, solver, data, random

    def play(self, rounds: Rounds, learns: Array, td_lambda: float) -> Results:
        """`learns` has a row for each seat, the non-dealer's first. Each result is for the player who moved last."""
        results = Results.scoreless(len(rounds.number))
        seats = mover, waiter = Trajectories(learns[0]), Trajectories(learns[1])
        waiting: list[Sighting] = []
        while rounds.number.size:
            ended, thrown, sightings = self._turn(rounds, mover, waiter)
            results.put(rounds.number, ended.results)
            self._learn_cards(waiting, rounds.number, thrown, batch_size=len(results.sign))
            rounds, waiting = rounds.after(ended), sightings
            mover, waiter = waiter, mover
        for seat in seats:
            for inputs, forecasts in seat.targets(td_lambda):
                self._data.add_forecasts(inputs, forecasts, going_out=False)
        return results

    def _turn(self, rounds: Rounds, mover: Trajectories, waiter: Trajectories) -> tuple[TurnEnd, Array, list[Sighting]]:
        table, number, learns = rounds.table, rounds.number, mover.learns[rounds.number]
        seen, players = rounds.memory.recall(table.seen), Players(rounds.styles[0], self._random)

        # Both the take and the draw are weighed, so the stock's value is learned even from a draw that is not made.
        holding = FeatureContext(self._model, self._solver, seen.after_take(), rounds.aims)
        drawing = FeatureContext(self._model, self._solver, seen.after_draw(table.next_card), rounds.aims)
        take = players.weigh_discards(holding, in_earnest=is_tempting(self._solver, seen) | seen.is_offer)
        draw = players.weigh_discards(drawing, in_earnest=~seen.is_offer)
        decline = players.weigh_decline(holding)

        take_is_best, takes = players.choose_takes(seen, take, decline)
        passing = decline._replace(move=decline.move._replace(thrown=np.full(seen.size, NO_CARD)))
        plan = where(takes, take.played, where(seen.is_offer, passing, draw.played))
        table = table.pick_up(takes)
        holds_back = players.choose_to_hold_back(table.seen, plan.move)
        ended = table.end_turn(self._solver, plan.move.thrown, plan.move.goes_out & ~holds_back)

        step = Step(
            number=number,
            before=np.where(take_is_best, take.best.forecast, decline.move.forecast),
            explores=players.slips | holds_back,
            plays_on=ended.goes_on,
            inputs=plan.inputs,
        )
        mover.steps.append(select(step, learns))
        mover.finish(number[~ended.goes_on], select(ended.results, ~ended.goes_on))
        waiter.stop(number[players.slips])
        self._end_for_the_waiter(waiter, number, table, plan, holds_back, ended)

        self._learn_draws(decline, draw, learns & ~seen.is_offer)
        took, drew = learns & takes, learns & ~takes & ~seen.is_offer
        self._learn_knocks(take, table, took)
        self._learn_knocks(draw, table, drew)
        sightings = [self._learn_reading(holding, rounds, learns), self._learn_reading(drawing, rounds, drew)]
        return ended, plan.move.thrown, sightings

    def _end_for_the_waiter(
        self, waiter: Trajectories, number: Array, table: Table, plan: Plan, holds_back: Array, ended: TurnEnd
    ) -> None:
        """A knock that was held back only to explore counts, for the other player, as if it had been made."""
        waiter.finish(number[~ended.goes_on], select(ended.results, ~ended.goes_on).opposite())
        if holds_back.any():
            if_made = select(table, holds_back).going_out(self._solver, plan.move.thrown[holds_back])
            waiter.finish(number[holds_back], if_made.opposite())

    def _learn_draws(self, decline: Plan, draw: Discards, could_draw: Array) -> None:
        kept = self._some_of(could_draw, _DRAWS_KEPT)
        self._data.add_forecasts(decline.inputs[:, kept], draw.best.forecast[:, kept], going_out=False)

    def _learn_knocks(self, discards: Discards, table: Table, was_picked_up: Array) -> None:
        """From knocks that could be made, whether or not they were."""
        moves = discards.weighed
        faces_layoffs = (moves.deadwood > 0) | table.seen.rules.layoff_on_gin[moves.position]
        knocks = select(
            moves, self._some_of(moves.goes_out & faces_layoffs & was_picked_up[moves.position], _KNOCKS_KEPT)
        )
        if knocks.position.size:
            results = select(table, knocks.position).going_out(self._solver, knocks.thrown)
            self._data.add_forecasts(discards.inputs[:, knocks.candidate], as_forecast(results), going_out=True)

    def _learn_reading(self, context: FeatureContext, rounds: Rounds, learns: Array) -> Sighting:
        positions, other_hand = context.positions, rounds.table.other_hand
        halves = self._some_of(learns, 0.5)  # Most turns are read twice.
        self._data.add_deadwood(context, halves, other_hand[halves])

        # A little beyond where advice plays out, to have examples enough.
        is_near_the_end = (positions.stock_count <= LAST_TURNS + 3) | (positions.hidden_count <= 4)
        lined_up = self._some_of(learns & is_near_the_end, _LINE_UPS_KEPT)
        if lined_up.size:
            self._data.add_line_ups(context, lined_up, other_hand[lined_up], self._random)

        kept = self._some_of(learns, _CARDS_KEPT / 2)
        return Sighting(context=context, columns=kept, other_hand=other_hand[kept], number=rounds.number[kept])

    def _learn_cards(self, sightings: list[Sighting], number: Array, thrown: Array, batch_size: int) -> None:
        thrown_by_round = np.zeros(batch_size, np.int64)
        thrown_by_round[number] = BITS[thrown]
        for sighting in sightings:
            if sighting.columns.size:
                self._data.add_cards(sighting, thrown_by_round[sighting.number])

    def _some_of(self, marked: Array, share: float) -> Array:
        return np.flatnonzero(marked & (self._random.random(len(marked)) < share))
