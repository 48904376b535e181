"""A made-up deck's ranks and suit signs, as masks: from a font, from a printed deck, or drawn with a pen."""

from random import choice, randint, random, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from training.photo.sources import fonts_with, printed_decks

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
# What French, German, Dutch, Nordic, Polish, Russian and Spanish decks print, by rank. These must stay doubtful.
OTHER_LETTERS = {
    0: ("1", "T", "E"),
    10: ("V", "B", "W", "Kn", "C", "11"),
    11: ("D", "V", "Д", "D", "12"),
    12: ("R", "H", "13"),
}

Line = list[tuple[float, float]]


def rank_masks(letters: list[str]) -> list[Image.Image]:
    font, stroke = choice(choice(fonts_with("AJQK0123456789"))), choice([0, 0, 0, 1, 2, 3])
    pen = Pen() if random() < 0.4 else None
    printed = choice(printed_decks()).ranks if random() < 0.3 else {}

    def mask(rank: int, letter: str) -> Image.Image:
        if letter == RANKS[rank] and rank in printed:
            return printed[rank]
        if pen and letter in (*RANKS, "B", "D", "R") and random() < 0.9:
            return pen.drawn(letter)
        if letter == "10":
            return _ten(font, stroke)
        return typeset(choice(choice(fonts_with(letter))) if not letter.isascii() else font, letter, stroke)

    return [_bent(mask(rank, letter)) for rank, letter in enumerate(letters)]


def suit_masks() -> list[Image.Image]:
    whole_sets = [deck.signs for deck in printed_decks() if len(deck.signs) == 4]
    font = choice(choice(fonts_with("♣♦♥♠")))
    signs = choice(whole_sets) if random() < 0.7 else [typeset(font, sign) for sign in "♣♦♥♠"]
    return [_bent(sign) for sign in signs]


def typeset(font: str, text: str, stroke: int = 0) -> Image.Image:
    mask = Image.new("L", (280, 200))
    ImageDraw.Draw(mask).text((30, 20), text, 255, ImageFont.truetype(font, 110), stroke_width=stroke)
    return mask.crop(mask.getbbox())


def _ten(font: str, stroke: int) -> Image.Image:
    """Its 1 is often a plain bar, and its 0 a letter O."""
    zero = typeset(font, choice("0O"), stroke)
    one = typeset(font, choice("1I"), stroke) if random() < 0.6 else Image.new("L", (randint(12, 24), 1), 255)
    mask = Image.new("L", (one.width + randint(3, 14) + zero.width, zero.height))
    mask.paste(one.resize((one.width, zero.height)))
    mask.paste(zero, (mask.width - zero.width, 0))
    return mask


def _bent(mask: Image.Image) -> Image.Image:
    """A little out of true, and bolder or lighter, so that no two decks share a shape."""
    padded = np.pad(np.asarray(mask.resize((96, 96))), 16).astype(np.float32)
    across, down = np.meshgrid(np.arange(128, dtype=np.float32), np.arange(128, dtype=np.float32))
    drift = cv2.resize(np.random.normal(0, uniform(0, 3), (4, 4, 2)), (128, 128), interpolation=cv2.INTER_CUBIC)
    bent = cv2.remap(padded, across + drift[..., 0].astype("f4"), down + drift[..., 1].astype("f4"), cv2.INTER_LINEAR)
    weighted = (cv2.GaussianBlur(bent, (0, 0), 1.8) - uniform(60, 125)) * 5 + 128
    result = Image.fromarray(weighted.clip(0, 255).astype(np.uint8))
    return result.crop(result.getbbox())


