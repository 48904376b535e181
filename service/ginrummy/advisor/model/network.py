"""The advisor's four small networks, and the file that holds them."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import Array

Features = Mapping[str, Array]  # By name. Each is one row or several, with a column for each example.


class Layer(NamedTuple):
    weights: Array
    biases: Array


Network = list[Layer]


class Model(NamedTuple):
    card_net: Network  # What each card is to the opponent.
    deadwood_net: Network  # How near the opponent is to going out.
    value_net: Network  # How a round will end.
    hand_net: Network  # How likely the opponent is to hold one whole hand.
    wins: Array  # By kind and margin, the share of the wins in self-play.

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.wins.dtype


NETWORKS = ("card_net", "deadwood_net", "value_net", "hand_net")


def stacked(features: Features, dtype: np.dtype[Any]) -> Array:
    """A network's inputs."""
    blocks = [rows if rows.ndim > 1 else rows[None] for rows in features.values()]
    return np.concatenate(blocks, dtype=dtype, casting="unsafe")


def activations(network: Network, inputs: Array) -> list[Array]:
    """The inputs and every layer's outputs, with a column for each example."""
    zeros = np.zeros(inputs.shape[1], inputs.dtype)  # Against a row, `maximum` is five times as fast.
    found = [inputs]
    for layer in network:
        outputs = layer.weights @ found[-1]
        outputs += layer.biases
        found.append(outputs if layer is network[-1] else np.maximum(outputs, zeros, out=outputs))
    return found


def predict(network: Network, inputs: Array) -> Array:
    return activations(network, inputs)[-1]


def sigmoid(logits: Array) -> Array:
    """Never quite 0 or 1 in double precision, and nor is `softmax`: an estimate is never sure."""
    chances: Array = 1 / (1 + np.exp(-np.clip(logits, -25, 25)))
    return chances


def softmax(logits: Array) -> Array:
    odds: Array = np.exp(np.maximum(logits - logits.max(0), -25))
    odds /= odds.sum(0)
    return odds


def load_model(file: Path | IO[bytes], dtype: type = np.float64) -> Model:
    """In double precision, the order in which a batch is summed never shows in a rounded figure."""
    with np.load(file, allow_pickle=False) as saved:
        arrays: dict[str, Array] = {key: saved[key].astype(dtype) for key in saved}

    def network(name: str) -> Network:
        depths = range(sum(key.startswith(f"{name}_weights") for key in arrays))
        return [Layer(arrays[f"{name}_weights_{depth}"], arrays[f"{name}_biases_{depth}"]) for depth in depths]

    return Model(**{name: network(name) for name in NETWORKS}, wins=arrays["wins"])


@cache
def shipped_model(dtype: type = np.float64) -> Model:
    with (files("ginrummy.advisor.model") / "weights.npz").open("rb") as file:
        return load_model(file, dtype)
