"""What the explanation leads with, in positions where a club player knows what matters."""

import pytest

from ginrummy import GinRummyError, advice
from ginrummy.advisor.explain.phrases import percent

OKLAHOMA = {"rules": "oklahoma"}
LATE = "kh qd 10c 9d jd 5s 6c 10h qc 9c js qh 9s 8d 7d 6d 4h 3s 5d 3d"

# A position, and words that one of its two deciding reasons must have.
DECIDING = {
    "a dead pair": (
        {"hand": "2c 3c 4c 7d 7h 7s kc kd 10h 10s as", "discard_pile": "kh ks", "opponent_discards": "ks"},
        "K♣ K♦ is dead: K♥ and K♠ are in the pile.",
    ),
    "why not the highest card": ({"hand": "2c 3c 4c 7d 7h 7s qs js qh 9d as"}, "instead would give up"),
    "a safe discard": (
        {"hand": "2c 3c 4c 5s 5d 5h 7h 8h ks qd ad", "discard_pile": "kc kh", "opponent_discards": "kh"},
        "the opponent threw K♥",
    ),
    "a late knock": (
        {"hand": "2c 3c 4c 7h 8h 9h kc kd ks 10s jc", "discard_pile": LATE, "opponent_discards": "9s 7d 4h 3d"},
        "a knock with 10 is undercut",
    ),
    "a take that melds": (
        {"hand": "2c 3c 4c 8h 9h kd qs 5s 6d ac", "discard_pile": "10h"},
        "10♥ makes 8♥ 9♥ 10♥, and the deadwood falls from 48 to",
    ),
    "the upcard's limit": (
        {"hand": "2c 3c 4c 7h 8h 9h kc kd ks 7s jd", "first_upcard": "4d", **OKLAHOMA},
        "The first upcard was 4♦, so the knock limit is 4, and",
    ),
    "gin only": (
        {"hand": "2c 3c 4c 7h 8h 9h kc kd ks 2s jd", "first_upcard": "ad", **OKLAHOMA},
        "The first upcard was A♦, so only gin may go out",
    ),
    "doubled gin": (
        {"hand": "2c 3c 4c 5c 7d 7h 7s js qs ks 9d", "first_upcard": "6s", **OKLAHOMA},
        "the spade upcard doubles both",
    ),
    "a discard whose meld competes": (
        {"hand": "10c jc qc jd jh 2s 3s 4s ah ad 2d", "discard_pile": "9c kc js"},
        "competes with",
    ),
    "a face-up card whose meld competes": (
        {"hand": "10s qs 10d 10h 2c 3c 4c 5h 6d ac", "discard_pile": "js"},
        "J♠ fits 10♠ J♠ Q♠, but that meld competes with 10♦ 10♥ 10♠ for 10♠.",
    ),
    "the last draw": ({"hand": "2c 3c 4c 8h 9h kd qs 5s 6d ac", "stock_count": 3}, "the last of the round"),
    "the last turn": ({"hand": "2c 3c 4c 8h 9h kd qs 5s 6d ac jh", "stock_count": 3}, "the opponent has the last draw"),
    "a dead hand": ({"hand": "2c 3c 4c 8h 9h kd qs 5s 6d ac jh", "stock_count": 2}, "ends the round with no score"),
    "the game": (
        {"hand": "2c 3c 4c 5c 7d 7h 7s js qs ks 9d", "my_score": 80, "opponent_score": 95},
        "That wins the game.",
    ),
}


@pytest.mark.parametrize("name", DECIDING)
def test_the_deciding_reason_comes_first(name):
    position, words = DECIDING[name]
    assert words in " ".join(advice(**position).explanation[1:3])


def test_with_no_draw_left_no_card_is_called_live():
    said = " ".join(advice("2c 3c 4c 8h 9h kd ks 5s 6s ac jh", stock_count=3).explanation)
    assert not any(words in said for words in ("live", "would meld", "a draw of"))


def test_each_card_that_the_opponent_may_want_has_its_own_kind_of_meld():
    said = advice("2c 3c 4c 7s 6h kd qs js 2d ad ah", opponent_known="7h 7d 8h").explanation
    assert "The opponent took 7♦, 7♥ and 8♥, and may want your 6♥ for a run, or your 7♠ for a set." in said


def test_an_estimate_is_never_worded_as_certain():
    assert [percent(chance) for chance in (0.004, 0.5, 0.996)] == ["under 1%", "50%", "over 99%"]
    assert [percent(chance, 1) for chance in (0.0001, 0.996, 0.9999)] == ["under 0.1%", "99.6%", "over 99.9%"]


def test_a_discard_that_kills_the_hand_is_not_called_playing_on():
    hand, known = "2c 3c 4c 7h 8h 9h kc kd ks as jc", "qd 10s 8c 6d 4s 2h jh 9d"
    given = advice(hand, opponent_known=known, stock_count=2, compare={"action": "discard", "card": "jc"})
    assert "discarding J♣ for a dead hand" in given.comparison.explanation[0]
    assert "playing on" not in " ".join(given.explanation + given.comparison.explanation).lower()


def test_a_move_that_no_fact_favors_is_still_explained_by_facts_first():
    assert "No single fact" not in advice("2C 3C 4C 7D 8D 7H 5S 6S 7S JS QS").explanation[1]


def test_a_move_that_cannot_be_compared_names_no_seat():
    with pytest.raises(GinRummyError, match="you must discard"):
        advice("2C 3C 4C 7D 8D 7H 5S 6S 7S JS QS", compare={"action": "draw"})
