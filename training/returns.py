"""What each move of a round turned out to be worth, by TD(lambda)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import Array, select
from ginrummy.advisor.batch.showdown import Results
from ginrummy.advisor.model.endings import as_forecast


class Step(NamedTuple):
    """One turn of one seat."""

    number: Array  # Of the round.
    before: Array  # The forecast of the best move, as the turn began.
    explores: Array
    plays_on: Array
    inputs: Array  # Of the move played.


class Trajectories:
    """One seat's turns in a batch of rounds.

    A seat learns only against an opponent who plays in earnest, or it would count on the other's experiments and
    expect too much of playing on. So it stops learning from a round when the opponent explores.
    """

    def __init__(self, learns: Array) -> None:
        self.learns = learns.copy()  # By round.
        self.steps: list[Step] = []
        self._results = Results.scoreless(len(learns))
        self._has_result = np.zeros(len(learns), bool)

    def stop(self, number: Array) -> None:
        self.learns[number] = False

    def finish(self, number: Array, results: Results) -> None:
        learning = self.learns[number]
        self._results.put(number[learning], select(results, learning))
        self._has_result[number[learning]] = True
        self.stop(number)

    def targets(self, td_lambda: float) -> Iterator[tuple[Array, Array]]:
        """The inputs of the moves that played on, and the forecasts that they should have had. Last turns first."""
        returns, has_return = as_forecast(self._results), self._has_result.copy()
        for step in reversed(self.steps):
            later, is_known = returns[:, step.number], has_return[step.number]
            yield step.inputs[:, step.plays_on & is_known], later[:, step.plays_on & is_known]
            # What follows a move made only to explore says nothing of the moves before it.
            trace = np.float32(td_lambda) * (is_known & ~step.explores)
            returns[:, step.number] = step.before + trace * (later - step.before)
            has_return[step.number] = True
