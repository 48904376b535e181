"""Positions on which the books agree."""

import pytest

from ginrummy import Card, advice
from ginrummy.advisor.advice import evaluate
from ginrummy.advisor.policy import move_for
from tests.samples import position_of

MIDDLE = "kh qd 10c 9d jd 5s 6c 10h"
LATE = "kh qd 10c 9d jd 5s 6c 10h qc 9c js qh 9s 8d 7d 6d 4h 3s 5d 3d"

# The position, and the moves that are right.
TEXTBOOK = {
    "keep the cards with outs": (
        {"hand": "2c 3c 4c 7d 7h 7s qs js qh 9d as"},
        "discard 9D",
    ),
    "break a dead pair": (
        {"hand": "2c 3c 4c 7d 7h 7s kc kd 10h 10s as", "discard_pile": "kh ks", "opponent_discards": "ks"},
        "discard KC, discard KD",
    ),
    "do not feed a known run": (
        {"hand": "2c 3c 4c 5s 5d 5c 9h 9s kd kc qd", "opponent_known": "7h 8h", "discard_pile": "qs qc", "taken": "9s"},
        "discard QD, discard KD, discard KC",
    ),
    "knock early": (
        {"hand": "2c 3c 4c 9d 9h 9s ah 2d 3s 4h kd", "discard_pile": "qs"},
        "knock KD",
    ),
    "do not knock late with 10": (
        {"hand": "2c 3c 4c 7h 8h 9h kc kd ks 10s jc", "discard_pile": LATE, "opponent_discards": "9s 7d 4h 3d"},
        "discard JC, discard 10S",
    ),
    "go gin": ({"hand": "2c 3c 4c 5c 7d 7h 7s js qs ks 9d"}, "knock 9D"),
    "go big gin": ({"hand": "2c 3c 4c 5c 7d 7h 7s 10s js qs ks", "rules": "modern"}, "big_gin None"),
    "take a card that melds": (
        {"hand": "2c 3c 4c 8h 9h kd qs 5s 6d ac", "discard_pile": "10h"},
        "take 10H",
    ),
    "leave an idle king": (
        {"hand": "2c 3c 4c 8h 9h 10d 7s 5s 6d ac", "discard_pile": "kh"},
        "draw None",
    ),
    "pass an idle upcard": (
        {"hand": "2c 3c 4c 8h 9h 10d 7s 5s 6d ac", "discard_pile": "kh", "phase": "offer", "rules": "eaai"},
        "pass None",
    ),
    "follow the opponent's discard": (
        {"hand": "2c 3c 4c 5s 5d 5h 7h 8h ks qd ad", "discard_pile": "kc kh", "opponent_discards": "kh"},
        "discard KS",
    ),
    "knock on the last turn with little": (
        {"hand": "2c 3c 4c 7h 8h 9h kc kd ks as jc", "opponent_known": "qc 10d 5s js", "stock_count": 2},
        "knock JC",
    ),
    "knock when any win takes the game": (
        {"hand": "2c 3c 4c 7h 8h 9h kc kd ks 2s jc", "discard_pile": MIDDLE, "my_score": 100, "opponent_score": 90},
        "knock JC",
    ),
    "kill a bad hand by throwing back": (
        {
            "hand": "ac 4d 7h 10s kc qd 8s 2h 6s jc 9d",
            "discard_pile": "kh qh 10c 3d 5c",
            "opponent_known": "5h 5s 5d 3s 3c 3h",
            "taken": "9d",
            "opponent_threw_back": True,
            "rules": {"may_discard_taken": True},
        },
        "discard 9D",
    ),
}


@pytest.mark.parametrize("name", TEXTBOOK)
def test_textbook_position(name):
    position, moves = TEXTBOOK[name]
    given = advice(**position)
    assert f"{given.move.action} {given.move.card}" in moves.split(", ")


def test_it_plays_on_for_gin_unless_a_knock_wins_the_game():
    position = {"hand": "3c 4c 5c 7h 8h 9h 3s 4s 5s ad jc", "discard_pile": "kh qd 10d 9d jd ks qc 10s"}
    assert advice(**position).move.action == "discard"
    assert advice(**position, my_score=100, opponent_score=90).move.action == "knock"


@pytest.mark.parametrize(("known", "kind"), [("2s", "run"), ("4h", "set")], ids=["no fourth two", "no run to extend"])
def test_the_lay_down_avoids_the_likely_layoff(known, kind):
    """2♥ serves either meld, and either way the deadwood is 4."""
    [evaluation] = evaluate([position_of(hand="2c 2d 2h ah 3h 8c 9c 10c jc qc ks", opponent_known=known)])
    melds = move_for(evaluation, evaluation.move("knock", Card("ks"))).melds
    assert [meld.kind for meld in melds if "2H" in meld.cards] == [kind]


def test_a_dead_hand_is_worth_nothing():
    given = advice("2c 3c 4c 7d 7h 7s qs js qh 9d as", stock_count=2)
    assert {option.expected_points for option in given.options} == {0}


def test_a_bonus_beyond_its_training_still_counts_in_full():
    rich = advice("2c 3c 4c 5c 7d 7h 7s js qs ks 9d", rules={"gin_bonus": 5000})
    assert 5000 < rich.options[0].expected_points < 5100
