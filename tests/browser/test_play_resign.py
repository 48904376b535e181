"""Resigning a game against the computer."""

import pytest
from playwright.sync_api import expect

import ginrummy
from tests.browser.actions import double_tap
from tests.browser.network import delayed, settle
from tests.browser.play_actions import (
    PLAIN,
    QUICK_KNOCK,
    WON_AT_ONCE,
    choose,
    hand,
    knock_at_once,
    move_button,
    moves,
    named,
    saved,
    sit_down,
    your_moves,
)

# In the second round you break a run, in place of a knock with 2.
BLUNDERED = moves("non_dealer take", "non_dealer discard 10S", "dealer draw", "dealer discard QC")


@pytest.fixture
def under_way(page):
    sit_down(page, QUICK_KNOCK, BLUNDERED, earlier=[WON_AT_ONCE], dealer_rotation="loser", game_bonus=100)
    return saved(page)


def ask_to_resign(page):
    choose(page.locator("#play-score"))
    choose(named(page, "Resign"))


def test_resigning_first_says_what_it_costs_and_a_double_tap_does_not_confirm_it(page, under_way):
    choose(page.locator("#play-score"))
    double_tap(page, named(page, "Resign"))
    expect(page.locator("#play-resign")).to_contain_text("The computer wins the game.You 58 · Computer 201")
    choose(named(page, "Play on"))
    choose(named(page, "Back"))
    expect(hand(page)).to_have_count(10)
    assert saved(page) == under_way


def test_a_resignation_outlives_a_reload_before_its_answer_and_after_it(page, under_way):
    ask_to_resign(page)
    settle(page)
    with delayed(page, "play/game") as held:
        choose(named(page, "Resign the game"))
        held.wait()
        page.reload()
    for _ in range(2):
        over = page.locator("#play-over")
        expect(over).to_contain_text(
            "The computer wins the gameYou resigned, so the computer's score is raised to 101."
        )
        expect(over).to_contain_text("You 58 · Computer 201, with bonuses")
        expect(page.locator(".play-result")).to_contain_text("This round was not finished")
        expect(named(page, "Resign")).to_have_count(0)
        assert saved(page)["record"] == under_way["record"] | {"resigned_name": "You"}
        page.reload()


def test_the_summary_counts_the_round_that_was_given_up_and_its_moves_can_be_tried_again(page, under_way):
    totals = [ginrummy.review(game=under_way["record"], round=index, name="You").non_dealer for index in range(2)]
    ask_to_resign(page)
    choose(named(page, "Resign the game"))
    summary = page.locator("#play-summary")
    expect(summary).to_contain_text(f"in {sum(one.choices for one in totals)} choices")
    expect(summary.locator(".slips > li").first).to_contain_text("Round 2, turn 1")
    expect(page.locator(".chart")).not_to_contain_text("Result")
    choose(named(page, "Try it again").first)
    expect(page.locator(".scoreboard")).to_contain_text("Round 2, againAt 58–0.")
    expect(move_button(page, "Knock")).to_be_enabled()


def test_a_game_is_resigned_between_rounds_and_a_series_keeps_the_game_that_was_won(page):
    knock_at_once(page, preset="hollywood", target=50)
    choose(named(page, "Resign"))
    choose(named(page, "Resign the game"))
    expect(page.locator("#play-over")).to_contain_text("The computer wins two games to one")
    expect(page.locator("#play-over")).to_contain_text("score in each open game is raised to 50.")
    expect(page.locator("#play-verdict")).to_contain_text("Your knock wins")


def test_a_game_with_no_target_is_resigned_before_its_first_move(page):
    sit_down(page, PLAIN, target=0)
    expect(page.locator(".scoreboard")).to_contain_text("No target")
    ask_to_resign(page)
    choose(named(page, "Resign the game"))
    expect(page.locator("#play-over")).to_contain_text("The computer wins the gameYou resigned.You 0 · Computer 0")
    expect(page.locator("#play-summary")).to_contain_text("You made no choice")
    expect(page.locator("#play-review")).not_to_contain_text("The round was over")


def test_resigning_waits_for_a_move_that_is_on_its_way(page):
    sit_down(page, PLAIN)
    with delayed(page, "play/game"):
        choose(move_button(page, "Draw"))
        ask_to_resign(page)
        expect(named(page, "Resign the game")).to_be_disabled()
    choose(named(page, "Resign the game"))
    expect(page.locator("#play-over")).to_be_visible()
    assert your_moves(page) == ["draw"]
