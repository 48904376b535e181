"""Slow replies, stray taps, slips and second tabs lose nothing, and record nothing unasked."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, double_tap, notices, start_with_rules, type_hands
from tests.browser.network import delayed, unreachable
from tests.browser.pad_actions import (
    OLD_KEY,
    VERSION_1,
    add_by_count,
    add_by_points,
    another_tab,
    choose,
    edit_round,
    expect_last_totals,
    expect_totals,
    fill_count,
    fill_points,
    open_pad,
    push,
    rows,
    saved_games,
)
from tests.samples import DEFENDER, KNOCKER, TWO_WAYS


@pytest.fixture
def begun(page):
    """One round is on the pad, for 40 to 0."""
    open_pad(page)
    add_by_count(page, 0, 0, 15)
    expect_totals(page, 40, 0)


def test_old_totals_are_marked_and_a_late_reply_does_not_pass_for_the_newest(page, begun):
    with delayed(page, "game") as held:
        add_by_count(page, 1, 2, 9)
        held.wait(1)
        add_by_count(page, 1, 2, 12)
        held.wait(2)
        held.release(0)
        expect_last_totals(page, 40, 0)
        expect(page.locator(".board .news")).to_contain_text("without 2 new rounds")
        expect(page.locator(".sheet thead")).to_contain_text("Last totals")
        expect(page.get_by_text("Deals next")).to_have_count(0)
        expect(page.get_by_role("button", name="Export CSV")).to_be_disabled()
    expect_totals(page, 40, 17)


def test_tapping_a_row_or_reloading_just_after_add_round_drops_nothing(page, begun):
    with delayed(page, "game"):
        add_by_count(page, 1, 2, 9)
        page.get_by_role("button", name="Edit round 1").click()
    expect_totals(page, 40, 7)
    push(page, "Cancel")
    with delayed(page, "game"):
        add_by_count(page, 1, 2, 12)
        page.reload()
    expect_totals(page, 40, 17)


def test_a_half_typed_round_and_an_unsaved_edit_outlast_a_tap_on_a_row_and_a_reload(page, begun):
    add_by_count(page, 1, 2, 9)
    fill_count(page, 1, 4, "")
    edit_round(page, 1)
    page.fill("#pad-defender", "20")
    edit_round(page, 2)
    expect(notices(page)).to_contain_text("Save or cancel this edit first")
    page.reload()
    push(page, "Save round")
    expect_totals(page, 45, 7)
    expect(page.locator("#pad-knocker")).to_have_value("4")


def test_a_prompt_reply_leaves_the_focus_in_the_next_rounds_field(page, begun):
    with delayed(page, "game"):
        add_by_count(page, 1, 3, 10)
        page.focus("#pad-knocker")
    expect_totals(page, 40, 7)
    expect(page.locator("#pad-knocker")).to_be_focused()


def test_settled_rounds_wait_their_turn_behind_one_that_is_half_typed(page):
    open_pad(page)
    fill_count(page, 1, 4, "")
    for hands in [(KNOCKER, DEFENDER), (KNOCKER, DEFENDER), TWO_WAYS.values()]:
        type_hands(page, *hands)
        push(page, "Add to the score pad")
        expect(page.locator("#pad-knocker")).to_have_value("4")
    page.reload()
    expect(page.locator("#pad-waiting")).to_contain_text("3 settled rounds come next")
    page.fill("#pad-defender", "9")
    push(page, "Add round")
    for _ in range(2):
        choose(page, "seat", 0)
        push(page, "Add round")
        expect_totals(page, 18, 5)
    expect(page.locator("#pad-objection")).to_contain_text("These cards are already on the pad, as round 2")
    push(page, "Discard this one")
    choose(page, "seat", 0)
    push(page, "Add round")
    expect_totals(page, 18 + 3, 5)
    expect(page.locator("#pad-form-title")).to_have_text("Add a round")


def test_a_settled_round_is_kept_when_the_next_is_sent_before_the_pad_has_opened(page):
    type_hands(page, KNOCKER, DEFENDER)
    send = page.get_by_role("button", name="Add to the score pad")
    expect(send).to_be_enabled()
    send.evaluate("button => { const here = location.hash; button.click(); location.hash = here; }")
    type_hands(page, *TWO_WAYS.values())
    push(page, "Add to the score pad")
    for total in (18, 18 + 3):
        choose(page, "seat", 0)
        push(page, "Add round")
        expect_totals(page, total, 0)


def test_waiting_rounds_outlast_a_game_that_another_tab_starts(page, begun):
    other = another_tab(page)
    for hands in [(KNOCKER, DEFENDER), TWO_WAYS.values()]:
        type_hands(page, *hands)
        push(page, "Add to the score pad")
        expect(page.locator(".pad-cards")).to_be_visible()
    expect(other.locator("#pad-waiting")).to_be_visible()
    for kind in ("partners", "two"):
        choose(other, "kind", kind)
    page.close()
    for total in (18, 18 + 3):
        choose(other, "seat", 0)
        push(other, "Add round")
        expect_totals(other, total, 0)


@pytest.mark.parametrize("start", [lambda page: push(page, "New game"), lambda page: choose(page, "kind", "three")])
def test_a_new_game_waits_for_an_unsaved_edit(page, begun, start):
    edit_round(page, 1)
    page.fill("#pad-defender", "20")
    start(page)
    expect(notices(page)).to_contain_text("Save or cancel this edit first")
    push(page, "Save round")
    expect_totals(page, 45, 0)


def test_an_unsaved_edit_of_an_earlier_game_outlasts_a_settled_round_and_another_edit(page, begun):
    push(page, "New game")
    page.get_by_role("button", name="Game 1 Not finished").press("Enter")
    edit_round(page, 1)
    page.fill("#pad-defender", "20")
    type_hands(page, KNOCKER, DEFENDER)
    push(page, "Add to the score pad")
    choose(page, "seat", 1)
    push(page, "Add round")
    expect_totals(page, 0, 18)
    edit_round(page, 1)
    expect(notices(page)).to_contain_text("Save or cancel this edit first")
    push(page, "Save round")
    expect_totals(page, 45, 0)


def test_an_edit_does_not_overwrite_another_tabs_correction_unasked(page, begun):
    edit_round(page, 1)
    other = another_tab(page)
    for correction, total in [("20", 45), ("21", 46)]:  # The first answer does not stand for the second.
        edit_round(page, 1)
        edit_round(other, 1)
        other.fill("#pad-defender", correction)
        push(other, "Save round")
        expect_totals(page, total, 0)
        push(page, "Save round")
        expect(page.locator("#pad-objection")).to_contain_text(f"now has: Player 1 knocked (0 against {correction})")
        expect_totals(other, total, 0)
        push(page, "Save it anyway")
        expect_totals(other, 40, 0)


def test_a_double_tap_does_one_thing(page, begun):
    type_hands(page, KNOCKER, DEFENDER)
    push(page, "Add to the score pad")
    choose(page, "seat", 1)
    with delayed(page, "game"):
        double_tap(page, page.get_by_role("button", name="Add round"))
        expect(page.locator("#pad-form .fault")).to_have_count(0)
    expect_totals(page, 40, 18)
    page.reload()
    with delayed(page, "game"):
        double_tap(page, page.get_by_role("button", name="Undo round 2"))
    expect_totals(page, 40, 0)


def test_undo_after_a_reload_takes_back_what_it_names(page):
    open_pad(page, VERSION_1, OLD_KEY)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    with delayed(page, "game"):
        edit_round(page, 2)
        push(page, "Delete round")
        page.reload()
        push(page, "Undo deleting round 2")
    expect_totals(page, 45, 71)
    page.reload()
    push(page, "Redo deleting round 2")
    expect_totals(page, 45, 28)


def test_new_game_keeps_the_last_one(page, begun):
    with delayed(page):
        push(page, "New game")
        add_by_count(page, 1, 2, 9)
        page.reload()
    expect_totals(page, 0, 7)
    page.get_by_role("button", name="Game 1 Not finished").click()
    expect_totals(page, 40, 0)
    push(page, "Delete this game")
    expect_totals(page, 0, 7)
    push(page, "Undo deleting game 1")
    assert [len(game["rounds"]) for game in saved_games(page)] == [1, 1]


def test_a_slip_is_asked_about_at_the_form(page):
    start_with_rules(page, preset="modern")
    open_pad(page)
    question = page.locator("#pad-objection")
    for enter, said in [
        (lambda: add_by_count(page, 0, 26, 8), "illegal knock"),
        (lambda: add_by_points(page, 0, 0), "a win of 0 points"),
        (lambda: add_by_points(page, 0, 999), "no round can score more"),
    ]:
        with delayed(page, "game"):
            enter()
        expect(question).to_contain_text(said)
        expect(question).to_be_in_viewport()
        assert saved_games(page)[0]["rounds"] == []
    push(page, "Add it anyway")
    expect(page.locator(".board .news")).to_contain_text("Game to Player 1")
    expect(page.locator(".doubt")).to_have_count(0)
    with delayed(page, "game"):
        add_by_points(page, 1, 12)
    expect(question).to_contain_text("after the end")
    push(page, "Start a new game with it")
    expect_totals(page, 0, 12)


def test_a_slow_warning_leaves_the_next_round_in_the_form_and_is_still_asked(page, begun):
    with delayed(page, "game"):
        add_by_count(page, 0, 26, 8)
        fill_count(page, 1, 4, 9)
    expect(page.locator("#pad-doubt")).to_contain_text("Round 2 is an illegal knock")
    expect(page.locator("#pad-knocker")).to_have_value("4")
    push(page, "Keep it")
    page.reload()
    expect_totals(page, 40, 0)
    expect(page.locator(".doubt")).to_have_count(0)


def test_with_no_server_it_takes_rounds_shows_its_last_totals_and_catches_up(page, begun, failing_requests):
    with unreachable(page):
        add_by_count(page, 0, 2, 72)
        add_by_count(page, 1, 2, 9)
        page.reload()
        expect_last_totals(page, 40, 0)
        expect(notices(page)).to_contain_text("cannot be reached")
        expect(rows(page).last).to_contain_text("2 against 9")
    expect_totals(page, 110, 0)
    expect(page.locator("#pad-doubt")).to_contain_text("Round 3 came after the end")
    push(page, "Start a new game with it")
    expect_totals(page, 0, 7)


def test_with_no_server_oklahoma_still_asks_for_the_upcard(page, failing_requests):
    open_pad(page)
    choose_rules(page, "oklahoma")
    with unreachable(page):
        add_by_points(page, 0, 12)
        expect(page.locator("#pad-form .fault")).to_have_text("Choose the first upcard.")
        page.evaluate("localStorage.removeItem('gin-rummy.totals')")
        page.reload()  # Now nothing says what the preset's rules are.
        expect(notices(page)).to_contain_text("cannot be reached")
        fill_points(page, 0, 13)
        push(page, "Add round")
        expect(page.locator("#pad-objection")).to_contain_text("If they use the first upcard, choose it.")
        page.select_option("#pad-upcard", "9S")
        push(page, "Add round")
    expect_totals(page, 26, 0)


def test_a_slip_in_a_game_that_was_put_away_unchecked_is_pointed_out(page):
    open_pad(page)
    with delayed(page):
        add_by_points(page, 0, 999)
        push(page, "New game")
    expect(notices(page).first).to_contain_text("Game 1 has a round to check")
    push(page, "Show")
    expect(page.locator("#pad-doubt")).to_contain_text("no round can score more")


def test_two_tabs_keep_one_pad_and_an_edit_stays_with_its_round(page):
    open_pad(page, VERSION_1, OLD_KEY)
    other = another_tab(page)
    edit_round(page, 4)
    with delayed(page, "game"):
        edit_round(other, 2)
        push(other, "Delete round")
        expect(page.locator("#pad-form-title")).to_have_text("Edit round 3")
        page.fill("#pad-points", "10")
        push(page, "Save round")
    expect_totals(other, 46, 28)


def test_a_tab_that_heard_of_no_change_reads_the_pad_before_it_writes(page):
    page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    open_pad(page)
    add_by_count(page, 0, 0, 15)
    expect_totals(page, 40, 0)
    other = another_tab(page)
    fill_count(page, 0, 1, 4)
    with delayed(page, "game"):
        add_by_count(other, 1, 2, 9)
        expect_totals(other, 40, 7)
        push(page, "Add round")
    expect_totals(page, 43, 7)
    expect_totals(other, 43, 7)
    add_by_count(other, 1, 2, 12)
    expect_totals(other, 43, 17)
    push(page, "Undo round 3")
    expect_totals(page, 43, 17)
