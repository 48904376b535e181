"""Scoring a round, and disputes about it."""

import ginrummy
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.samples import ROUND

OPERATIONS = [
    Operation(
        ginrummy.score,
        "/v1/score",
        "Who scores what for this round?",
        "Each side is cards or a count. What is declared is scored as declared, even when it is not the best play; "
        "what is left out is assumed, and listed in `assumed`.",
        {
            "By cards": ROUND,
            "By count": {"knocker": {"deadwood": 9}, "defender": {"deadwood": 5}, "rules": {"preset": "classic"}},
        },
        takes_query=True,
    ),
    Operation(
        ginrummy.dispute,
        "/v1/dispute",
        "Who is right, and what would give the other number?",
        "Rules on a round, even one with a false meld, a wrong layoff or a miscount, and judges each claim. The causes "
        "of a wrong claim are found by rescoring the round with each common slip and house rule: they say what would "
        "give that number, not what somebody did.",
        {"Two claims": {**ROUND, "claims": [{"by": "North", "points": 23}, {"by": "South", "points": 18}]}},
        duration="medium",
        takes_query=True,
    ),
]
