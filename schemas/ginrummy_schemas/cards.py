"""Reading cards as they are written."""

from marshmallow import fields

from ginrummy.deck import MOST_LISTED
from ginrummy_schemas.problems import Fault
from ginrummy_schemas.reply import parts, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Reads
from ginrummy_schemas.rules import WithRules, rules_field


class _AsWritten(Reads, fields.List[str]):
    """Left to the engine, since here a card that cannot be read is part of the answer."""

    def read(self, given: object) -> object:
        return given


class CardsRequest(RequestSchema):
    cards = _AsWritten(
        fields.String(),
        required=True,
        metadata={"description": "Cards in any spelling, as a list or one string.", "maxItems": MOST_LISTED},
    )
    rules = rules_field()


class CardsReply(WithRules):
    cards = texts("The cards that could be read, in the order written, with any repeats.")
    errors = parts(Fault, "The faults among the cards, 20 at most; empty if there are none.")
