"""Exact facts about hands."""

import ginrummy
from ginrummy_app.operations.batch import batch
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.samples import DEFENDER, KNOCKER

OPERATIONS = [
    Operation(
        ginrummy.analyze,
        "/v1/analyze",
        "What is this hand worth, may I knock, and what do I discard?",
        "Finds the melds that leave the least deadwood. With eleven cards, it ranks every discard.",
        {"Ten cards": {"hand": KNOCKER}, "Before the discard": {"hand": [*KNOCKER, "6H"], "taken": "6H"}},
        takes_query=True,
    ),
    Operation(
        batch,
        "/v1/analyze/batch",
        "Analyze up to 1,000 hands.",
        "Each hand gets an analysis or its errors. A bad hand does not fail the others.",
        {"A good hand and a short one": {"hands": [{"hand": KNOCKER}, {"hand": DEFENDER[:9]}]}},
        duration="medium",
    ),
    Operation(
        ginrummy.layoffs,
        "/v1/layoffs",
        "What can I lay off on these melds?",
        "Solves the defender's own melds and the layoffs together, since breaking a meld can leave less deadwood.",
        {
            "One layoff opens the next": {
                "melds": [{"cards": KNOCKER[:4]}, {"cards": KNOCKER[4:7]}],
                "hand": DEFENDER,
            }
        },
    ),
    Operation(
        ginrummy.draws,
        "/v1/draws",
        "Which draws help, and is the face-up card worth taking?",
        "Looks one draw ahead, exactly, with every unseen card equally likely. It knows nothing about the opponent.",
        {"A face-up card that helps": {"hand": KNOCKER, "top_discard": "6H", "seen": ["JH", "3C"]}},
    ),
]
