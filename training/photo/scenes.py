"""Cards laid on a made-up table, and photographed badly."""

from cmath import rect
from math import exp, log, tau
from random import choice, choices, randint, random, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from training.photo.decks import Corner, Deck, Face
from training.photo.sources import Array, fonts_with, wallpapers

SIDE = 320
# A corner's step in pixels, where the finder should find it. The graph halves the photo until each corner falls here.
SHORTEST, LONGEST = 9, 28
_RANK_ODDS = [1.5, *[1] * 9, 2, 2, 2]  # Letters vary most, and have a picture beside them.
_TABLE = -1

Pose = tuple[complex, complex]  # A point of a card goes to `point * pose[0] + pose[1]`.


class Scene:
    def __init__(self, table: Array) -> None:
        self.picture = table
        self._on_top: Array = np.full(table.shape[:2], _TABLE, np.int16)  # Which card shows at each pixel.
        self._laid: list[list[Corner]] = []
        height, width = table.shape[:2]
        frame = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
        slant = np.random.uniform(-1, 1, (4, 2)).astype(np.float32) * height * uniform(0, 0.17)
        self._slant = cv2.getPerspectiveTransform(frame, frame + slant)

    def lay(self, face: Face, pose: Pose) -> None:
        turn, shift = pose
        matrix = self._slant @ np.array(
            [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]]
        )
        shrink = min(1, 1.5 * abs(turn))  # Warping alone would skip pixels.
        small = cv2.resize(face.picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        card = cv2.warpPerspective(small, matrix @ np.diag([1 / shrink, 1 / shrink, 1]), self._on_top.shape[::-1])
        covered = (card[..., 3] > 245).view(np.uint8)
        shadow = cv2.dilate(covered, np.ones((randint(2, 6), randint(2, 6)), np.uint8))
        cv2.copyTo(cv2.convertScaleAbs(self.picture, alpha=uniform(0.6, 1)), shadow, self.picture)
        cv2.copyTo(
            cv2.convertScaleAbs(cv2.cvtColor(card, cv2.COLOR_RGBA2RGB), alpha=uniform(0.86, 1)), covered, self.picture
        )
        self._on_top[covered.view(bool)] = len(self._laid)

        def placed(point: complex) -> complex:
            x, y, depth = matrix @ [point.real, point.imag, 1]
            return complex(x, y) / max(float(depth), 0.2)

        self._laid.append(
            [c._replace(at=placed(c.at), step=placed(c.at + c.step) - placed(c.at)) for c in face.corners]
        )

    def lay_finger(self, scale: float) -> None:
        finger, (height, width) = np.zeros(self._on_top.shape, np.uint8), self._on_top.shape
        axes = (int(130 * scale), int(40 * scale))
        cv2.ellipse(finger, (randint(0, width), randint(0, height)), axes, uniform(0, 180), 0, 360, (1,), -1)
        self.picture[finger > 0] = np.array([225, 170, 140]) * uniform(0.3, 1.1)
        self._on_top[finger > 0] = _TABLE

    def corners(self) -> list[Corner]:
        """Those of which anything shows."""
        found = [
            corner._replace(shown=self._shown(corner, card))
            for card, corners in enumerate(self._laid)
            for corner in corners
        ]
        return [corner for corner in found if corner.shown > 0.15]

    def _shown(self, corner: Corner, card: int) -> float:
        """Of the rank or of the suit, whichever shows less, and never nothing while the other shows."""
        height, width = self._on_top.shape

        def share(alongs: tuple[float, ...], reach: float) -> float:
            points = [
                corner.at + corner.step * complex(along, side * reach)
                for along in alongs
                for side in (-1, -0.4, 0.4, 1)
            ]
            inside = [point for point in points if 0 <= point.real < width and 0 <= point.imag < height]
            return sum(int(self._on_top[int(point.imag), int(point.real)]) == card for point in inside) / len(points)

        rank, suit = share((-0.35, 0, 0.35), 0.24), share((0.8, 1, 1.2), 0.18)
        return max(min(rank, suit), 0.2 * max(rank, suit))


def training_scene(deck: Deck) -> tuple[Array, list[Corner]]:
    """Some have corners too small or too large, so that the finder learns to leave those to another size."""
    usual = exp(uniform(log(SHORTEST), log(LONGEST)))
    [step] = choices([usual, uniform(2.5, 5.5), uniform(48, 90)], [14, 1, 2])
    scale, scene = step / deck.step, Scene(table())
    for _ in range(1 if scale > 0.55 else randint(1, 3)):
        middle, turn = complex(uniform(0.25, 0.75), uniform(0.25, 0.75)) * SIDE, rect(scale, uniform(0, tau))
        for card_turn, shift in spread(
            choice(["fan", "fan", "row", "heap"]), randint(3, 12), deck.margin, SIDE / scale
        ):
            scene.lay(_any_face(deck), (turn * card_turn, middle + turn * shift))
    if random() < 0.25:
        scene.lay_finger(scale)
    return photographed(scene.picture, blur=0.5 + 0.05 * min(step, LONGEST)), scene.corners()


def spread(kind: str, count: int, margin: float, room: float) -> list[Pose]:
    """Where the cards lie, in the pixels of a card."""
    gap, radius, slope = margin * uniform(0.7, 1.9), uniform(280, 900), uniform(-0.35, 0.35)
    poses = []
    for place in range(count):
        along = (place - count / 2 + uniform(-0.12, 0.12)) * gap
        if kind == "fan":
            turn = rect(1, along / radius)
            shift = radius * 1j * (1 - turn)
        elif kind == "row":
            turn, shift = 1 + 0j, along * complex(1, slope)
        else:
            turn, shift = rect(1, uniform(0, tau)), room * complex(uniform(-0.6, 0.6), uniform(-0.6, 0.6))
        poses.append((turn * rect(1, uniform(-0.05, 0.05)), shift + 1j * uniform(-8, 8)))
    return poses


def _any_face(deck: Deck) -> Face:
    if random() < 0.05:
        return choice([deck.joker, deck.back])()
    return deck.face(choices(range(13), _RANK_ODDS)[0], randint(0, 3))


def table() -> Array:
    if random() < 0.45:
        side, wallpaper = randint(120, 600), choice(wallpapers())
        top, left = (randint(0, length - side) for length in wallpaper.shape[:2])
        table = cv2.resize(wallpaper[top : top + side, left : left + side], (SIDE, SIDE))
    else:
        grain = cv2.resize(np.random.rand(randint(3, 200), randint(3, 200)), (SIDE, SIDE))[..., None] - 0.5
        table = (np.random.rand(3) * uniform(60, 255) + grain * uniform(0, 110)).clip(0, 255).astype(np.uint8)
    return _written_on(table) if random() < 0.35 else table


def _written_on(table: Array) -> Array:
    """Newspapers, keyboards and score pads have letters too."""
    picture = Image.fromarray(table) if random() < 0.5 else Image.new("RGB", (SIDE, SIDE), (240, 238, 230))
    font = ImageFont.truetype(choice(choice(fonts_with("AJQK0123456789"))), randint(11, 40))
    text = "\n".join("".join(choices("AKQJ0123456789    abcdeosxv.*+", k=40)) for _ in range(24))
    ImageDraw.Draw(picture).multiline_text(
        (uniform(-40, 60), uniform(-40, 60)), text, choice(["black", "white", "red"]), font
    )
    return np.array(picture.rotate(uniform(0, 360)))


def photographed(picture: Array, blur: float) -> Array:
    """With uneven light, a color cast, glare, blur, a phone's sharpening, noise and compression."""

    def waves(cells: int) -> Array:
        smooth: Array = cv2.resize(
            np.random.rand(cells, cells).astype("f4"), picture.shape[1::-1], interpolation=cv2.INTER_CUBIC
        )
        return smooth.clip(0, 1)[..., None]

    cast = np.array([1, uniform(0.8, 1.1), uniform(0.6, 1.2)], np.float32) * uniform(0.45, 1.2)
    light = 1 - uniform(0, 0.6) * waves(randint(2, 6))
    if random() < 0.2:
        light *= 1 - uniform(0.2, 0.5) * (12 * (waves(3) - 0.5)).clip(0, 1)  # The edge of a shadow.
    photo = picture * light * cast + waves(5) ** 4 * uniform(0, 100) + uniform(0, 25)
    photo = cv2.GaussianBlur(photo, (0, 0), uniform(0.3, blur), sigmaY=uniform(0.3, blur))
    if random() < 0.35:
        photo += uniform(0.3, 1.3) * (photo - cv2.GaussianBlur(photo, (0, 0), uniform(1, 2.5)))
    gray = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)[..., None]
    noise = cv2.randn(np.empty(picture.shape[:2], np.float32), np.zeros(1), np.array([uniform(0, 7)]))[..., None]
    photo = (gray + (photo - gray) * uniform(0.5, 1.25) + noise).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.imdecode(cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, randint(35, 95)])[1], 1))
