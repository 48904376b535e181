"""Made-up decks. A point or a step on a picture is a complex number, with its imaginary part downward."""

from random import choice, randint, random, uniform
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from training.photo import lettering
from training.photo.sources import Array, fonts_with, printed_decks

OTHER_LETTER = 13  # The rank of a corner whose letter is none of ours.
HEIGHT = 350

Color = tuple[int, int, int]

# Each pip's column, 0 to 2, and row, 0 to 8.
_FOUR: list[tuple[int, float]] = [(0, 0.0), (2, 0.0), (0, 8.0), (2, 8.0)]
_SIX, _EIGHT = [*_FOUR, (0, 4), (2, 4)], [*_FOUR, (0, 2.67), (2, 2.67), (0, 5.33), (2, 5.33)]
_PIPS: list[list[tuple[int, float]]] = [
    [(1, 4)],
    [(1, 0), (1, 8)],
    [(1, 0), (1, 4), (1, 8)],
    _FOUR,
    [*_FOUR, (1, 4)],
    _SIX,
    [*_SIX, (1, 2)],
    [*_SIX, (1, 2), (1, 6)],
    [*_EIGHT, (1, 4)],
    [*_EIGHT, (1, 1.33), (1, 6.67)],
]


class Corner(NamedTuple):
    rank: int
    suit: int
    at: complex  # The middle of the rank.
    step: complex  # From there to the middle of the suit, which gives its size and which way is up.
    shown: float = 1  # The share of it that nothing covers.


class Face(NamedTuple):
    picture: Array
    corners: list[Corner]


