"""Reading cards as they are written."""

from ginrummy.analysis.cards import check_cards, name_cards
from ginrummy_app.operations.operation import Operation
from ginrummy_schemas.cards import CardsReply, CardsRequest

OPERATIONS = [
    Operation(
        "cards",
        "/v1/cards",
        "Which cards does this text name?",
        "For entry forms. A card that cannot be read is listed in `errors`, and does not fail the others.",
        CardsRequest(),
        check_cards,
        name_cards,
        CardsReply,
        {"Three spellings and a slip": {"cards": ["7h", "ten of hearts", "K♠", "1c"]}},
    )
]
