"""The examples that self-play gathers for the three networks, each a row of inputs and a row of answers."""

import numpy as np

from ginrummy.advisor.arrays import NO_CARD, Array
from ginrummy.advisor.batch_solver import BatchSolver
from ginrummy.advisor.features import Scene
from ginrummy.advisor.reading import describe_cards, describe_play
from ginrummy.advisor.sights import Sights
from training.labels import card_truths, gauge_truths

Examples = list[tuple[Array, Array]]


class Lessons:
    def __init__(self) -> None:
        self.reader: Examples = []
        self.gauge: Examples = []
        self.judge: Examples = []
        self.turns = 0
        # A reading is marked only after the opponent's next discard.
        self._this_turn: list[tuple[BatchSolver, Sights, Array, Array]] = []
        self._last_turn: list[tuple[BatchSolver, Sights, Array, Array]] = []

    def add_outlooks(self, features: Array, outlooks: Array, *, going_out: bool) -> None:
        """The last column of the answers says which of the judge's outlooks is meant."""
        answers = np.vstack([outlooks, np.full(outlooks.shape[1], going_out)], dtype=np.float32)
        self.judge.append((features.T, answers.T))

    def add_readings(self, solver: BatchSolver, scene: Scene, studied: Array, opponent: Array, rounds: Array) -> None:
        self.gauge.append((scene.reading.gauge_inputs.T[studied], gauge_truths(solver, opponent[studied]).T))
        if studied.any():
            self._this_turn.append((solver, scene.sights.select(studied), opponent[studied], rounds[studied]))

    def note_discards(self, size: int, rounds: Array, discards: Array) -> None:
        """Ends a turn."""
        by_round = np.zeros(size, np.int64)
        by_round[rounds] = discards
        for solver, sights, opponent, rows in self._last_turn:
            features = describe_cards(solver, sights, describe_play(solver, sights, np.dtype(np.float32)))
            truths = card_truths(solver, opponent, by_round[rows])
            in_play = (sights.pile >> np.arange(NO_CARD)[:, None] & 1 == 0).ravel()
            self.reader.append(
                (features.reshape(len(features), -1).T[in_play], truths.reshape(len(truths), -1).T[in_play])
            )
        self._last_turn, self._this_turn = self._this_turn, []

    def end_batch(self) -> None:
        self._last_turn = []
