"""The schemas work as marshmallow's users expect, and our writer refuses what it cannot do."""

import pytest
from marshmallow import ValidationError, fields, post_dump

from ginrummy import PRESETS, Knocker
from ginrummy_schemas.reply import ReplySchema, text, writer
from ginrummy_schemas.rounds import ScoreRequest
from tests.samples import DEFENDER


def test_load_gives_the_engines_values():
    loaded = ScoreRequest().load({"knocker": {"deadwood": "7", "hand": None}, "defender": DEFENDER, "rules": "Modern"})
    assert (loaded["knocker"], loaded["rules"]) == (Knocker(deadwood=7), PRESETS["modern"])
    assert list(loaded["defender"].hand) == DEFENDER.split()


def test_load_refuses_with_messages_by_field():
    with pytest.raises(ValidationError) as refused:
        ScoreRequest().load({"knocker": {"melds": [["7H", "x"]]}, "note": 1})
    messages = refused.value.messages
    assert (messages["note"][0].code, messages["defender"][0].code) == ("unknown_field", "missing_field")
    assert messages["knocker"]["melds"][0]["cards"][0].code == "invalid_card"


class Hooked(ReplySchema):
    name = text("A name.")

    @post_dump
    def shout(self, data, **_):
        return {"name": data["name"].upper()}


IGNORED = {
    "data_key": fields.String(data_key="other"),
    "attribute": fields.String(attribute="other"),
    "dump_default": fields.Integer(dump_default=0),
    "as_string": fields.Integer(as_string=True),
    "Decimal": fields.Decimal(),
    "Function": fields.List(fields.Function(len)),
    "value_field": fields.Dict(values=fields.Float()),
    "many": fields.Nested(ReplySchema.from_dict({"name": text("A name.")}), many=True),
    "shout": fields.Nested(Hooked),
}


@pytest.mark.parametrize("feature", IGNORED)
def test_the_writer_refuses_what_it_would_ignore(feature):
    with pytest.raises(TypeError, match=feature):
        writer(ReplySchema.from_dict({"field": IGNORED[feature]})())
