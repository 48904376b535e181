"""Some generated clients send `[]` for every list left out. Where it cannot be meant, it changes nothing."""

import pytest

import ginrummy
from ginrummy_app.operations import OPERATIONS
from tests.samples import DEFENDER, KNOCKER
from tests.sheet.sheets import PARTNERS, TWO, faults, won

NO_CARDS = {"hand": [], "melds": [], "unmatched": []}
COUNTS = {"knocker": NO_CARDS | {"deadwood": 5}, "defender": NO_CARDS | {"layoffs": [], "deadwood": 20}}
ROUNDS = [won("North", 120, tables=[], scores=[], written_totals=[]), {"knocker_name": "South", **COUNTS, "tables": []}]
REQUESTS = [
    ("score", COUNTS),
    ("score", COUNTS | {"knocker": NO_CARDS | {"big_gin": True}, "rules": "modern"}),
    ("score", {"knocker": {"hand": KNOCKER, "unmatched": []}, "defender": {"hand": DEFENDER, "unmatched": []}}),
    ("dispute", COUNTS | {"claims": [{"points": 20}]}),
    ("game", {"players": TWO, "teams": [], "rounds": ROUNDS}),
    ("game", {"players": [], "teams": PARTNERS, "rounds": ROUNDS}),
    ("match", {"sheets": [{"players": [], "teams": PARTNERS, "rounds": ROUNDS}]}),
]


def left_out(value):
    if isinstance(value, dict):
        return {name: left_out(inner) for name, inner in value.items() if inner != []}
    return list(map(left_out, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(("name", "request_"), REQUESTS)
def test_the_api_and_the_library_read_it_as_left_out(name, request_):
    expected = OPERATIONS[name].answer(left_out(request_))
    assert OPERATIONS[name].answer(request_) == expected
    assert ginrummy.to_data(getattr(ginrummy, name)(**request_)) | {"rules": expected["rules"]} == expected


def test_no_melds_and_no_layoffs_still_mean_none():
    assert ginrummy.score(KNOCKER, {"hand": DEFENDER, "melds": [], "layoffs": []}).defender.deadwood == 77


def test_an_empty_list_with_nothing_beside_it_is_still_refused():
    assert faults(ginrummy.score, {"hand": []}, DEFENDER) == [("wrong_hand_size", "/knocker/hand")]
    assert faults(ginrummy.game, [], [], teams=[]) == [("invalid_value", "/players")]
