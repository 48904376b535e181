"""Training, the game's equity, and the shipped weights."""

from importlib.resources import files

import numpy as np
import pytest

from ginrummy import Rules
from ginrummy.advisor.batch.arrays import integers
from ginrummy.advisor.batch.showdown import GIN, KNOCK, LOST, NOBODY, UNDERCUT, WON, Results
from ginrummy.advisor.equity import Race
from ginrummy.advisor.model.endings import ENDING_COUNT, ENDINGS, OPPOSITE, as_forecast
from ginrummy.advisor.model.network import NETWORKS, activations, load_model, shipped_model, softmax
from training import losses
from training.optimizer import gradients, new_network, parameters
from training.returns import Step, Trajectories
from training.trainer import Trainer, save_model

BONUSES = np.array([0, 25, 31, 25])


def parts(model):
    return [*(part for name in NETWORKS for part in parameters(getattr(model, name))), model.wins]


def results(*rounds):
    return Results(*integers(rounds).T)


@pytest.mark.long
def test_a_resumed_run_is_the_same_run_and_fits_the_shipped_weights(tmp_path):
    whole, resumed = Trainer(batches=10, rounds=8), Trainer(batches=10, rounds=8)
    whole.done = 7  # The last batch of the warm-up, and then one of real self-play.
    whole.train_batch()
    whole.save(tmp_path / "run.npz")
    resumed.resume(tmp_path / "run.npz")
    assert whole.train_batch() == resumed.train_batch()
    save_model(resumed.model, tmp_path / "weights.npz")
    loaded = parts(load_model(tmp_path / "weights.npz"))
    assert all(map(np.array_equal, parts(whole.model), loaded))
    assert not np.array_equal(loaded[0], parts(Trainer().model)[0])
    assert [part.shape for part in loaded] == [part.shape for part in parts(shipped_model())]
    with pytest.raises(ValueError, match="other settings"):
        Trainer(batches=11, rounds=8).resume(tmp_path / "run.npz")


def test_the_weights_are_small():
    assert len((files("ginrummy.advisor.model") / "weights.npz").read_bytes()) < 500_000


def test_the_gradients_are_the_slopes_of_the_loss():
    random = np.random.default_rng(1)
    network = [
        type(layer)(layer.weights.astype(float), layer.biases + np.float64(0.3))
        for layer in new_network((4, 5, 3, 2), random)
    ]
    inputs = random.normal(size=(4, 6))
    *layers, outputs = activations(network, inputs)
    for part, slope in zip(parameters(network), parameters(gradients(network, layers, outputs)), strict=True):
        part[0, 0] += 1e-7
        rise = ((activations(network, inputs)[-1] ** 2).sum() - (outputs**2).sum()) / 2
        part[0, 0] -= 1e-7
        assert rise / 1e-7 == pytest.approx(slope[0, 0], abs=1e-5)


def test_a_true_forecast_has_no_error_and_only_the_head_that_is_meant_learns():
    logits = np.random.default_rng(1).normal(size=(2 * ENDING_COUNT, 1))
    answers = np.vstack([softmax(logits[:ENDING_COUNT]), [[0]]])
    assert losses.value_errors(logits, answers) == pytest.approx(0 * logits)
    answers[-1] = 1
    assert losses.value_errors(logits, answers).any(1).tolist() == [False] * ENDING_COUNT + [True] * ENDING_COUNT


def test_a_result_as_a_forecast_keeps_its_points_for_either_player():
    ended = results((WON, KNOCK, 17), (LOST, GIN, 0), (WON, UNDERCUT, 5), (NOBODY, KNOCK, 0), (LOST, KNOCK, 77))
    forecast = as_forecast(ended)
    assert forecast.sum(0) == pytest.approx(1)
    assert ENDINGS.points(BONUSES) @ forecast == pytest.approx([17, -25, 30, 0, -77])
    assert np.array_equal(forecast[OPPOSITE], as_forecast(ended.opposite()))


def test_a_seat_learns_nothing_from_what_follows_its_opponents_experiment():
    """Both rounds are won by 20 in the end, but in the second the opponent slipped after this seat's second turn."""
    seat, both = Trajectories(np.ones(2, bool)), np.arange(2)
    for turn, expected in enumerate((3, 8)):
        before = as_forecast(results(*[(WON, KNOCK, expected)] * 2))
        inputs = np.array([[turn, turn], both])
        seat.steps.append(Step(both, before, explores=np.zeros(2, bool), plays_on=np.ones(2, bool), inputs=inputs))
    seat.stop(both[1:])
    seat.finish(both, results(*[(WON, KNOCK, 20)] * 2))
    learned = {
        tuple(example): points
        for inputs, forecasts in seat.targets(td_lambda=0.5)
        for example, points in zip(inputs.T.tolist(), ENDINGS.points(BONUSES) @ forecasts, strict=True)
    }
    assert learned == {(1, 0): 20, (0, 0): 14, (0, 1): 8}


def test_the_race_is_fair_and_rises_with_the_lead():
    chance = Race(Rules(target=5000), shipped_model().wins).chance
    mine, theirs = np.meshgrid([1, 5, 30, 100, 400, 401, 5000], [1, 5, 30, 100, 400, 401, 5000], indexing="ij")
    table = chance(mine, theirs)
    assert table + table.T == pytest.approx(np.ones_like(table))
    assert (np.diff(table, axis=0) < 0.01).all()
    assert 0.85 < table[0, 3] < table[0, -1] < 1
    assert chance(np.array([0, 50]), np.array([5000, 0])).tolist() == [1, 0]
