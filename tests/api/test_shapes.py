"""What a request may leave loose, and what is refused, where."""

from types import SimpleNamespace

import pytest

from ginrummy import values
from tests.samples import DEFENDER, KNOCKER, ROUND

NINE = KNOCKER.split()[:9]
SHEET = {"players": ["North", "South"], "rounds": []}
DEALT = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}


@pytest.mark.parametrize("count", [7, 7.0, "7", " 7 "])
def test_whole_numbers_in_any_form(post, count):
    assert post("score", {"knocker": {"deadwood": count}, "defender": {"deadwood": 9}})["points"] == 2


@pytest.mark.parametrize("count", [1.5, True, "1_0", "", "٧", [7], -1])
def test_nothing_else_is_a_whole_number(refused, count):
    request = {"knocker": {"deadwood": count}, "defender": {"deadwood": 9}}
    assert refused("score", request) == [("invalid_value", "/knocker/deadwood")]


def test_null_means_left_out(post, refused):
    loose = {"knocker": {"hand": KNOCKER, "melds": None}, "defender": DEFENDER, "rules": {"preset": None}, "note": None}
    assert post("score", loose) == post("score", ROUND)
    assert refused("analyze", {"hand": None}) == [("missing_field", "/hand")]


def test_names_match_whatever_their_case_spaces_and_normalization(post):
    rules = {" Preset": " MODERN ", "Ace_Runs ": "Around", "three_games": "False"}
    sheet = {"players": ["Zoë", "South"], "rounds": [{"winner_name": " ZOE\u0308 ", "final_points": 5}], "rules": rules}
    reply = post("game", sheet)
    assert (reply["rounds"][0]["winner_name"], reply["rules"]["ace_runs"], reply["rules"]["target"]) == (
        "Zoë",
        "around",
        100,
    )


def test_every_field_that_takes_cards_takes_every_spelling(post):
    knocker = {"hand": KNOCKER, "melds": ["♥7♥8♥9♥10", {"kind": "SET", "cards": "🃞🃎🂮"}], "discard": "two of diamonds"}
    defender = {"hand": DEFENDER, "layoffs": [{"rank": 6, "suit": "h"}, {"card": {"code": "5H"}, "meld": "0"}, "J♡"]}
    assert post("score", {"knocker": knocker, "defender": defender, "first_upcard": "ＡＤ"})["points"] == 18
    assert post("score", {"knocker": knocker, "defender": defender | {"layoffs": "5h-6h, jh"}})["points"] == 18


def test_an_unknown_field_gets_the_nearest_name(post):
    (fault,) = post("analyze", {"hand": KNOCKER, "rules": {"knockLimit": 5}}, 422)["errors"]
    assert (fault["pointer"], fault["params"]["nearest"]) == ("/rules/knockLimit", "knock_limit")
    assert 'Did you mean "knock_limit"?' in fault["detail"]


