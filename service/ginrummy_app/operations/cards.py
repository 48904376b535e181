"""Reading cards as they are written."""

import ginrummy
from ginrummy_app.operations.operation import Operation

OPERATIONS = [
    Operation(
        ginrummy.cards,
        "/v1/cards",
        "Which cards does this text name?",
        "For entry forms. A card that cannot be read is listed in `errors`, and does not fail the others.",
        {"Three spellings and a slip": {"cards": ["7h", "ten of hearts", "K♠", "1c"]}},
    ),
]
