"""The finder, which marks each corner and its way up; the reader, which names it; and the one graph of both."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.photo.decks import OTHER_LETTER

CELL = 8  # The finder gives one answer for each square of this many pixels.
STEP_UNIT = 16
RANK, SUIT, IS_CORNER = slice(0, OTHER_LETTER + 1), slice(OTHER_LETTER + 1, OTHER_LETTER + 5), OTHER_LETTER + 5
# The reader's picture is 32 by 40. The rank's middle is at (16, 13), and the suit's is 15 below.
_WIDE, _TALL, _RANK_ROW, _STEP_ROWS = 32, 40, 13, 15
_CORNERS_READ = (72, 56, 32, 16, 8)  # At each size of the photo, from the whole size down by halves.


def _block(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def new_finder() -> nn.Module:
    """For each cell: whether a rank's middle is near, the way to it, and the step from it to the suit."""
    head = nn.Conv2d(48, 5, 1)
    nn.init.constant_(head.bias[:1], -4)  # Nearly every cell has none.
    early = [*_block(3, 16, 2), *_block(16, 24, 2), *_block(24, 32), *_block(32, 48, 2)]
    return nn.Sequential(*early, *_block(48, 48), *_block(48, 48, dilation=2), *_block(48, 48), head)


def new_reader() -> nn.Module:
    early = [*_block(3, 16), *_block(16, 32, 2), *_block(32, 32), *_block(32, 64, 2), *_block(64, 64)]
    late = [*_block(64, 64), *_block(64, 80, 2), nn.Flatten(), nn.Linear(80 * 5 * 4, 128), nn.ReLU()]
    return nn.Sequential(*early, *late, nn.Linear(128, IS_CORNER + 1))


def centered(pixels: Tensor) -> Tensor:
    return pixels / 64 - 2


def peaks(marks: Tensor, most: int) -> tuple[Tensor, Tensor]:
    """The likeliest corners in the finder's marks for one picture: their chances, and x, y and the step of each."""
    heat = marks[:, :1].sigmoid()
    chances, cells = (heat * (heat == functional.max_pool2d(heat, 3, 1, 1))).flatten().topk(most)
    to_x, to_y, step_x, step_y = marks[0, 1:].flatten(1)[:, cells]
    x, y = (cells % marks.shape[3] + to_x) * CELL, (cells // marks.shape[3] + to_y) * CELL
    return chances, torch.stack([x, y, step_x * STEP_UNIT, step_y * STEP_UNIT], 1)


def upright(pixels: Tensor, places: Tensor) -> Tensor:
    """The reader's picture of each place in one picture, with its contrast stretched."""
    x, y, step_x, step_y = places[:, :, None, None].unbind(1)
    # It is sampled at twice its size, or a large corner would lose strokes.
    down = ((torch.arange(2 * _TALL) - 0.5) / 2 - _RANK_ROW)[:, None] / _STEP_ROWS
    across = ((torch.arange(2 * _WIDE) - 0.5) / 2 - _WIDE / 2) / _STEP_ROWS
    grid_x, grid_y = x + across * step_y + down * step_x, y - across * step_x + down * step_y
    grid = torch.stack([(2 * grid_x + 1) / pixels.shape[3] - 1, (2 * grid_y + 1) / pixels.shape[2] - 1], -1)
    sampled = functional.grid_sample(pixels, grid.reshape(1, -1, 2 * _WIDE, 2), "bilinear", "border", False)
    crops = functional.avg_pool2d(sampled, 2).reshape(3, -1, _TALL, _WIDE).transpose(0, 1)
    darkest, lightest = crops.amin((1, 2, 3), True), crops.amax((1, 2, 3), True)
    return centered((crops - darkest) * 255 / (lightest - darkest + 20))


class Graph(nn.Module):
    """From bytes by row, column and color, to a row for each place looked at: chance, card, x, y and size.

    The card is its index in the deck. The places are in pixels.
    """

    def __init__(self, finder: nn.Module, reader: nn.Module) -> None:
        super().__init__()
        self.finder, self.reader = finder, reader

    def forward(self, photo: Tensor) -> Tensor:
        pixels, found = photo[..., :3].permute(2, 0, 1)[None].float(), []
        for halvings, most in enumerate(_CORNERS_READ):
            seen, places = peaks(self.finder(centered(pixels)), most)
            said = self.reader(upright(pixels, places))
            # Another language's letter takes its share of the chance, and so leaves the card doubtful.
            rank_chance, rank = said[:, RANK].softmax(1)[:, :OTHER_LETTER].max(1)
            suit_chance, suit = said[:, SUIT].softmax(1).max(1)
            chance = rank_chance * suit_chance * said[:, IS_CORNER].sigmoid() * (3 * seen).clamp(max=1)
            x, y = ((places[:, :2] + 0.5) * 2**halvings).unbind(1)
            size = (places[:, 2:] ** 2).sum(1).sqrt() * 2**halvings
            found.append(torch.stack([chance, (suit * 13 + rank).float(), x, y, size], 1))
            pixels = functional.avg_pool2d(pixels, 2)
        return torch.cat(found)
