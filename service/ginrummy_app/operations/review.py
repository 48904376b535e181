"""Reviewing a round."""

from ginrummy.reviewing.review import check_review, grade_round
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.samples import DEFENDER, KNOCKER
from ginrummy_schemas.review import ReviewReply, ReviewRequest

OPERATIONS = [
    Operation(
        "review",
        "/v1/review",
        "Which moves of this round cost points, and who was lucky?",
        "Grades every move on what its player could see, with the better move, its cost and the reason. "
        "The figures are estimates. The review of an unfinished round shows the cards of each hand that is given.",
        ReviewRequest(),
        check_review,
        grade_round,
        ReviewReply,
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
    )
]