@pytest.mark.parametrize(
    ("route", "body", "code", "pointer"),
    [
        ("analyze", {"hand": [*NINE, "1H"]}, "invalid_card", "/hand/9"),
        ("analyze", {"hand": [*NINE, "7H"]}, "duplicate_card", "/hand/9"),
        ("analyze", {"hand": f"{KNOCKER} 7H"}, "duplicate_card", "/hand"),
        ("analyze", {"hand": KNOCKER, "a/b~": 1}, "unknown_field", "/a~1b~0"),
        ("analyze", {"hand": KNOCKER, "rules": {"Knock_Limit": 26}}, "invalid_value", "/rules/Knock_Limit"),
        ("analyze", {"hand": KNOCKER, "rules": {"target": 1, "Target": 1}}, "conflicting_fields", "/rules/Target"),
        ("analyze", {"hand": KNOCKER, "rules": {"big_gin_bonus": 6}}, "invalid_value", "/rules/big_gin_bonus"),
        ("analyze", {"hand": KNOCKER, "rules": {"tie_undercuts": 1}}, "invalid_value", "/rules/tie_undercuts"),
        ("score", ROUND | {"knocker": NINE}, "wrong_hand_size", "/knocker"),
        ("score", ROUND | {"knocker": [*NINE, "x"]}, "invalid_card", "/knocker/9"),
        (
            "score",
            ROUND | {"defender": {"hand": DEFENDER, "layoffs": ["AD"]}},
            "card_not_in_hand",
            "/defender/layoffs/0",
        ),
        ("layoffs", {"melds": [["7H", "8H", "x"]], "hand": DEFENDER}, "invalid_card", "/melds/0/2"),
        (
            "layoffs",
            {"melds": [{"kind": "set", "cards": "7H 8H 9H"}], "hand": DEFENDER},
            "conflicting_fields",
            "/melds/0/kind",
        ),
        ("dispute", ROUND | {"claims": [{"by": "North"}]}, "missing_field", "/claims/0/points"),
        ("game", SHEET | {"rounds": [{"outcome": "dead"}, None]}, "invalid_value", "/rounds/1"),
        ("game", SHEET | {"players": ["North", "\ud800"]}, "invalid_value", "/players/1"),
        ("replay", DEALT | {"moves": [{"action": "fold"}]}, "invalid_value", "/moves/0/action"),
        ("replay", DEALT | {"moves": [{"action": "draw"}]}, "missing_field", "/moves/0/card"),
        # Limits come before the contents, which here would each be a fault.
        ("analyze", {"hand": ["x"] * 100_000}, "too_many", "/hand"),
        ("analyze", {"hand": "x" * 2001}, "too_many", "/hand"),
        ("analyze/batch", {"hands": [0] * 1001}, "too_many", "/hands"),
        ("layoffs", {"melds": [0] * 4, "hand": DEFENDER}, "too_many", "/melds"),
        ("dispute", ROUND | {"claims": [0] * 5}, "too_many", "/claims"),
        ("game", SHEET | {"rounds": [0] * 5001}, "too_many", "/rounds"),
        ("replay", DEALT | {"moves": [0] * 501}, "too_many", "/moves"),
        ("game", SHEET | {"players": ["N" * 65, "South"]}, "invalid_value", "/players/0"),
        ("game", SHEET | {"rules": {"target": 100_001}}, "invalid_value", "/rules/target"),
        (
            "game",
            SHEET | {"rounds": [{"winner_name": "North", "final_points": 10_001}]},
            "invalid_value",
            "/rounds/0/final_points",
        ),
        ("deal", {"seed": 2**53}, "invalid_value", "/seed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_points_into_the_request_as_written(refused, route, body, code, pointer):
    assert refused(route, body) == [(code, pointer)]


def test_faults_of_shape_come_together_and_then_those_of_play(refused):
    request = {"knocker": [*NINE, "1H"], "defender": {"hand": NINE, "deadwod": 3}, "rules": {"knock_limit": 99}}
    assert set(refused("score", request)) == {
        ("invalid_card", "/knocker/9"),
        ("unknown_field", "/defender/deadwod"),
        ("invalid_value", "/rules/knock_limit"),
    }
    rounds = [{"winner_name": "West", "final_points": 5}, {"winner_name": "East", "final_points": 5}]
    assert refused("game", SHEET | {"rounds": rounds}) == [
        ("unknown_player", f"/rounds/{index}/winner_name") for index in (0, 1)
    ]


def test_a_misspelt_rule_causes_no_false_faults(refused):
    assert refused("analyze", {"hand": NINE, "rules": {"hand_sze": 9}}) == [("unknown_field", "/rules/hand_sze")]


def test_faults_stop_at_twenty_and_quotes_are_cut_short(post):
    problem = post("analyze", {"hand": ["x" * 1000] * 52} | {"y" * 1000 + str(n): 1 for n in range(5)}, 422)
    assert len(problem["errors"]) == 20
    assert max(len(fault["detail"]) for fault in problem["errors"]) < 200


def test_a_bad_hand_does_not_fail_its_batch(post):
    hands = [KNOCKER, ["x"] * 10, {"hand": f"{KNOCKER} 6H", "taken": "5C"}, {"hand": KNOCKER, "rules": "modern"}, None]
    results = post("analyze/batch", {"hands": hands})["results"]
    single = post("analyze", hands[2])
    del single["rules"]
    assert results[2] == {"analysis": single, "errors": None}
    assert [[fault["pointer"] for fault in result["errors"] or ()] for result in results] == [
        *([], ["/hands/1/0", "/hands/1/1", "/hands/1/2"]),
        *([], ["/hands/3/rules"], ["/hands/4"]),
    ]


@pytest.mark.parametrize("role", ["knocker", "defender"])
def test_unmatched_chooses_among_equal_plays_and_may_not_contradict_the_cards(post, refused, role):
    def request(unmatched):
        counts = {"knocker": {"deadwood": 0}, "defender": {"deadwood": 30}}
        return counts | {role: {"hand": "3H 4H 5H 4C 4D KC KD KH KS AS", "unmatched": unmatched}}

    for unmatched in (["4C", "4D", "AS"], ["3H", "5H", "AS"]):
        assert post("score", request(unmatched))[role]["unmatched"] == unmatched
    assert refused("score", request("4H 5H")) == [("conflicting_fields", f"/{role}/unmatched")]


def test_a_replays_defender_is_read_only_once_somebody_has_gone_out(post, refused):
    knocked = DEALT | {"moves": [{"action": "take"}, {"action": "knock", "card": "5C"}]}
    bad = {"defender": {"layoffs": ["1H"]}}
    assert post("replay", DEALT | {"moves": []} | bad)["phase"] == "draw"
    assert refused("replay", knocked | bad) == [("invalid_card", "/defender/layoffs/0")]
    side = post("replay", knocked)["score"]["defender"]
    assert post("replay", knocked | {"defender": side})["score"]["defender"] == side
    assert refused("replay", knocked | {"defender": KNOCKER}) == [("conflicting_fields", "/defender")]


def test_a_layoff_that_skips_a_card_is_told_which(post):
    problem = post("score", ROUND | {"defender": {"hand": DEFENDER, "layoffs": ["5H"]}}, 422)
    assert "6H must go on" in problem["detail"]


@pytest.mark.parametrize(
    ("field", "suggested"), [("note", None), ("id", None), ("knoker", "knocker"), ("upcard", "first_upcard")]
)
def test_a_field_is_suggested_only_for_a_likely_misspelling(post, field, suggested):
    detail = post("score", ROUND | {field: 1}, 422)["detail"]
    assert f'Did you mean "{suggested}"?' in detail if suggested else "Did you mean" not in detail


@pytest.mark.parametrize("key", ["y" * 1000, "a\nb", "_schema"], ids=["long", "line break", "marshmallow's own"])
def test_the_pointer_to_an_unknown_key_resolves(refused, key):
    assert refused("analyze", {"hand": KNOCKER, key: 1}) == [("unknown_field", f"/{key}")]


def test_a_thousands_point_is_not_read_as_a_decimal_point(post):
    assert "1 or 1000" in post("game", SHEET | {"rules": {"target": "1.000"}}, 422)["detail"]
    assert [post("game", SHEET | {"rules": {"target": t}})["rules"]["target"] for t in ("1.0", "1000.000")] == [1, 1000]


def test_messages_say_what_was_probably_meant(post):
    mentions = ["hand_size" in post("analyze", {"hand": KNOCKER.split()[:n]}, 422)["detail"] for n in (6, 7, 9)]
    assert mentions == [False, True, True]


@pytest.mark.parametrize("rules", ["a" + "\u0301" * 5000, {"a" + "\u0301" * 5000: 1}], ids=["preset", "rule"])
def test_long_text_is_never_normalized(refused, monkeypatch, rules):
    lengths = []
    monkeypatch.setattr(
        values, "unicodedata", SimpleNamespace(normalize=lambda _, text: lengths.append(len(text)) or text)
    )
    assert refused("analyze", {"hand": KNOCKER, "rules": rules, "short": 1})
    assert 0 < max(lengths) <= 256