class Pen:
    """The narrow lettering that card makers use and fonts lack, such as the 3 with a flat top."""

    def __init__(self) -> None:
        self._weight, self._roundness, self._has_serifs = randint(10, 22), uniform(0.55, 1), random() < 0.7

    def drawn(self, letter: str) -> Image.Image:
        mask, width = Image.new("L", (200, 200)), 80 if letter == "10" else 62
        strokes, serifs = self._letters()[letter]
        for line in strokes + serifs * self._has_serifs:
            ImageDraw.Draw(mask).line([(45 + x * width, 30 + y * 110) for x, y in line], 255, self._weight, "curve")
        return mask.crop(mask.getbbox())

    def _arc(self, x: float, y: float, across: float, down: float, start: float, end: float) -> Line:
        angles = np.radians(np.linspace(start, end, 24))
        cosines, sines = (np.sign(part) * abs(part) ** self._roundness for part in (np.cos(angles), np.sin(angles)))
        return list(zip(x + across * cosines, y + down * sines, strict=True))

    def _letters(self) -> dict[str, tuple[list[Line], list[Line]]]:
        """Each letter's strokes and its serifs, in a box from 0 to 1."""
        arc, waist, stem = self._arc, uniform(0.36, 0.5), [(0.15, 0.0), (0.15, 1.0)]

        def serif(x: float, y: float) -> Line:
            return [(x - 0.2, y), (x + 0.2, y)]

        oval = [*arc(0.5, 0.3, 0.5, 0.3, 180, 360), *arc(0.5, 0.7, 0.5, 0.3, 0, 180), (0, 0.3)]
        oval = choice([oval, arc(0.5, 0.5, 0.5, 0.5, 0, 360)])
        six = [arc(0.5, 0.69, 0.5, 0.31, 0, 360), [(0, 0.69), *arc(0.55, 0.35, 0.55, 0.35, 180, uniform(280, 335))]]
        belly = arc(0.5, (1 + waist) / 2, 0.5, (1 - waist) / 2, -100, uniform(150, 175))
        top_of_three = choice([[(0, 0), (1, 0), (0.4, waist)]] * 2 + [arc(0.5, waist / 2, 0.45, waist / 2, -170, 95)])
        bowl = [(0.15, 0), *arc(0.55, 0.25, 0.4, 0.25, -90, 90), (0.15, 0.5)]
        stem_serifs = [serif(0.15, 0), serif(0.15, 1)]
        return {
            "A": ([[(0.1, 1), (0.5, 0), (0.9, 1)], [(0.22, 0.7), (0.78, 0.7)]], [serif(0.1, 1), serif(0.9, 1)]),
            "2": ([[*arc(0.5, 0.24, 0.5, 0.24, 175, 390), (uniform(0, 0.15), 0.85), (0, 1), (1, 1)]],
                  [[(1, 1), (1, 0.85)]]),
            "3": ([top_of_three + belly], [[(0, 0.14), (0, 0)]]),
            "4": ([[(0.75, 1), (0.75, 0), (0, 0.72), (1, 0.72)]], [serif(0.75, 1)]),
            "5": ([[(0.92, 0), (0.08, 0), (0.05, 0.48), *arc(0.5, 0.68, 0.5, 0.32, -145, 160)]], []),
            "6": (six, []),
            "7": ([[(0, 0), (1, 0), (uniform(0.5, 0.7), 0.5), (0.35, 1)]], [[(0, 0.15), (0, 0)]]),
            "8": ([arc(0.5, 0.22, 0.43, 0.22, 0, 360), arc(0.5, 0.72, 0.5, 0.28, 0, 360)], []),
            "9": ([[(1 - x, 1 - y) for x, y in line] for line in six], []),
            "10": ([[(0, 0), (0, 1)], [(0.38 + 0.75 * x, y) for x, y in oval]], []),
            "J": ([[(0.78, 0), *arc(0.39, 0.76, 0.39, 0.24, 0, uniform(150, 200))]], [serif(0.78, 0)]),
            "Q": ([oval, _tail_of_q()], []),
            "K": ([stem, [(0.85, 0), (0.15, 0.62)], [(0.42, 0.42), (0.9, 1)]],
                  [*stem_serifs, serif(0.85, 0), serif(0.9, 1)]),
            "B": ([stem, bowl, [(0.15, 0.5), *arc(0.55, 0.75, 0.45, 0.25, -90, 90), (0.15, 1)]], stem_serifs),
            "D": ([stem, [(0.15, 0), *arc(0.5, 0.5, 0.5, 0.5, -90, 90), (0.15, 1)]], stem_serifs),
            "R": ([stem, bowl, [(0.55, 0.5), (0.95, 1)]], [*stem_serifs, serif(0.95, 1)]),
        }  # fmt: skip


def _tail_of_q() -> Line:
    """It may hang below the ring, cut its side, or wave right across it."""
    tails = [
        [(0.55, 0.75), (1.1, 1.08)],
        [(0.5, 1), (0.7, 1.13), (1.05, 1.13)],
        [(0.5, 0.7), (0.55, 1.15), (0.85, 1.18)],
        [(-0.15, 0.72), (0.3, 0.68), (0.6, 0.8), (0.85, 1.03), (1.15, 1)],
        [(-0.2, 0.8), (0.15, 0.68), (0.5, 0.76), (0.85, 0.9), (1.2, 0.8)],
        [(0, 0.75), (0.35, 0.62), (0.6, 0.75), (0.8, 1.08), (1.1, 1.1)],
    ]
    return [(x + uniform(-0.05, 0.05), y + uniform(-0.04, 0.04)) for x, y in choice(tails)]
