"""A game's record: what is stored opens for ever, and what is wrong with one is named."""

import json
from pathlib import Path

import pytest

from ginrummy import GinRummyError
from tests.hosting.games import PLAYERS, ask, move, new_game, play_round
from tests.naive import DECK

STORED = json.loads(Path(__file__).with_name("fixtures").joinpath("records-v1.json").read_text(encoding="utf-8"))
DEAD = {"seed": 1, "result": {"outcome": "dead"}}
DRAW = {"player": "non_dealer", "action": "draw"}


def faults(**fields):
    with pytest.raises(GinRummyError) as refused:
        ask("play_game", {"players": PLAYERS} | fields)
    return [(fault.code, fault.pointer) for fault in refused.value.faults]


def without_nulls(node):
    """A null is a field left out, such as one that was added after the record was stored."""
    if isinstance(node, dict):
        return {key: without_nulls(value) for key, value in node.items() if value is not None}
    return list(map(without_nulls, node)) if isinstance(node, list) else node


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_record_of_version_1_opens_whole(stored):
    reply = ask("play_game", stored["record"])
    assert all(each.pop("dealer_name") in PLAYERS for each in reply["record"]["rounds"])
    assert without_nulls(reply["record"]) == without_nulls(stored["record"])
    assert [game["running"] for game in reply["sheet"]["games"]] == stored["running"]
    assert [player["view"]["hand"] for player in reply["views"]] == stored["hands"]


def test_a_stored_seed_gives_the_same_deals():
    record = next(stored["record"] for stored in STORED if stored["record"]["seed"] is not None)
    dealt_again = ask("play_game", record | {"rounds": record["rounds"][:-1], "move": {"action": "deal"}})
    assert dealt_again["record"]["rounds"][-1]["seed"] == record["rounds"][-1]["seed"]


def test_a_move_reads_the_same_however_it_is_spelled():
    """Moves as a reply spells them are looked up in a table, and the others are read."""
    cards = [(action, card) for action in ("take", "discard") for card in DECK]
    plain = [
        {"player": seat, "action": action, "card": card, "melds": None}
        for seat in ("dealer", "non_dealer")
        for action, card in [("pass", None), ("draw", None), *cards]
    ]
    for moves in (plain, [each | {"action": each["action"].upper()} for each in plain]):
        assert new_game(rounds=[DEAD | {"moves": moves}, {}])["record"]["rounds"][0]["moves"] == plain


def test_short_forms_are_written_out():
    sides = {"knocker": "789th kc kd ks as 2c 5c", "defender": {"deadwood": "20"}}
    by_points = {"winner_name": "south", "outcome": "gin", "points_before_bonus": 4, "first_upcard": "as"}
    by_points["written_totals"] = ["12", 30]
    reply = new_game(rounds=[{"result": {"knocker_name": "north", **sides}}, {"result": by_points}, {}])
    first, second, _ = (round_["result"] for round_ in reply["record"]["rounds"])
    assert (first["knocker_name"], first["knocker"]["unmatched"]) == ("North", ["2C", "5C", "AS"])
    assert (second["winner_name"], second["final_points"], second["first_upcard"]) == ("South", 29, "AS")
    assert [warning["code"] for warning in reply["sheet"]["warnings"]] == ["total_differs"]
    assert ask("play_game", reply["record"])["sheet"]["warnings"] == reply["sheet"]["warnings"]
    assert ask("play_game", reply["record"])["sheet"]["games"] == reply["sheet"]["games"]


