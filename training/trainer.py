"""The schedule: batch after batch of self-play, each followed by learning from it."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.batch.arrays import Array
from ginrummy.advisor.batch.showdown import NOBODY, Results
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.model.candidates import declines
from ginrummy.advisor.model.endings import ENDING_COUNT, GIN_MARGINS, MOST_MARGIN
from ginrummy.advisor.model.features import FeatureContext, value_inputs
from ginrummy.advisor.model.hands import hand_inputs
from ginrummy.advisor.model.network import NETWORKS, Model, stacked
from ginrummy.advisor.model.reading import MARK_COUNT, CardChances, Evidence, card_inputs, read, stage_features
from ginrummy.solver.search import solver_for
from ginrummy.solver.tables import AceRuns
from training import losses
from training.data import TrainingData
from training.dealing import GREEDY, LEARNER, Dealer
from training.optimizer import Optimizer, inherit, new_network
from training.self_play import SelfPlay

SEED = 1
BATCHES = 1200
ROUNDS = 2048  # In a batch, with low aces; every fourth batch has a quarter as many again under another ace rule.
_WARM_UP = 8  # In these first batches everybody plays for the least deadwood, and learns from the real results.
_EASING = 0.6  # Over the run, the learning rate and lambda ease off this much of the way.
_COOLING = 0.3  # In this last share of the run they fall the rest of the way.
_SEASONED = 0.45  # A run that goes on from saved weights joins the schedule this far along.
_GENTLY = 0.25  # Saved weights go on at this share of the learning rate, since the whole of it unsettles them.
_PASSES = 2  # Over each batch's examples, which cost ten times as much to make as to learn from.
_LOW_ACES: tuple[AceRuns, int] = ("low", 1)
_OTHER_ACES: tuple[tuple[AceRuns, int], ...] = (
    *(("around", 15), ("high_low", 1), ("around", 1), ("high_low", 15)),
    *(("around", 15), ("high_low", 11), ("around", 10), ("low", 15), ("around", 1), ("low", 5)),
)


class Schedule(NamedTuple):
    rate: float
    td_lambda: float
    averaging: float  # How far the averaged weights move toward the latest.
    warms_up: bool

    @classmethod
    def at(cls, batch: int, batches: int, *, is_seasoned: bool) -> "Schedule":
        start = _SEASONED if is_seasoned else 0
        progress, warms_up = start + (1 - start) * batch / batches, batch < _WARM_UP and not is_seasoned
        eased, cooled = _EASING * progress, max(0.0, 1 - (1 - progress) / _COOLING)
        return cls(
            rate=(_GENTLY if is_seasoned else 1) * 3e-3 * (1 - eased) / (1 + 3 * eased) * (1 - 0.95 * cooled),
            td_lambda=1.0 if warms_up else 0.8 - 0.3 * eased - 0.1 * cooled,
            averaging=0.1 if is_seasoned else max(0.1, 1 / (1 + batch / 20)),
            warms_up=warms_up,
        )


class Trainer:
    def __init__(self, batches: int = BATCHES, rounds: int = ROUNDS, seed: int = SEED, start: Model | None = None):
        self.batches, self.rounds, self._seed, self.done = batches, rounds, seed, 0
        self._wins = np.full((4, MOST_MARGIN + 1), 1 / (4 * (MOST_MARGIN + 1)), np.float32)
        self._optimizers = _new_optimizers(self._wins, np.random.default_rng(seed))
        self._is_seasoned = start is not None
        if start:
            self._wins[...] = start.wins
            for name, optimizer in self._optimizers.items():
                inherit(optimizer.network, getattr(start, name))
                inherit(optimizer.average, optimizer.network)

    @property
    def model(self) -> Model:
        """The running average of the weights, which plays better than any one step's."""
        return Model(**{name: optimizer.average for name, optimizer in self._optimizers.items()}, wins=self._wins)

    def train_batch(self) -> str:
        """Gives a line on how it went. Each batch has a seed of its own, so a resumed run is the same run."""
        random = np.random.default_rng([self._seed, self.done, self._is_seasoned])
        schedule = Schedule.at(self.done, self.batches, is_seasoned=self._is_seasoned)
        data = TrainingData()
        results = self._play(_LOW_ACES, self.rounds, schedule, data, random)
        if self.done % 4 == 3:
            self._play(_OTHER_ACES[self.done // 4 % len(_OTHER_ACES)], self.rounds // 4, schedule, data, random)

        shares = _shares_of_wins(results)
        self._wins += schedule.averaging / 4 * (shares - self._wins)
        for name, optimizer in self._optimizers.items():
            if examples := data.examples_for(name):
                for _ in range(_PASSES):
                    optimizer.fit(examples, schedule.rate / _PASSES**0.5, schedule.averaging / _PASSES, random)
        self.done += 1
        knocks, gins, big_gins, undercuts = shares.sum(1)
        return f"{knocks:.0%} of wins were knocks, {gins + big_gins:.0%} gins and {undercuts:.0%} undercuts"

    def _play(
        self, aces: tuple[AceRuns, int], size: int, schedule: Schedule, data: TrainingData, random: Generator
    ) -> Results:
        rounds = Dealer(size, random).deal(self._wins)
        learns = rounds.styles == LEARNER
        if schedule.warms_up:
            rounds = rounds._replace(styles=np.full_like(rounds.styles, GREEDY))
        return SelfPlay(self.model, batch_solver(solver_for(*aces)), data, random).play(
            rounds, learns, schedule.td_lambda
        )

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, *self._state, plan=self._plan, done=self.done)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as saved:
            if saved["plan"].tolist() != self._plan:
                raise ValueError(f"{path} is from a run with other settings. Delete it, or name another checkpoint.")
            for index, part in enumerate(self._state):
                part[...] = saved[f"arr_{index}"]
            self.done = int(saved["done"])

    @property
    def _plan(self) -> list[int]:
        return [self.batches, self.rounds, self._seed, self._is_seasoned]

    @property
    def _state(self) -> list[Array]:
        return [*(part for optimizer in self._optimizers.values() for part in optimizer.state), self._wins]


def _new_optimizers(wins: Array, random: Generator) -> dict[str, Optimizer]:
    """Each network's inputs are counted by describing one position."""
    solver, rounds = batch_solver(solver_for(*_LOW_ACES)), Dealer(1, random).deal(wins)
    seen = rounds.table.seen
    haste = np.zeros(seen.size)
    evidence = Evidence.of(solver, seen, stacked(stage_features(solver, seen, haste), np.dtype(float)))
    card_net = new_network((len(card_inputs(solver, evidence)), 56, len(CardChances._fields)), random)
    cards_only = Model(card_net=card_net, deadwood_net=[], value_net=[], hand_net=[], wins=wins)
    summary_features = len(read(cards_only, solver, seen, haste).summary)
    deadwood_net = new_network((summary_features, 48, MARK_COUNT + len(GIN_MARGINS)), random)

    reader_only = Model(card_net=card_net, deadwood_net=deadwood_net, value_net=[], hand_net=[], wins=wins)
    context = FeatureContext(reader_only, solver, seen, rounds.aims)
    value_features = len(value_inputs(context, declines(solver, seen)))
    hand_features = len(hand_inputs(context, rounds.number, rounds.table.other_hand))
    value_net = new_network((value_features, 320, 128, 2 * ENDING_COUNT), random)
    hand_net = new_network((hand_features, 64, 24, 1), random)
    return {
        "card_net": Optimizer(card_net, losses.card_errors, minibatch=4096),
        "deadwood_net": Optimizer(deadwood_net, losses.deadwood_errors, minibatch=1024),
        "value_net": Optimizer(value_net, losses.value_errors, minibatch=2048),
        "hand_net": Optimizer(hand_net, losses.hand_errors, minibatch=128),
    }


def _shares_of_wins(results: Results) -> Array:
    counts = np.zeros((4, MOST_MARGIN + 1), np.float32)
    np.add.at(counts, (results.kind, np.minimum(results.margin, MOST_MARGIN)), results.sign != NOBODY)
    shares: Array = counts / max(counts.sum(), 1)
    return shares


def save_model(model: Model, path: Path) -> None:
    arrays: dict[str, Any] = {"wins": model.wins}
    for name in NETWORKS:
        for depth, layer in enumerate(getattr(model, name)):
            arrays[f"{name}_weights_{depth}"], arrays[f"{name}_biases_{depth}"] = layer
    np.savez(path, **arrays)
