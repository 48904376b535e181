"""Training, the equity table, and the shipped weights."""

from importlib.resources import files

import numpy as np
import pytest

from ginrummy.advisor.equity import Equity
from ginrummy.advisor.network import activations, load_model, save_model, shipped_model
from training.learning import gradients, new_network
from training.trainer import Trainer


def parts(model):
    return [*model.reader, *model.gauge, *model.judge, model.shares]


def test_a_resumed_run_is_the_same_run_and_fits_the_shipped_weights(tmp_path):
    whole, resumed = Trainer(batches=10, rounds=16), Trainer(batches=10, rounds=16)
    whole.done = 7  # The last batch of the warm-up, and then one of real self-play.
    whole.train_batch()
    whole.save(tmp_path / "run.npz")
    resumed.resume(tmp_path / "run.npz")
    assert whole.train_batch() == resumed.train_batch()
    save_model(resumed.model, tmp_path / "weights.npz")
    loaded = parts(load_model(tmp_path / "weights.npz"))
    assert all(map(np.array_equal, parts(whole.model), loaded))
    assert not np.array_equal(loaded[0], Trainer().model.reader[0])
    assert [part.shape for part in loaded] == [part.shape for part in parts(shipped_model())]
    with pytest.raises(ValueError, match="other settings"):
        Trainer(batches=11, rounds=16).resume(tmp_path / "run.npz")


def test_the_weights_are_small():
    assert len((files("ginrummy.advisor") / "weights.npz").read_bytes()) < 500_000


def test_the_gradients_are_the_slopes_of_the_loss():
    random = np.random.default_rng(1)
    network, inputs = [part.astype(float) for part in new_network((4, 5, 3, 2), random)], random.normal(size=(4, 6))
    network[1] += 0.3
    network[3] += 0.3
    *layers, outputs = activations(network, inputs)
    for part, slope in zip(network, gradients(network, layers, outputs), strict=True):
        part[0, 0] += 1e-7
        rise = ((activations(network, inputs)[-1] ** 2).sum() - (outputs**2).sum()) / 2
        part[0, 0] -= 1e-7
        assert rise / 1e-7 == pytest.approx(slope[0, 0], abs=1e-5)


def test_the_equity_table_is_fair_and_rises_with_the_lead():
    chance = Equity(shipped_model().shares, np.array([0, 25, 31, 25])).chance
    mine, theirs = np.meshgrid([1, 5, 30, 100, 400, 401, 5000], [1, 5, 30, 100, 400, 401, 5000], indexing="ij")
    table = chance(mine, theirs)
    assert table + table.T == pytest.approx(np.ones_like(table))
    assert (np.diff(table, axis=0) < 0.01).all()
    assert table[0, 3] > 0.85
    assert chance(np.array([0, 50]), np.array([5000, 0])).tolist() == pytest.approx([1, 0])