class Deck:
    def __init__(self, other_letters: float = 0.3, printed_courts: float = 0.85) -> None:
        """Each argument is the chance that the deck has such a thing."""
        self.width, self._is_jumbo = choice([215, 225, 250, 250]), random() < 0.22
        tall = uniform(46, 78) if self._is_jumbo else uniform(25, 44)
        self._rank_size = complex(tall * uniform(0.48, 0.85), tall)
        self._sign_size = tall * uniform(0.55, 1) * complex(uniform(0.7, 1), 1)
        self._ten_width, self._pip = uniform(0.95, 1.55), uniform(32, 46) if self._is_jumbo else uniform(44, 68)
        widest = max(1.15 * self._rank_size.real, self._sign_size.real)
        self._corner = complex(uniform(4, 16) + widest / 2, uniform(9, 24) + tall / 2)
        self.step = tall * uniform(0.56, 0.85) + self._sign_size.imag / 2
        self.margin = 2 * self._corner.real  # What must show of a card for its corner to be read.
        self._inset = self.margin + uniform(-8, 5)
        self._has_four_corners, self._has_panel = random() < 0.35, random() < (0.6 if self._is_jumbo else 0.05)

        white, dark = randint(232, 255), randint(5, 50)
        self._paper: Color = (white, white - randint(0, 6), white - randint(0, 24))
        red, self._black = (randint(150, 245), randint(5, 70), randint(10, 65)), (dark, dark, dark + randint(0, 20))
        self._inks = [self._black, red, red, self._black]
        if random() < 0.05:
            self._inks[:2] = (20, randint(90, 150), 50), choice([(20, 70, randint(150, 220)), (235, 130, 20)])

        self._letters = list(lettering.RANKS)
        if random() < other_letters:
            for rank, letters in lettering.OTHER_LETTERS.items():
                self._letters[rank] = choice(letters) if rank in (10, 11) or random() < 0.6 else self._letters[rank]
        self._ranks, self._signs = lettering.rank_masks(self._letters), lettering.suit_masks()
        self._courts = choice(printed_decks()).courts if random() < printed_courts else None
        self._faces: dict[tuple[int, int], Face] = {}

    def face(self, rank: int, suit: int) -> Face:
        if (rank, suit) not in self._faces:
            card = Image.new("RGB", (self.width, HEIGHT), self._paper)
            if rank >= 10:
                self._draw_court(card, suit)
            else:
                self._draw_pips(card, rank, suit)
            corners = self._draw_corners(card, rank, suit)
            self._faces[rank, suit] = Face(_cut_out(card), corners)
        return self._faces[rank, suit]

    def joker(self) -> Face:
        """Its J stands where a jack's would, over another letter."""
        card, font = Image.new("RGB", (self.width, HEIGHT), self._paper), choice(choice(fonts_with("JOKER")))
        self._draw_court(card, suit=randint(0, 3))
        size, ink = self._rank_size * uniform(0.6, 0.9), choice(self._inks)
        for place, letter in enumerate("JOKER"):
            _stamp(card, lettering.typeset(font, letter), ink, self._corner + 1.2j * place * size.imag, size)
        return Face(_cut_out(card), [])

    def back(self) -> Face:
        card, border = Image.new("RGB", (self.width, HEIGHT), self._paper), randint(0, 18)
        ink = choice([*self._inks, (30, 50, 140)])
        tile = np.where(np.random.rand(randint(3, 9), randint(3, 9), 1) < 0.65, ink, self._paper).astype(np.uint8)
        pattern = Image.fromarray(np.tile(np.hstack([tile, tile[:, ::-1]]), (randint(4, 14), randint(2, 6), 1)))
        card.paste(pattern.resize((self.width - 2 * border, HEIGHT - 2 * border)), (border, border))
        return Face(_cut_out(card), [])

    def _draw_corners(self, card: Image.Image, rank: int, suit: int) -> list[Corner]:
        is_wide = len(self._letters[rank]) > 1
        stretch = self._ten_width if is_wide else uniform(0.6, 1) if self._letters[rank] in "J1" else uniform(0.9, 1.15)
        size = complex(self._rank_size.real * stretch, self._rank_size.imag)
        label = rank if self._letters[rank] == lettering.RANKS[rank] else OTHER_LETTER
        top = [self._corner, self.width - self._corner.conjugate()][: 1 + self._has_four_corners]
        corners = [Corner(label, suit, at, 1j * self.step) for at in top]
        corners += [Corner(label, suit, complex(self.width, HEIGHT) - at, -1j * self.step) for at in top]
        for corner in corners:
            turned = corner.step.imag < 0
            _stamp(card, self._ranks[rank], self._inks[suit], corner.at, size, turned)
            _stamp(card, self._signs[suit], self._inks[suit], corner.at + corner.step, self._sign_size, turned)
        return corners

    def _draw_pips(self, card: Image.Image, rank: int, suit: int) -> None:
        left = min(self._inset + 0.42 * self._pip, self.width / 2 - 0.4 * self._pip)
        top = self._corner.imag + (0.8 if self._is_jumbo else 0.4) * self._pip
        size = self._sign_size / self._sign_size.imag * self._pip * (1 if rank else uniform(1, 2.4))
        if self._has_panel:
            panel = (min(self._inset, 95), top - 30, self.width - min(self._inset, 95), HEIGHT - top + 30)
            ImageDraw.Draw(card).rectangle(panel, choice([self._paper, (250, 240, 180)]), self._black)
        for column, row in _PIPS[rank]:
            at = complex(left + column * (self.width / 2 - left), top + row * (HEIGHT - 2 * top) / 8)
            _stamp(card, self._signs[suit], self._inks[suit], at, size, turned=row > 4)

    def _draw_court(self, card: Image.Image, suit: int) -> None:
        left, top = int(min(self._inset, 90)), int(self._corner.imag * uniform(0.6, 1.1))
        size = (self.width - 2 * left, HEIGHT - 2 * top)
        card.paste(choice(self._courts[suit]).resize(size) if self._courts else self._scribble(size), (left, top))
        pen = ImageDraw.Draw(card)
        if random() < 0.75:
            pen.rectangle(
                (left, top, left + size[0], top + size[1]), outline=choice([self._black, (40, 60, 150)]), width=2
            )
        if random() < 0.7:
            pip = self._pip * complex(0.7, 0.85)
            at = complex(left + 4, top + 6) + pip / 2
            pen.rectangle((left + 2, top + 2, left + 6 + pip.real, top + 8 + pip.imag), self._paper)
            _stamp(card, self._signs[suit], self._inks[suit], at, pip)
            _stamp(card, self._signs[suit], self._inks[suit], complex(self.width, HEIGHT) - at, pip, turned=True)

    def _scribble(self, size: tuple[int, int]) -> Image.Image:
        picture = Image.new("RGB", size, self._paper)
        for _ in range(120):
            x, y, reach = uniform(0, size[0]), uniform(10, size[1]), uniform(3, 22)
            points = [(x + uniform(-reach, reach), y + uniform(-reach, reach)) for _ in range(randint(3, 5))]
            color = choice([*self._inks, (230, 190, 40), (40, 60, 150), self._paper])
            ImageDraw.Draw(picture).polygon(points, color, self._black)
        return picture


def _stamp(card: Image.Image, mask: Image.Image, ink: Color, at: complex, size: complex, turned: bool = False) -> None:
    mask = mask.resize((round(size.real), round(size.imag))).rotate(180 * turned)
    card.paste(ink, (round(at.real - size.real / 2), round(at.imag - size.imag / 2)), mask)


def _cut_out(card: Image.Image) -> Array:
    whole, outline, shade = (0, 0, card.width - 1, card.height - 1), Image.new("L", card.size), randint(110, 235)
    ImageDraw.Draw(outline).rounded_rectangle(whole, 14, 255)
    ImageDraw.Draw(card).rounded_rectangle(whole, 14, outline=(shade, shade, shade), width=2)
    card.putalpha(outline)
    softened: Array = cv2.GaussianBlur(np.asarray(card), (0, 0), 0.6)
    return softened
