"""The advisor's three small networks, and the file that holds them."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from ginrummy.advisor.arrays import Array

Network = list[Array]  # For each layer, its weights and then its biases.


class Model(NamedTuple):
    reader: Network  # What each card is to the opponent.
    gauge: Network  # How near the opponent is to going out.
    judge: Network  # How a round will end.
    shares: Array  # How often each ending came in self-play.

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.shares.dtype


def activations(network: Network, inputs: Array) -> list[Array]:
    """The inputs and every layer's outputs, with a column for each example."""
    layers, zeros = [inputs], np.zeros(inputs.shape[1], inputs.dtype)  # Against a row, `maximum` is five times as fast.
    for index in range(0, len(network), 2):
        outputs = network[index] @ layers[-1]
        outputs += network[index + 1]
        layers.append(outputs if index + 2 == len(network) else np.maximum(outputs, zeros, out=outputs))
    return layers


def sigmoid(logits: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.maximum(logits, -30)))
    return chances


def softmax(logits: Array) -> Array:
    odds: Array = np.exp(np.maximum(logits - logits.max(0), -40))
    odds /= odds.sum(0)
    return odds


def save_model(model: Model, path: Path) -> None:
    parts: dict[str, Any] = {
        f"{name}_{index}": part for name in Model._fields[:-1] for index, part in enumerate(getattr(model, name))
    }
    np.savez(path, shares=model.shares, **parts)


def load_model(file: Path | IO[bytes]) -> Model:
    """In double precision, so that the order in which a batch is summed never shows in a rounded figure."""
    with np.load(file, allow_pickle=False) as saved:
        reader, gauge, judge = (
            [saved[key].astype(float) for key in saved if key.startswith(name)] for name in Model._fields[:-1]
        )
        return Model(reader, gauge, judge, saved["shares"].astype(float))


@cache
def shipped_model() -> Model:
    with (files("ginrummy.advisor") / "weights.npz").open("rb") as file:
        return load_model(file)
