"""`python -m training.photo.samples FOLDER [COUNT]`: hands that training has not seen, with their cards in a list."""

import json
import random
import sys
from cmath import rect
from collections.abc import Sequence
from math import tau
from pathlib import Path
from random import sample, uniform

import cv2
import numpy as np

from ginrummy.deck.card import DECK, Card
from training.photo.decks import Deck
from training.photo.scenes import Scene, photographed, spread, table
from training.photo.sources import Array

_SEED = 2  # Training's is 1.
_WIDTH, _HEIGHT = 1200, 900


def hand(deck: Deck, kind: str, cards: Sequence[Card]) -> tuple[Array, list[Card]]:
    """The picture, and those of the cards that show a whole corner with one of our letters."""
    scene, scale = Scene(cv2.resize(table(), (_WIDTH, _HEIGHT))), uniform(0.7, 1.1)
    turn = rect(scale, uniform(0, tau))
    for card, (card_turn, shift) in zip(cards, spread(kind, len(cards), deck.margin, 500), strict=True):
        suit, rank = divmod(DECK.index(card), 13)
        scene.lay(deck.face(rank, suit), (turn * card_turn, complex(_WIDTH, _HEIGHT) / 2 + turn * shift))
    clear = {corner.suit * 13 + corner.rank for corner in scene.corners() if corner.shown > 0.95 and corner.rank < 13}
    return photographed(scene.picture, blur=1), [DECK[index] for index in sorted(clear)]


if __name__ == "__main__":
    folder, count = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 6
    random.seed(_SEED)
    np.random.seed(_SEED)
    labels = {}
    for number in range(count):
        kind, laid = ("fan", "row", "heap")[number % 3], sample(DECK, 10)
        picture, clear = hand(Deck(other_letters=number % 6 == 3), kind, laid)
        labels[name := f"{kind}-{number}.jpg"] = {"laid": laid, "clear": clear}
        cv2.imwrite(str(folder / name), picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 70])
    (folder / "cards.json").write_text(json.dumps(labels) + "\n")
