"""The examples that self-play gathers for the networks. It knows both hands, so many answers are exact."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.batch.arrays import NO_CARD, Array, by_card, joined, select
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.advisor.model.endings import GIN_MARGINS, two_hot
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.hands import hand_inputs, sampled_hands
from ginrummy.advisor.model.network import stacked
from ginrummy.advisor.model.reading import (
    DEADWOOD_MARKS,
    UNMATCHED_MARKS,
    CardChances,
    Evidence,
    card_inputs,
    stage_features,
)

LINE_UP = 40  # The hand net learns to pick the real hand out of this many.
_FLOAT = np.dtype(np.float32)


class Examples(NamedTuple):
    """With a column for each."""

    inputs: Array
    answers: Array


class Sighting(NamedTuple):
    """Positions whose card examples wait for the opponent's next discard."""

    context: FeatureContext
    columns: Array
    other_hand: Array
    number: Array  # Of the round.


class TrainingData:
    def __init__(self) -> None:
        self._examples: dict[str, list[Examples]] = {}

    def examples_for(self, network: str) -> Examples | None:
        return joined(self._examples[network]) if network in self._examples else None

    def add_forecasts(self, inputs: Array, forecasts: Array, *, going_out: bool) -> None:
        """The last row of the answers says which of the value net's heads is meant."""
        self._add("value_net", inputs, np.vstack([forecasts, np.full(forecasts.shape[1], going_out)], dtype=_FLOAT))

    def add_deadwood(self, context: FeatureContext, columns: Array, other_hand: Array) -> None:
        solved = context.solver.solve(other_hand)
        answers = [
            solved.deadwood <= np.array(DEADWOOD_MARKS)[:, None],
            solved.fewest_unmatched <= np.array(UNMATCHED_MARKS)[:, None],
            two_hot(solved.deadwood, GIN_MARGINS),
        ]
        self._add("deadwood_net", context.reading.summary[:, columns], np.vstack(answers, dtype=_FLOAT))

    def add_cards(self, sighting: Sighting, thrown_next: Array) -> None:
        solver, haste = sighting.context.solver, sighting.context.aims.haste[sighting.columns]
        positions = select(sighting.context.positions, sighting.columns)
        stage = stacked(stage_features(solver, positions, haste), _FLOAT)
        inputs = card_inputs(solver, Evidence.of(solver, positions, stage))
        truths = _card_truths(solver, sighting.other_hand, thrown_next)
        answers = np.array([by_card(cards, _FLOAT)[:NO_CARD].ravel() for cards in truths])
        in_play = np.flatnonzero(by_card(~positions.pile, _FLOAT)[:NO_CARD])
        self._add("card_net", inputs.take(in_play, 1), answers.take(in_play, 1))

    def add_line_ups(self, context: FeatureContext, columns: Array, other_hand: Array, random: Generator) -> None:
        """An example is a whole line-up, by feature and hand, with the real hand first."""
        position = np.tile(columns, LINE_UP)
        others = sampled_hands(context.solver, context.positions, position[len(columns) :], random)
        inputs = hand_inputs(context, position, np.append(other_hand, others))
        is_real = np.eye(LINE_UP, 1, dtype=_FLOAT).repeat(len(columns), 1)
        self._add("hand_net", inputs.reshape(len(inputs), LINE_UP, -1), is_real)

    def _add(self, network: str, inputs: Array, answers: Array) -> None:
        self._examples.setdefault(network, []).append(Examples(inputs, answers))


def _card_truths(solver: BatchSolver, hands: Array, thrown_next: Array) -> CardChances:
    """Each as a set of cards."""
    unmatched = solver.solve(hands).unmatched
    wanted, makes_gin = solver.wanted(hands)
    runs, fourths = solver.runs_and_fourths(hands ^ unmatched)
    return CardChances(
        held=hands,
        held_unmatched=unmatched,
        wanted=wanted,
        makes_gin=makes_gin,
        lays_off=solver.run_outs(runs) | fourths,
        thrown_next=thrown_next,
    )
