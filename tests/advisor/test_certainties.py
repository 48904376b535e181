"""Figures that the known cards settle."""

import pytest

from ginrummy import advice

GIN = "2c 3c 4c 7d 7h 7s qs js ks 10s"


def option(given, action, card):
    return next(option for option in given.options if (option.action, option.card) == (action, card))


def test_gin_and_big_gin_are_worth_their_bonus_and_the_opponents_deadwood():
    given = advice(f"{GIN} 9s", rules="modern")
    big_gin, gin, *_ = (option.expected_points for option in given.options)
    assert (big_gin, gin) == pytest.approx((31 + given.opponent.expected_deadwood, big_gin - 6))


def test_only_a_sure_win_is_certain():
    given = advice(f"{GIN} 9d", my_score=80, opponent_score=95)
    assert [(option.action, option.card) for option in given.options if option.win_chance == 1] == [("knock", "9D")]
    assert "That wins the game." in given.explanation


def test_a_card_that_melds_with_known_cards_is_a_sure_danger():
    assert option(advice("2c 3c 4c 7d 7h 7s qs js qh 9d as", opponent_known="9c 9h"), "discard", "9D").danger == 1


def test_a_knock_against_a_known_hand_is_exact():
    known = "ac ad ah 5d 5h 5s 8c 9c 10c 2h"
    given = advice("2c 3c 4c 7d 7h 7s qs js ks 9d kh", opponent_known=known, my_score=0, opponent_score=90)
    knock = option(given, "knock", "KH")
    assert (knock.undercut_chance, knock.expected_points, knock.win_chance) == (1, -32, 0)
    assert (given.opponent.expected_deadwood, option(given, "discard", "KH").danger) == (2, 0)


def test_an_out_that_rearranges_the_melds_is_named():
    given = advice("7c 7d 7h 5h 6h kc kd ks 10s 2c", may_take=False)
    assert "7♠, which would rearrange the melds" in " ".join(given.explanation)


def test_at_the_last_offer_no_draw_is_given_up():
    rules = {"last_discard_knock": True}
    given = advice("2c 3c 4c 8h 9h kd qs 5s 6d ac", discard_pile="2d", phase="offer", stock_count=2, rules=rules)
    assert [option.expected_points for option in given.options] == [0, 0]
    assert given.move.action == "pass"
    assert "draw" not in " ".join(given.explanation)
