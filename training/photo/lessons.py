"""Batches for the two networks, and their losses."""

from cmath import exp, phase
from math import tau
from random import choice, gauss, randint, random, randrange, uniform
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.photo.decks import Corner
from training.photo.networks import CELL, IS_CORNER, RANK, STEP_UNIT, SUIT, centered, peaks, upright
from training.photo.scenes import LONGEST, SHORTEST, SIDE
from training.photo.sources import Array

_READABLE = 0.7  # A corner is read if this much of it shows.
_PATCHES, _PATCH = 16, 128
_SCENES_A_BATCH, _PLACES_A_SCENE = 16, 4
_UNASKED = -100  # PyTorch's mark for an answer that does not count.

Place = tuple[complex, complex]  # A rank's middle, and the step to the suit.


class Scenes(NamedTuple):
    pictures: Array
    corners: list[list[Corner]]

    def pixels(self, number: int) -> Tensor:
        return torch.from_numpy(np.array(self.pictures[number])).permute(2, 0, 1)[None].float()


def _is_readable(corner: Corner) -> bool:
    return corner.shown >= _READABLE and 0.8 * SHORTEST < abs(corner.step) < 1.25 * LONGEST


def _is_near_its_size(corner: Corner) -> bool:
    return 0.6 * SHORTEST < abs(corner.step) < 1.7 * LONGEST


def finder_loss(finder: nn.Module, scenes: Scenes) -> Tensor:
    patches, *answers = zip(*(_patch(scenes) for _ in range(_PATCHES)), strict=True)
    is_corner, counts, ways = (torch.from_numpy(np.stack(answer)).float() for answer in answers)
    marks = finder(centered(torch.from_numpy(np.stack(patches)).permute(0, 3, 1, 2).float()))
    found = functional.binary_cross_entropy_with_logits(
        marks[:, 0], is_corner, counts * (1 + is_corner), reduction="sum"
    )
    placed = (functional.smooth_l1_loss(marks[:, 1:], ways, reduction="none", beta=0.1).sum(1) * is_corner).sum()
    return (found + 2 * placed) / (is_corner.sum() + 1)


def _patch(scenes: Scenes) -> tuple[Array, Array, Array, Array]:
    """A part of a scene; and by cell, whether it has a corner, whether that counts, and the way to it and its step."""
    number = randrange(len(scenes.corners))
    corners = scenes.corners[number]
    middle = choice(corners).at if corners and random() < 0.75 else SIDE * complex(random(), random())
    left, top = (
        min(max(int(part) - randint(10, _PATCH - 10), 0), SIDE - _PATCH) for part in (middle.real, middle.imag)
    )
    cells = np.arange(0, _PATCH, CELL) + 1j * np.arange(0, _PATCH, CELL)[:, None]
    is_corner, is_unclear, ways = np.zeros(cells.shape, bool), np.zeros(cells.shape, bool), np.zeros((4, *cells.shape))
    for corner in filter(_is_near_its_size, corners):
        at = corner.at - complex(left, top)
        way = at - cells
        is_unclear |= abs(way) < max(11, 0.6 * abs(corner.step))
        ends = [part for end in (at, at + corner.step) for part in (end.real, end.imag)]
        if _is_readable(corner) and min(ends) > 2 and max(ends) < _PATCH - 4:
            near = abs(way) < 7.5
            is_corner |= near
            ways[:2, near] = way[near].real / CELL, way[near].imag / CELL
            ways[2:, near] = [[corner.step.real / STEP_UNIT], [corner.step.imag / STEP_UNIT]]
    return scenes.pictures[number, top : top + _PATCH, left : left + _PATCH], is_corner, is_corner | ~is_unclear, ways


@torch.no_grad()
def finders_places(finder: nn.Module, scenes: Scenes) -> list[list[Place]]:
    """Where the finder would ask the reader, rightly or wrongly. Its mistakes are what the reader must turn down."""
    found = []
    for number in range(len(scenes.corners)):
        chances, places = peaks(finder(centered(scenes.pixels(number))), most=24)
        found.append([(complex(x, y), complex(*step)) for x, y, *step in places[chances > 0.02].tolist()])
    return found


def reader_loss(reader: nn.Module, scenes: Scenes, proposed: list[list[Place]]) -> Tensor:
    crops: list[Tensor] = []
    answers: list[Any] = []
    while len(answers) < _SCENES_A_BATCH * _PLACES_A_SCENE:
        number = randrange(len(scenes.corners))
        corners = scenes.corners[number]
        places = [place for _ in range(_PLACES_A_SCENE) if (place := _any_place(corners, proposed[number]))]
        judged = [(place, answer) for place in places if (answer := _answer_at(place, corners))]
        if judged:
            rows = [[at.real, at.imag, step.real, step.imag] for (at, step), _ in judged]
            crops.append(upright(scenes.pixels(number), torch.tensor(rows)))
            answers += [answer for _, answer in judged]
    batch = torch.cat(crops)[: _SCENES_A_BATCH * _PLACES_A_SCENE]
    ranks, suits, is_corner = torch.tensor(answers[: len(batch)]).unbind(1)
    tints = 1 + 0.08 * torch.randn(len(batch), 3, 1, 1)
    said = reader((batch * tints + 0.2 * (tints.flip(0) - 1)).contiguous(memory_format=torch.channels_last))
    rank_loss = functional.cross_entropy(said[:, RANK], ranks, reduction="sum", label_smoothing=0.005)
    suit_loss = functional.cross_entropy(said[:, SUIT], suits, reduction="sum", label_smoothing=0.005)
    corner_loss = functional.binary_cross_entropy_with_logits(said[:, IS_CORNER], is_corner.float(), reduction="sum")
    return (rank_loss + suit_loss + corner_loss) / len(batch)


def _any_place(corners: list[Corner], proposed: list[Place]) -> Place | None:
    readable = [(corner.at, corner.step) for corner in corners if _is_readable(corner)]
    places = proposed if random() < 0.45 else readable
    if not places:
        return None
    at, step = choice(places)
    if places is readable and random() < 0.1:  # Turned the wrong way, or from the suit on: a 6 must not pass for a 9.
        return at + step * choice([0, 1]), step * choice([-1, exp(1j * uniform(1.2, tau - 1.2))])
    slip = 1 if places is readable else 0.4
    return at + slip * step * complex(gauss(0, 0.08), gauss(0, 0.08)), step * exp(
        slip * complex(gauss(0, 0.12), gauss(0, 0.15))
    )


def _answer_at(place: Place, corners: list[Corner]) -> tuple[int, int, int] | None:
    """The rank, the suit and whether it is a corner at all; or None where either answer would be fair."""
    at, step = place
    for corner in corners:
        miss, turn = abs(at - corner.at) / abs(corner.step), step / corner.step
        if miss < 0.5 and abs(phase(turn)) < 0.9 and 0.5 < abs(turn) < 2 and corner.shown > 0.45:
            is_clear = miss < 0.32 and abs(phase(turn)) < 0.55 and 0.65 < abs(turn) < 1.5 and corner.shown >= _READABLE
            return (corner.rank, corner.suit, 1) if is_clear else None
    return _UNASKED, _UNASKED, 0
