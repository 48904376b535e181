"""One declaration gives the schema of a request, the spec of a reply, and the serializer."""

import inspect
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import pytest

import ginrummy
from ginrummy.data import written
from ginrummy.declaring import Between
from ginrummy.errors import GinRummyError
from ginrummy.scoring.score import ScoreRequest
from ginrummy_schemas.replies import result_schema
from ginrummy_schemas.requests import load, request_schema
from tests.samples import DEFENDER


def test_load_gives_the_engines_request():
    given = {"knocker": {"deadwood": "7", "hand": None}, "defender": DEFENDER, "rules": "Modern"}
    loaded = load(ScoreRequest, given)
    assert (loaded.knocker, loaded.rules) == (ginrummy.Knocker(deadwood=7), ginrummy.PRESETS["modern"])
    assert list(loaded.defender.hand) == DEFENDER.split()


def test_load_refuses_with_the_engines_faults():
    with pytest.raises(GinRummyError) as refused:
        load(ScoreRequest, {"knocker": {"melds": [["7H", "x"]]}, "note": 1})
    assert [(fault.code, fault.pointer) for fault in refused.value.faults] == [
        ("unknown_field", "/note"),
        ("invalid_card", "/knocker/melds/0/cards/1"),
        ("missing_field", "/defender"),
    ]


@dataclass
class Wager:
    points: Annotated[int, "How many.", Between(1, 9)]
    by: Annotated[str | None, "Who."] = None
    secret: int = 0


def test_a_field_is_declared_once():
    assert load(Wager, {"points": "3"}) == Wager(3)
    assert written(Wager(3, secret=1)) == {"points": 3, "by": None} == result_schema(Wager)().dump(Wager(3))
    about = request_schema(Wager)().fields["points"].metadata
    assert about == {"description": "How many.", "minimum": 1, "maximum": 9}
    with pytest.raises(GinRummyError, match=r'no field "secret".*from 1 to 9'):
        load(Wager, {"points": 10, "secret": 1})


def test_no_word_names_two_classes():
    sources = [*Path(ginrummy.__file__).parents[1].rglob("*.py"), *Path(inspect.getfile(load)).parent.glob("*.py")]
    names = Counter(
        name for path in sources for name in re.findall(r"^class ([A-Z]\w*)", path.read_text("utf-8"), re.M)
    )
    assert [name for name, count in names.items() if count > 1] == []
