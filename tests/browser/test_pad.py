import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, fault_beside, start_with_rules
from tests.browser.pad_actions import add_by_count, expect_totals
from tests.servers import serve

KEY = "gin-rummy.pad"
# A pad as version 1 saved it. Never change this file.
VERSION_1 = (Path(__file__).parent / "fixtures/pad-v1.json").read_text(encoding="utf-8")


def open_with_stored(page, text):
    page.goto("/#pad")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def test_a_game_with_an_edit_an_undo_and_a_reload(page):
    page.goto("/#pad")
    choose_rules(page, "modern")
    add_by_count(page, 0, 0, 15)
    expect_totals(page, 40, 0)
    expect(page.locator(".player").nth(1)).to_contain_text("Deals next")
    page.get_by_label("By points").check()
    page.check("[name=seat][value='1']")
    page.get_by_label("Won by").select_option("undercut")
    page.fill("#pad-points", "12")
    page.keyboard.press("Enter")
    expect_totals(page, 40, 37)

    page.get_by_role("button", name="Edit round 1").click()
    page.get_by_label("Defender's deadwood").fill("20")
    page.get_by_role("button", name="Save round").click()
    expect_totals(page, 45, 37)
    page.get_by_role("button", name="Undo").click()
    expect_totals(page, 40, 37)

    page.reload()
    expect_totals(page, 40, 37)
    add_by_count(page, 0, 2, 74)
    expect_totals(page, 112 + 50 + 100, 37 + 25)
    expect(page.locator(".sheet tfoot th")).to_have_text(["Points", "Boxes", "Game bonus", "Total"])
    page.get_by_role("button", name="Edit round 2").click()
    page.get_by_role("button", name="Delete round").click()
    expect_totals(page, 112 + 50 + 100 + 112, 0)


def test_hollywood_has_three_columns(page):
    page.goto("/#pad")
    choose_rules(page, "hollywood")
    add_by_count(page, 0, 5, 15)
    add_by_count(page, 0, 5, 25)
    expect(page.locator(".sheet [scope=colgroup]")).to_have_text(["Game 1", "Game 2", "Game 3"])
    expect_totals(page, "30 · 20 · 0", "0 · 0 · 0")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_name_is_text_and_renaming_keeps_the_rounds(page):
    page.goto("/#pad")
    add_by_count(page, 0, 0, 90)
    page.get_by_label("First player").fill("<b>x</b>")
    page.keyboard.press("Enter")
    expect(page.locator(".player .name").first).to_have_text("<b>x</b>")
    expect(page.locator("#pad-sheet .working")).to_contain_text("<b>x</b> reached the target")
    expect(page.locator("b", has_text="x")).to_have_count(0)


def test_errors_show_beside_the_field_or_the_round_at_fault(page, failing_requests):
    page.goto("/#pad")
    page.get_by_label("Knocker's deadwood").fill("3")
    page.get_by_label("Defender's deadwood").fill("99")
    page.get_by_role("button", name="Add round").click()
    expect(fault_beside(page, "#pad-defender")).to_contain_text("the most under these rules is 98")
    add_by_count(page, 0, 3, 9)
    choose_rules(page, "oklahoma")
    expect(page.locator(".sheet .fault")).to_contain_text("first upcard is needed")
    page.get_by_role("button", name="Edit round 1").click()
    page.select_option("#pad-upcard", "9S")
    page.get_by_role("button", name="Save round").click()
    expect_totals(page, 12, 0)
    page.get_by_label("Second player").fill("player 1")
    page.keyboard.press("Enter")
    expect(fault_beside(page, "#pad-name-1")).to_contain_text("different names")


def test_the_pad_outlives_the_server(page, failing_requests):
    with serve() as first:
        page.goto(f"{first.url}/#pad")
        add_by_count(page, 0, 0, 15)
        expect_totals(page, 40, 0)
    add_by_count(page, 1, 2, 9)
    expect(page.locator("#pad-result .trouble")).to_contain_text("cannot be reached")
    expect(page.locator(".sheet tbody tr").last).to_contain_text("2 against 9")
    page.click("#to-hand")
    page.click("text=Try an example")
    expect(page.locator("#notices")).to_contain_text("cannot be reached")
    page.click("#to-pad")
    with serve(port=first.port):
        page.get_by_role("button", name="Try again").click()
        expect_totals(page, 40, 7)


def test_two_tabs_keep_one_pad(page):
    page.goto("/#pad")
    other = page.context.new_page()
    other.goto("/#pad")
    add_by_count(page, 0, 0, 15)
    expect_totals(other, 40, 0)
    add_by_count(other, 1, 2, 9)
    expect_totals(page, 40, 7)


def test_a_version_1_pad_opens_whole(page):
    open_with_stored(page, VERSION_1)
    expect(page.locator(".player .name")).to_have_text(["North", "South"])
    expect(page.locator("#open-rules")).to_have_text("Rules: Oklahoma + 1")
    expect(page.locator(".sheet tbody small")).to_have_text(["Knock", "Big gin", "Undercut", "Knock", "", ""])
    expect_totals(page, 36 + 9, 43 + 28)
    expect(page.locator(".player").first).to_contain_text("Deals next")
    assert json.loads(stored(page)) == json.loads(VERSION_1)


@pytest.mark.parametrize(
    "text",
    ['{"version": 1, "players": ["No', '{"version": 2}', VERSION_1.replace('"rounds": [', '"rounds": [7,')],
    ids=len,
)
def test_a_pad_that_cannot_be_read_is_reported_and_kept(page, text):
    start_with_rules(page)
    open_with_stored(page, text)
    expect(page.locator("#pad-storage")).to_contain_text("kept as it is")
    add_by_count(page, 0, 0, 15)
    page.reload()
    expect_totals(page, 40, 0)
    assert stored(page) == text
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a copy").click()
    assert download.value.path().read_text() == text


def test_undo_after_a_reload_names_its_round_and_can_be_redone(page):
    open_with_stored(page, VERSION_1)
    page.get_by_role("button", name="Undo round 6").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(5)
    page.get_by_role("button", name="Redo").click()
    assert json.loads(stored(page)) == json.loads(VERSION_1)


def test_a_round_is_kept_while_the_server_hangs(page):
    page.route("**/v1/game", lambda route: None)
    page.goto("/#pad")
    add_by_count(page, 0, 3, 10)
    assert len(json.loads(stored(page))["rounds"]) == 1


def test_an_edit_survives_a_change_in_another_tab(page):
    open_with_stored(page, VERSION_1)
    page.get_by_role("button", name="Edit round 4").click()
    other = page.context.new_page()
    other.goto("/#pad")
    other.get_by_role("button", name="Undo round 6").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(5)
    page.fill("#pad-points", "10")
    page.get_by_role("button", name="Save round").click()
    expect_totals(other, 46, 71)


def test_looking_at_another_preset_loses_no_house_rule(page, failing_requests):
    open_with_stored(page, VERSION_1)
    page.click("#open-rules")
    expect(page.locator("#rules")).to_contain_text("a change rescores it")
    for preset in ("classic", "oklahoma"):
        page.get_by_label("Preset").select_option(preset)
    page.keyboard.press("Escape")
    assert json.loads(stored(page)) == json.loads(VERSION_1)