@pytest.mark.parametrize(
    ("fields", "code", "pointer"),
    [
        ({"version": 2}, "invalid_value", "/version"),
        ({"players": [*PLAYERS, "East"]}, "too_many", "/players"),
        ({"players": ["North", "north"]}, "invalid_value", "/players/1"),
        ({"computer": {"name": "East"}}, "unknown_player", "/computer/name"),
        ({"computer": {"level": "club"}}, "missing_field", "/computer/name"),
        ({"move": {"action": "draw"}}, "missing_field", "/move/name"),
        ({"move": {"action": "draw", "name": "East"}}, "unknown_player", "/move/name"),
        ({"move": {"action": "discard", "name": "North"}}, "missing_field", "/move/card"),
        ({"move": {"action": "deal", "card": "AS"}}, "conflicting_fields", "/move/card"),
        ({"rounds": [None]}, "invalid_value", "/rounds/0"),
        ({"rounds": [{"sead": 1}]}, "unknown_field", "/rounds/0/sead"),
        ({"rounds": [{"seed": 1, "first_upcard": "AS"}]}, "conflicting_fields", "/rounds/0/first_upcard"),
        ({"rounds": [{"seed": 1}, {"seed": 2}]}, "missing_field", "/rounds/0/result"),
        ({"rounds": [{"seed": 1, "moves": [DRAW, DRAW]}]}, "invalid_value", "/rounds/0/moves/1"),
        ({"rounds": [DEAD | {"moves": [{"action": "draw"}]}]}, "missing_field", "/rounds/0/moves/0/player"),
        ({"rounds": [DEAD | {"moves": [DRAW | {"action": []}]}]}, "invalid_value", "/rounds/0/moves/0/action"),
        ({"rounds": [DEAD | {"result": {"winner_name": "North"}}]}, "missing_field", "/rounds/0/result/final_points"),
        (
            {"rounds": [{"result": {"winner_name": "North", "final_points": 101}}, {"seed": 1}]},
            "conflicting_fields",
            "/rounds/1",
        ),
        # Limits come before the contents, which here would each be a fault.
        ({"rounds": [0] * 501}, "too_many", "/rounds"),
        ({"rounds": [DEAD | {"moves": [0] * 501}]}, "too_many", "/rounds/0/moves"),
        ({"rounds": [DEAD] * 500, "move": {"action": "deal"}}, "too_many", "/rounds"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_refused(fields, code, pointer):
    assert faults(**fields) == [(code, pointer)]


def test_the_round_in_play_needs_its_deal():
    assert ("missing_field", "/rounds/1/stock") in faults(rounds=[DEAD, {}])


@pytest.mark.parametrize("made", [None, {"action": "deal"}])
def test_a_game_goes_on_from_a_paper_sheet(made):
    reply = new_game(seed=None, rounds=[{"result": {"scores": [30, 0]}}], move=made)
    assert (reply["violation"], len(reply["record"]["rounds"])) == (None, 2)
    assert reply["views"][0]["view"]["position"]["my_score"] == 30
    assert ask("play_game", reply["record"]) == reply


def test_a_record_cut_short_goes_on_from_there():
    start = new_game()
    later = play_round(move(play_round(start), "deal"))["record"]
    first = later["rounds"][0] | {"moves": [], "result": None}
    assert ask("play_game", later | {"rounds": [first]}) == start


def test_correcting_an_earlier_result_moves_no_hand():
    reply = move(play_round(new_game(rules="classic")), "deal")
    first, second = reply["record"]["rounds"]
    loser = next(name for name in PLAYERS if name != reply["sheet"]["rounds"][0]["winner_name"])
    corrected = first | {"result": {"winner_name": loser, "final_points": 5}}
    after = ask("play_game", reply["record"] | {"rounds": [corrected, second]})
    assert [(each["seat"], each["view"]["hand"]) for each in after["views"]] == [
        (each["seat"], each["view"]["hand"]) for each in reply["views"]
    ]


def test_a_corrected_last_result_is_what_the_views_show():
    record = play_round(new_game())["record"]
    record["rounds"][0]["result"] = {"knocker_name": "North", "knocker": 9, "defender": 5}
    reply = ask("play_game", record)
    assert (
        {each["view"]["score"]["points"] for each in reply["views"]} == {reply["sheet"]["rounds"][0]["points"]} == {29}
    )
