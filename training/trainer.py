"""The schedule: batch after batch of self-play, each followed by one pass of learning."""

from pathlib import Path

import numpy as np

from ginrummy.advisor.batch_solver import batch_solver
from ginrummy.advisor.endings import ENDINGS, OPPOSITE
from ginrummy.advisor.judging import OUTLOOK, POINTS_SCALE
from ginrummy.advisor.network import Model
from ginrummy.advisor.reading import DEADWOOD_MARKS, THROWN_NEXT, UNMATCHED_MARKS
from ginrummy.solver.search import solver_for
from ginrummy.solver.tables import AceRuns
from training.dealing import Rounds
from training.learning import Learner, gauge_errors, judge_errors, new_network, reader_errors
from training.lessons import Lessons
from training.self_play import SelfPlay

SEED = 1
BATCHES = 1400
ROUNDS = 2048  # In a batch, with low aces; every other batch has an eighth as many again under another ace rule.
_WARM_UP = 8
_EASING = 0.6  # Over the run, the learning rate and lambda ease off this much of the way.
_COOLING = 0.3  # In this last share of the run they fall the rest of the way.
_OTHER_ACES: tuple[tuple[AceRuns, int], ...] = (
    *(("around", 15), ("high_low", 1), ("around", 1), ("high_low", 15)),
    *(("around", 15), ("high_low", 11), ("around", 10), ("low", 15), ("around", 1), ("low", 5)),
)
_READER = (44, 48, THROWN_NEXT + 1)
_GAUGE = (30, 48, len(DEADWOOD_MARKS) + len(UNMATCHED_MARKS) + 1)
_JUDGE = (172, 256, 96, 2 * OUTLOOK)


class Trainer:
    def __init__(self, batches: int = BATCHES, rounds: int = ROUNDS, seed: int = SEED) -> None:
        self.batches, self.rounds, self._seed, self.done = batches, rounds, seed, 0
        random = np.random.default_rng(seed)
        self._reader = Learner(new_network(_READER, random), reader_errors, 4096)
        self._gauge = Learner(new_network(_GAUGE, random), gauge_errors, 256)
        self._judge = Learner(new_network(_JUDGE, random), judge_errors, 2048)
        self._shares = np.full(ENDINGS, 1 / ENDINGS, np.float32)

    @property
    def model(self) -> Model:
        """The running average of the weights, which plays better than any one step's."""
        return Model(self._reader.average, self._gauge.average, self._judge.average, self._shares)

    def train_batch(self) -> str:
        """Gives a line on how it went. Each batch has a seed of its own, so a resumed run is the same run."""
        random, progress = np.random.default_rng([self._seed, self.done]), self.done / self.batches
        eased, cooled = _EASING * progress, max(0.0, 1 - (1 - progress) / _COOLING)
        warming_up, lessons = self.done < _WARM_UP, Lessons()
        trace = 1.0 if warming_up else 0.8 - 0.3 * eased - 0.2 * cooled

        def play(aces: tuple[AceRuns, int], size: int) -> np.ndarray:
            table = SelfPlay(self.model, batch_solver(solver_for(*aces)), lessons, random, warming_up)
            return table.play(Rounds(size, self._shares, random), trace)

        endings = play(("low", 1), self.rounds)[1:].mean(1)
        turns = lessons.turns / self.rounds
        if self.done % 2:
            play(_OTHER_ACES[self.done // 2 % len(_OTHER_ACES)], self.rounds // 8)

        rate = 3e-3 * ((1 - eased) / (1 + 3 * eased)) * (1 - 0.95 * cooled)
        averaging = max(0.1, 1 / (1 + self.done / 20))
        self._shares += averaging / 4 * ((endings + endings[OPPOSITE]) / 2 - self._shares)
        held = self._reader.study(lessons.reader, rate, averaging, random)
        self._gauge.study(lessons.gauge, rate, averaging, random)
        points = self._judge.study(lessons.judge, rate, averaging, random) * POINTS_SCALE
        self.done += 1
        return f"{turns:.1f} turns a round, {endings[0]:.1%} scoreless; error {points:.2f} points, {held:.4f} on cards"

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, *self._state, plan=[self.batches, self.rounds, self._seed], done=self.done)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as saved:
            if saved["plan"].tolist() != [self.batches, self.rounds, self._seed]:
                raise ValueError(f"{path} is from a run with other settings. Delete it, or name another checkpoint.")
            for index, part in enumerate(self._state):
                part[...] = saved[f"arr_{index}"]
            self.done = int(saved["done"])

    @property
    def _state(self) -> list[np.ndarray]:
        return [*self._reader.state, *self._gauge.state, *self._judge.state, self._shares]
