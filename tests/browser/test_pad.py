"""A game for two on the score pad."""

from playwright.sync_api import expect

from tests.browser.actions import choose_rules, fault_beside, notices, press, start_with_rules, type_hands
from tests.browser.network import delayed
from tests.browser.pad_actions import (
    add_by_count,
    add_by_points,
    choose,
    edit_round,
    expect_totals,
    fill_points,
    open_pad,
    push,
    rows,
    saved_games,
)
from tests.samples import DEFENDER, KNOCKER


def test_a_game_with_an_edit_an_undo_and_a_reload(page):
    start_with_rules(page, preset="modern")
    open_pad(page)
    add_by_count(page, 0, 0, 15)
    expect_totals(page, 40, 0)
    expect(page.locator(".player").nth(1)).to_contain_text("Deals next")
    fill_points(page, 1, 12)
    page.get_by_label("Won by").select_option("undercut")
    page.keyboard.press("Enter")
    expect_totals(page, 40, 37)

    page.get_by_role("button", name="Edit round 1").click()
    page.get_by_label("Defender's deadwood").fill("20")
    page.get_by_label("Dealt by").select_option(label="Player 2")
    push(page, "Save round")
    expect_totals(page, 45, 37)
    expect(page.locator(".player").nth(1)).to_contain_text("Deals next")
    push(page, "Undo the edit of round 1")
    expect_totals(page, 40, 37)

    page.reload()
    expect_totals(page, 40, 37)
    add_by_count(page, 0, 2, 74)
    expect_totals(page, 112 + 50 + 100, 37 + 25)
    expect(page.locator(".sheet tfoot th")).to_have_text(["Points", "Boxes", "Game bonus", "Total"])
    expect(page.locator(".pad-payments")).to_have_text("Player 2 pays Player 1 200 points")
    edit_round(page, 2)
    push(page, "Delete round")
    expect_totals(page, 112 + 50 + 100 + 112, 0)


def test_hollywood_says_whose_each_column_is_and_who_won_which_game(page):
    start_with_rules(page, preset="hollywood", game_bonus=0, box_bonus=0)
    open_pad(page)
    for seat, points in [(1, 10), (0, 60), (0, 50), (1, 95), (1, 10)]:
        add_by_points(page, seat, points)
    expect_totals(page, 110, 50, 0, 10, 105, 10)
    expect(page.locator(".sheet [scope=colgroup]")).to_have_text(["Game 1Player 1 won", "Game 2Player 2 won", "Game 3"])
    expect(page.locator(".sheet .short")).to_have_text(["Player 1", "Player 2"] * 3)
    expect(page.locator(".board .won strong")).to_have_text(["110", "105"])


def test_a_name_is_text_and_renaming_keeps_the_rounds(page):
    open_pad(page)
    add_by_count(page, 0, 0, 90)
    expect_totals(page, 115, 0)
    push(page, "Player 1")
    page.keyboard.type("<b>x</b>")
    expect(page.locator(".player .name").first).to_have_text("<b>x</b>")
    expect(page.locator(".result > details > * > .working")).to_contain_text("<b>x</b> reached the target")
    expect(page.locator("b", has_text="x")).to_have_count(0)
    push(page, "Undo the change of names")
    expect(page.get_by_label("First player")).to_have_value("Player 1")


def test_a_fault_shows_at_its_field_and_on_the_screen(page, failing_requests):
    open_pad(page)
    add_by_count(page, 0, "", "x")
    expect(page.locator("#pad-form .fault")).to_have_text(["Enter a whole number."] * 2)
    with delayed(page, "game"):
        add_by_count(page, 0, 3, 99)
    expect(fault_beside(page, "#pad-defender")).to_contain_text("the most under these rules is 98")
    expect(page.locator("#pad-defender")).to_be_focused()
    expect(rows(page)).to_have_count(0)
    with delayed(page, "game"):
        page.get_by_label("Second player").fill("player 1")
        page.locator("#pad-board").scroll_into_view_if_needed()
    expect(notices(page)).to_contain_text("different name")
    press(page, "Show")
    expect(fault_beside(page, "#pad-name-1")).to_be_in_viewport()


def test_new_rules_rescore_a_game_only_when_asked_and_no_code_name_shows(page, failing_requests):
    start_with_rules(page, preset="modern")
    open_pad(page)
    add_by_count(page, 0, 3, 9)
    fill_points(page, 1, 4)
    page.get_by_label("Won by").select_option("big_gin")
    push(page, "Add round")
    expect_totals(page, 6, 35)
    choose_rules(page, "oklahoma")
    expect(page.locator("#pad-rules")).to_contain_text("began under other rules (Modern)")
    expect_totals(page, 6, 35)

    push(page, "Rescore this game")
    expect(page.locator("#pad-doubt")).to_contain_text("first upcard is needed")
    for _ in range(2):
        push(page, "Change it")
        page.select_option("#pad-upcard", "9S")
        push(page, "Save round")
    expect_totals(page, 12, 70)

    choose_rules(page, "classic")
    push(page, "Rescore this game")
    expect(rows(page).last).to_contain_text("Big gin is not played")
    assert "_" not in page.locator("main").inner_text()
    push(page, "Undo the change of rules")
    push(page, "Keep its rules")
    expect(page.locator("#pad-rules")).to_have_count(0)
    expect_totals(page, 12, 70)


def test_a_settled_round_is_asked_who_knocked_and_does_not_go_in_twice_unasked(page):
    type_hands(page, KNOCKER, DEFENDER)
    push(page, "Add to the score pad")
    expect(page.locator("#pad-form")).to_contain_text("Knock: 18 points to the knocker.")
    push(page, "Add round")
    expect(page.locator("#pad-form .fault")).to_have_text("Choose who knocked.")
    page.reload()
    choose(page, "seat", 1)
    push(page, "Add round")
    expect_totals(page, 0, 18)

    page.click("#to-round")
    push(page, "Add to the score pad")
    with delayed(page, "game"):
        choose(page, "seat", 1)
        push(page, "Add round")
        expect(page.locator("#pad-objection")).to_contain_text("already on the pad, as round 1")
        push(page, "Discard it")
    assert len(saved_games(page)[0]["rounds"]) == 1
    edit_round(page, 1)
    choose(page, "seat", 0)
    push(page, "Save round")
    expect_totals(page, 18, 0)
