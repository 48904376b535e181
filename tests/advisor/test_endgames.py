"""Where the end is in sight, a move's worth agrees with the advice that follows it."""

from statistics import fmean

import pytest

from ginrummy import Hand, advice, review
from tests.naive import DECK

MELDED = "7h 8h 9h 10h kc kd ks 2c 3c 4c"


def worth(given, action):
    return next(option for option in given.options if option.action == action)


@pytest.mark.parametrize("hand", ["2c 3c 4c 7d 7h 7s qs js qh 9d", "2c 3c 4c 7d 7h 7s qs js as ad", MELDED])
def test_the_last_draw_is_worth_what_its_cards_are(hand):
    unseen = [card for card in DECK if card not in Hand.parse(f"{hand} 5d")]
    after = [advice(f"{hand} {card}", discard_pile="5d", stock_count=2).options[0].expected_points for card in unseen]
    draw = worth(advice(hand, discard_pile="5d", stock_count=3), "draw")
    assert draw.expected_points >= 0
    assert draw.expected_points == pytest.approx(fmean(after), rel=0.1, abs=1)


def test_a_last_draw_that_cannot_knock_leaves_the_game_even():
    given = advice("2c 4c 6c 8d 10d qd 9h jh ks 7s", discard_pile="5d", stock_count=3, my_score=50, opponent_score=50)
    assert (given.move.action, given.options[0].expected_points, given.options[0].win_chance) == ("draw", 0, 0.5)


def test_drawing_to_ten_melded_cards_is_as_good_as_gin():
    moves = [{"action": "draw", "card": "qd"}, {"action": "knock", "card": "qd"}]
    dealt = {"non_dealer_hand": MELDED, "dealer_hand": "ad 3d 5d 7d 9d js 2s 4s 6s 8s", "first_upcard": "5c"}
    draw, gin = review(**dealt, moves=moves).decisions
    assert draw.grade in ("best", "good")
    assert draw.played.expected_points == pytest.approx(gin.played.expected_points, abs=2)


def test_waiting_a_turn_with_gin_costs_a_part_of_it():
    given = advice(f"{MELDED} qd", discard_pile="5c js 9d 6s", rules="modern")
    gin, waiting = given.options[0].expected_points, worth(given, "discard").expected_points
    assert 0.6 * gin < waiting < gin - 1
