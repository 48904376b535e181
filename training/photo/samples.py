"""`python -m training.photo.samples FOLDER [COUNT]`: hands that training has not seen, with their cards in a list."""

import json
import random
import sys
from cmath import rect
from math import tau
from pathlib import Path
from random import sample, uniform

import cv2
import numpy as np

from ginrummy.deck import DECK
from training.photo.decks import Deck
from training.photo.scenes import Scene, photographed, spread, table
from training.photo.sources import Array

_SEED = 2  # Training's is 1.
_WIDTH, _HEIGHT = 1200, 900


def hand(deck: Deck, kind: str) -> tuple[Array, list[str]]:
    """Ten cards, and those of them that show a corner."""
    scene, scale = Scene(cv2.resize(table(), (_WIDTH, _HEIGHT))), uniform(0.7, 1.1)
    turn = rect(scale, uniform(0, tau))
    for index, (card_turn, shift) in zip(sample(range(52), 10), spread(kind, 10, deck.margin, 500), strict=True):
        scene.lay(deck.face(index % 13, index // 13), (turn * card_turn, complex(_WIDTH, _HEIGHT) / 2 + turn * shift))
    shown = {corner.suit * 13 + corner.rank for corner in scene.corners() if corner.shown > 0.95 and corner.rank < 13}
    return photographed(scene.picture, blur=1), [DECK[index] for index in sorted(shown)]


if __name__ == "__main__":
    folder, count = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 6
    random.seed(_SEED)
    np.random.seed(_SEED)
    labels = {}
    for number in range(count):
        kind = ("fan", "row", "heap")[number % 3]
        picture, labels[f"{kind}-{number}.jpg"] = hand(Deck(other_letters=number % 6 == 5), kind)
        cv2.imwrite(str(folder / f"{kind}-{number}.jpg"), picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 70])
    (folder / "cards.json").write_text(json.dumps(labels) + "\n")
