"""What the scenes are drawn with: Debian's fonts, card pictures and wallpapers. docs/photo.md credits them."""

import io
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]

_CARD_SHEETS = Path("/usr/share/aisleriot/cards")
_WALLPAPERS = Path("/usr/share/backgrounds/mate/nature")
_ENGLISH_DECKS = "anglo anglo_modern anglo_poker atlasnye dondorf gnomangelo neoclassical orell paris plastic tigullio"
_OTHER_DECKS = "bellot berlin guyenne-classic lattmann rheinland"
# These put other shapes in the places of letters, or draw them with hairlines.
_UNFIT_FONTS = ("D050", "Z003", "Standard Symbols", "Keyboard", "Initials", "Math", "Nushu")


class PrintedDeck(NamedTuple):
    """What can be cut from a picture of a whole deck."""

    ranks: dict[int, Image.Image]  # By rank, from 0.
    signs: list[Image.Image]  # By suit.
    courts: list[list[Image.Image]]  # By suit.


@cache
def fonts_with(characters: str) -> list[list[str]]:
    """The files of each family that has these characters, upright and not too light."""
    pattern = f":charset={' '.join(f'{ord(character):x}' for character in characters)}:slant=0:weight=[75 215]"
    listed = subprocess.check_output(["fc-list", "--format", "%{family[0]}\t%{file}\n", pattern], text=True)
    families = defaultdict(list)
    for family, file in sorted(line.split("\t") for line in listed.splitlines()):
        if file.endswith(("ttf", "otf")) and not any(word in family for word in _UNFIT_FONTS):
            families[family].append(file)
    return list(families.values())


@cache
def wallpapers() -> list[Array]:
    return [
        np.asarray(Image.open(path).convert("RGB").resize((900, 600))) for path in sorted(_WALLPAPERS.glob("*.jpg"))
    ]


@cache
def printed_decks() -> list[PrintedDeck]:
    english = [_cut_up(name, ranks=range(13)) for name in _ENGLISH_DECKS.split()]
    return english + [_cut_up(name, ranks=range(1, 10)) for name in _OTHER_DECKS.split()]


def _cut_up(name: str, ranks: range) -> PrintedDeck:
    """A sheet has a column for each rank, and a row for each suit and one more."""
    drawn = subprocess.check_output(["rsvg-convert", "--width=3900", "-b", "white", _CARD_SHEETS / f"{name}.svgz"])
    sheet = Image.open(io.BytesIO(drawn)).convert("RGB")
    width, height = sheet.width / 13, sheet.height / 5

    def part(rank: int, suit: int, left: float, top: float, right: float, bottom: float) -> Image.Image:
        return sheet.crop(
            ((rank + left) * width, (suit + top) * height, (rank + right) * width, (suit + bottom) * height)
        )

    lettered = {rank: _ink(part(rank, 3, 0.02, 0.015, 0.27, 0.22), highest_only=True) for rank in ranks}
    return PrintedDeck(
        ranks={rank: letter for rank, letter in lettered.items() if letter},
        signs=[sign for suit in range(4) if (sign := _ink(part(2, suit, 0.25, 0.37, 0.75, 0.63), highest_only=False))],
        courts=[[part(rank, suit, 0.21, 0.08, 0.79, 0.92) for rank in (10, 11, 12)] for suit in range(4)],
    )


def _ink(picture: Image.Image, *, highest_only: bool) -> Image.Image | None:
    """The mask of the marks that lie wholly inside a picture. A rank is the highest of them, or the two of a 10."""
    inked = (np.asarray(picture.getchannel("G")) < 150).astype(np.uint8)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(inked)
    tops = {
        label: top
        for label, (left, top, width, height, _) in enumerate(boxes)
        if min(left, top) > 0 and left + width < picture.width and top + height < picture.height
        if height > picture.height / 4 and (top < picture.height / 3 or not highest_only)
    }
    kept = [label for label, top in tops.items() if top < min(tops.values()) + 8 or not highest_only]
    mask = Image.fromarray(np.isin(labels, kept).astype(np.uint8) * 255)
    return mask.crop(mask.getbbox()) if kept else None
