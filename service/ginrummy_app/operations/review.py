"""Reviewing a round."""

import ginrummy
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.samples import DEFENDER, KNOCKER

OPERATIONS = [
    Operation(
        ginrummy.review,
        "/v1/review",
        "Which moves of this round cost points, and who was lucky?",
        "Grades every move on what its player could see, with the better move, its cost and the reason. "
        "The figures are estimates. It shows the cards of each hand that is given, but a `game`'s round that is "
        "still in play is seen from one side alone.",
        {
            "A knock that was missed": {
                "dealer_hand": DEFENDER,
                "non_dealer_hand": KNOCKER,
                "first_upcard": "9C",
                "moves": [{"action": "draw", "card": "AC"}, {"action": "discard", "card": "10H"}],
            },
            "From one side of a real table": {
                "non_dealer_hand": KNOCKER,
                "first_upcard": "9C",
                "moves": [
                    {"action": "draw", "card": "JD"},
                    {"action": "discard", "card": "JD"},
                    {"action": "draw"},
                    {"action": "discard", "card": "AC"},
                    {"action": "take"},
                    {"action": "knock", "card": "5C"},
                ],
                "shown": DEFENDER,
            },
        },
        duration="long",
    ),
]
