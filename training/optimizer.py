"""Gradient descent for one network."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.batch.arrays import Array
from ginrummy.advisor.model.network import Layer, Network, activations
from training.data import Examples

Loss = Callable[[Array, Array], Array]  # From outputs and answers, the loss's gradient at the outputs.
_WEIGHT_DECAY = 0.01
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # Muon's coefficients.


def new_network(sizes: tuple[int, ...], random: Generator) -> Network:
    network = [
        Layer(
            weights=random.normal(0, inputs**-0.5, (outputs, inputs)).astype(np.float32),
            biases=np.zeros((outputs, 1), np.float32),
        )
        for inputs, outputs in pairwise(sizes)
    ]
    network[-1].weights[...] *= 0.1  # It starts with no strong opinions.
    return network


def inherit(network: Network, saved: Network) -> None:
    """Takes over a saved network's weights. A layer may have grown, and its new inputs count for nothing at first."""
    for layer, (weights, biases) in zip(network, saved, strict=True):
        outputs, inputs = weights.shape
        layer.weights[:outputs] = 0
        layer.weights[:outputs, :inputs] = weights
        layer.biases[:outputs] = biases


def parameters(network: Network) -> list[Array]:
    return [part for layer in network for part in layer]


class Optimizer:
    """Adam, except that a hidden layer's step is made orthogonal (Muon), which learns faint features sooner."""

    def __init__(self, network: Network, loss: Loss, minibatch: int) -> None:
        self.network, self._loss, self._minibatch = network, loss, minibatch
        self.average = [Layer(layer.weights.copy(), layer.biases.copy()) for layer in network]
        self._momentum = [np.zeros_like(part) for part in parameters(network)]
        self._squares = [np.full_like(part, 1e-3) for part in parameters(network)]

    @property
    def state(self) -> list[Array]:
        return [*parameters(self.network), *parameters(self.average), *self._momentum, *self._squares]

    def fit(self, examples: Examples, rate: float, averaging: float, random: Generator) -> None:
        """One pass over the examples."""
        # With a row for each example, a minibatch is gathered several times as fast.
        inputs, answers = (np.ascontiguousarray(part.T) for part in examples)
        for rows in np.array_split(random.permutation(len(inputs)), max(1, len(inputs) // self._minibatch)):
            minibatch = inputs.take(rows, 0).T
            *layer_inputs, outputs = activations(self.network, minibatch.reshape(len(minibatch), -1))
            errors = self._loss(outputs, np.ascontiguousarray(answers.take(rows, 0).T))
            self._step(gradients(self.network, layer_inputs, errors / len(rows)), rate)
        for average, part in zip(parameters(self.average), parameters(self.network), strict=True):
            average += averaging * (part - average)

    def _step(self, slopes: Network, rate: float) -> None:
        hidden_weights = [layer.weights for layer in self.network[:-1]]
        state = zip(parameters(self.network), parameters(slopes), self._momentum, self._squares, strict=True)
        for part, slope, momentum, squares in state:
            momentum += 0.1 * (slope - momentum)
            if any(part is weights for weights in hidden_weights):
                # The factor gives the step about the size of Adam's.
                part -= rate * (0.2 * max(part.shape) ** 0.5 * _orthogonal(momentum) + _WEIGHT_DECAY * part)
            else:
                squares += 0.01 * (slope * slope - squares)
                part -= rate * momentum / (np.sqrt(squares) + 1e-7)


def gradients(network: Network, layer_inputs: list[Array], errors: Array) -> Network:
    """Backpropagation."""
    slopes: Network = []
    for layer, inputs in zip(reversed(network), reversed(layer_inputs), strict=True):
        slopes.insert(0, Layer(weights=errors @ inputs.T, biases=errors.sum(1, keepdims=True)))
        if layer is not network[0]:
            errors = layer.weights.T @ errors
            errors *= inputs > 0
    return slopes


def _orthogonal(matrix: Array) -> Array:
    """Brings the singular values near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        tall: Array = _orthogonal(matrix.T).T
        return tall
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = linear * matrix + (quintic * square @ square + cubic * square) @ matrix
    return np.asarray(matrix)
