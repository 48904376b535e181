"""marshmallow as its users know it, and a request that goes in, down and out once."""

import sys
from collections import Counter

import pytest
from marshmallow import ValidationError, fields, post_dump

from ginrummy import PRESETS, GinRummyError, Knocker
from ginrummy_app.operations import OPERATIONS
from ginrummy_schemas.reply import ReplySchema, text, writer
from ginrummy_schemas.rounds import ScoreRequest
from tests.samples import DEFENDER, KNOCKER, ROUND

KNOCKED = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
KNOCKED["moves"] = [{"action": "take"}, {"action": "knock", "card": "5C"}]


def calls(name, request):
    """How often each function runs, by its name."""
    counts = Counter()
    sys.setprofile(lambda frame, event, _: event == "call" and counts.update([frame.f_code.co_name]))
    try:
        OPERATIONS[name].answer(request)
    except GinRummyError:
        counts["refused"] = 1
    finally:
        sys.setprofile(None)
    return counts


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


def test_each_hand_is_parsed_once_and_the_round_played_once():
    counts = calls("score", ROUND)
    assert (counts["parse_cards"], counts["play_out"]) == (2, 1)


def test_a_bad_field_costs_one_load_and_no_score():
    counts = calls("score", ROUND | {"first_upcard": "x"})
    assert (counts["refused"], counts["load"], counts["play_out"]) == (1, 3, 0)  # The request, and its two sides.


def test_a_replay_with_a_defender_is_played_once():
    counts = calls("replay", KNOCKED | {"defender": {"layoffs": []}})
    assert (counts["apply"], counts["play_out"]) == (2, 1)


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
