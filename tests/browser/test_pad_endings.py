"""Games that start or end other than by their rounds."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import notices, start_with_rules, type_hands
from tests.browser.pad_actions import (
    VERSION_1,
    add_by_points,
    choose,
    expect_totals,
    import_file,
    open_pad,
    payments,
    push,
    rows,
)
from tests.samples import DEFENDER, KNOCKER


def open_terms(page, **rules):
    start_with_rules(page, **rules)
    open_pad(page)
    page.get_by_text("This game", exact=True).click()


def test_a_stopped_game_pays_boxes_and_no_game_bonus_and_can_go_on(page):
    open_terms(page, preset="classic")
    add_by_points(page, 0, 30)
    push(page, "Stop the game")
    expect(payments(page)).to_have_text("Player 2 pays Player 1 50 points")
    push(page, "Play on")
    expect_totals(page, 30, 0)


def test_a_resignation_takes_the_other_side_to_the_target(page):
    open_terms(page)
    add_by_points(page, 0, 30)
    push(page, "Player 1 resigns")
    expect_totals(page, 30, 101)
    expect(page.locator(".sheet tfoot td")).to_have_text(["30", "101"])
    expect(page.get_by_label("No target")).to_have_count(0)


def test_a_head_start_is_on_the_sheet_and_is_not_carried_to_the_next_game(page, failing_requests):
    open_terms(page)
    page.fill("#pad-opening_scores-1", "2o")
    expect(page.locator(".pad-scores .fault")).to_be_visible()
    page.fill("#pad-opening_scores-1", "20")
    add_by_points(page, 0, 30)
    expect_totals(page, 30, 20)
    expect(rows(page).first).to_have_text("Head start020")
    push(page, "New game")
    expect_totals(page, 0, 0)


def test_a_tally_with_no_target_goes_on(page):
    open_terms(page)
    page.check("#pad-no-target")
    page.fill("#pad-opening_scores-0", "5000")
    add_by_points(page, 0, 30)
    expect_totals(page, 5030, 0)
    expect(page.locator(".board .about")).to_have_text("No target")
    expect(page.locator(".board .won")).to_have_count(0)
    expect(notices(page)).to_have_count(0)


@pytest.mark.parametrize("preset", ["classic", "hollywood"])
def test_a_final_score_is_taken_as_it_is_under_any_rules(page, failing_requests, preset):
    open_terms(page, preset=preset)
    page.check("#pad-by-final")
    page.fill("#pad-final_scores-0", "110")
    page.fill("#pad-final_scores-1", "110")
    expect(page.locator(".pad-scores .fault")).to_be_visible()
    page.fill("#pad-final_scores-1", "45")
    expect(payments(page)).to_have_text("Player 2 pays Player 1 65 points")


def test_hollywoods_headings_stay_in_sight_and_its_winner_is_named_once(page):
    open_terms(page, preset="hollywood")
    for _ in range(12):
        add_by_points(page, 0, 10)
        expect(page.locator(".board:not(.old)")).to_be_visible()
    push(page, "New game")
    page.get_by_role("button", name="Series 1 Player 1 won all three").press("Enter")
    rows(page).nth(6).evaluate("row => row.scrollIntoView({ behavior: 'instant' })")
    expect(page.locator(".sheet thead")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("ending", ["Stop the game", "Player 2 resigns"])
def test_a_round_after_a_stop_is_asked_about(page, ending):
    open_terms(page)
    add_by_points(page, 0, 60)
    push(page, ending)
    add_by_points(page, 1, 70)
    push(page, "Start a new game with it")
    expect_totals(page, 0, 70)
    expect(page.locator(".pad-games li").first).to_contain_text("Won by Player 1")


def test_a_tally_that_is_only_brought_forward_outlasts_an_import(page):
    open_terms(page)
    page.check("#pad-no-target")
    page.fill("#pad-opening_scores-0", "5000")
    import_file(page, VERSION_1)
    push(page, "Add 1 game")
    expect_totals(page, 5000, 0)


def test_a_head_start_outlasts_a_change_of_seats(page):
    open_terms(page)
    page.fill("#pad-opening_scores-0", "40")
    choose(page, "kind", "three")
    expect_totals(page, 40, 0, 0)
    choose(page, "kind", "two")
    expect_totals(page, 40, 0)


def test_each_visit_to_a_field_is_a_step_of_its_own(page):
    open_terms(page)
    for typed in ("20", "35"):
        page.locator("#pad-opening_scores-0").clear()
        page.locator("#pad-opening_scores-0").press_sequentially(typed)
        page.reload()
        page.get_by_text("This game", exact=True).click()
    push(page, "Undo the head start")
    expect_totals(page, 20, 0)


def test_a_settled_round_is_said_to_wait_behind_a_final_score(page):
    open_terms(page)
    page.get_by_label("Enter only the final score").check()
    type_hands(page, KNOCKER, DEFENDER)
    push(page, "Add to the score pad")
    expect(notices(page)).to_contain_text("A settled round is waiting")
    push(page, "New game")
    choose(page, "seat", 0)
    push(page, "Add round")
    expect_totals(page, 18, 0)
