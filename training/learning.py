"""Gradient descent for the three networks."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.arrays import Array
from ginrummy.advisor.judging import OUTLOOK, POINTS_SCALE
from ginrummy.advisor.network import Network, activations, sigmoid, softmax
from training.lessons import Examples

Errors = Callable[[Array, Array], Array]  # From outputs and answers, the loss's gradient at the outputs.
_ENDINGS_WEIGHT = 0.5
_DECAY = 0.01


def reader_errors(outputs: Array, answers: Array) -> Array:
    errors: Array = sigmoid(outputs) - answers
    return errors


def gauge_errors(outputs: Array, answers: Array) -> Array:
    errors: Array = np.vstack([sigmoid(outputs[:-1]), outputs[-1]]) - answers
    return errors


def judge_errors(outputs: Array, answers: Array) -> Array:
    going_out = answers[-1]
    errors = np.where(going_out, outputs[OUTLOOK:], outputs[:OUTLOOK])
    errors[0] -= answers[0] / POINTS_SCALE
    errors[1:] = _ENDINGS_WEIGHT * (softmax(errors[1:]) - answers[1:-1])
    return np.vstack([errors * (1 - going_out), errors * going_out])


def new_network(sizes: tuple[int, ...], random: Generator) -> Network:
    network = []
    for inputs, outputs in pairwise(sizes):
        network += [random.normal(0, inputs**-0.5, (outputs, inputs)), np.zeros((outputs, 1))]
    network[-2] *= 0.1
    return [part.astype(np.float32) for part in network]


class Learner:
    """Adam, except that a hidden layer's step is made orthogonal (Muon), which learns faint features sooner."""

    def __init__(self, network: Network, errors: Errors, batch: int) -> None:
        self.network, self._errors, self._batch = network, errors, batch
        self.average = [part.copy() for part in network]
        self._momentum = [np.zeros_like(part) for part in network]
        self._squares = [np.full_like(part, 1e-3) for part in network]

    @property
    def state(self) -> list[Array]:
        return [*self.network, *self.average, *self._momentum, *self._squares]

    def study(self, examples: Examples, rate: float, averaging: float, random: Generator) -> float:
        """One pass over the examples. Gives the root mean square error of the first output."""
        inputs, answers = (np.ascontiguousarray(np.concatenate(parts)) for parts in zip(*examples, strict=True))
        squares = []
        for rows in np.array_split(random.permutation(len(inputs)), max(1, len(inputs) // self._batch)):
            layers = activations(self.network, inputs.take(rows, 0).T)
            errors = self._errors(layers.pop(), np.ascontiguousarray(answers.take(rows, 0).T))
            squares.append(np.mean(errors[0] ** 2))
            self._step(gradients(self.network, layers, errors / len(rows)), rate)
        for average, part in zip(self.average, self.network, strict=True):
            average += averaging * (part - average)
        return float(np.mean(squares) ** 0.5)

    def _step(self, slopes: list[Array], rate: float) -> None:
        for index, (part, slope) in enumerate(zip(self.network, slopes, strict=True)):
            momentum, squares = self._momentum[index], self._squares[index]
            momentum += 0.1 * (slope - momentum)
            if index % 2 == 0 and index + 2 < len(slopes):
                part -= rate * (0.2 * max(part.shape) ** 0.5 * _orthogonal(momentum) + _DECAY * part)
            else:
                squares += 0.01 * (slope * slope - squares)
                part -= rate * momentum / (np.sqrt(squares) + 1e-7)


def gradients(network: Network, inputs: list[Array], errors: Array) -> list[Array]:
    """Backpropagation, given each layer's inputs."""
    slopes: list[Array] = []
    for layer in reversed(range(len(inputs))):
        slopes[:0] = errors @ inputs[layer].T, errors.sum(1, keepdims=True)
        if layer:
            errors = network[2 * layer].T @ errors
            errors *= inputs[layer] > 0
    return slopes


def _orthogonal(matrix: Array) -> Array:
    """Brings the singular values near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        tall: Array = _orthogonal(matrix.T).T
        return tall
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return np.asarray(matrix)
