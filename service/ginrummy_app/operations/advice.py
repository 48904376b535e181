"""Advice on a position."""

import os

import ginrummy
from ginrummy_app.operations.operation import Operation

# numpy reads this when advice first imports it. Its matrices are small, so a thread for each core only takes memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

_HAND = ["2C", "3C", "4C", "7D", "7H", "7S", "QH", "JS", "QS", "9D", "AS"]

OPERATIONS = [
    Operation(
        ginrummy.advice,
        "/v1/advice",
        "What should I do, given only what I can see?",
        "Weighs every legal move, and gives its reasons. Unlike the rulings, its points and chances are estimates. "
        "One release always gives one position the same reply; a later release may advise better.",
        {
            "Only a hand": {"hand": _HAND},
            "Why not my move?": {"hand": _HAND, "compare": {"action": "discard", "card": "QS"}},
            "Before the draw, late in a game": {
                "hand": _HAND[:-1],
                "discard_pile": ["KD", "KH", "10C", "8D"],
                "opponent_known": ["5H"],
                "opponent_discards": ["KH", "10C", "8D"],
                "my_score": 88,
                "opponent_score": 61,
            },
        },
        duration="medium",
    ),
]
