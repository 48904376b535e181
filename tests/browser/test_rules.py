import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, fault_beside, press, start_with_rules, store, verdict
from tests.browser.network import delayed, unreachable
from tests.samples import KNOCKER

OLD_PAD = (Path(__file__).parent / "fixtures/pad-v1.json").read_text(encoding="utf-8")


def saved(page):
    return page.evaluate("JSON.parse(localStorage.getItem('gin-rummy.rules')).rules")


def test_options_come_from_the_api_in_a_players_words_and_their_errors_show_beside_them(page, failing_requests):
    page.goto("/")
    page.fill("#hand-text", KNOCKER)
    page.click("#open-rules")
    expect(page.locator(".option")).to_have_count(len(page.request.get("/v1/rules").json()["options"]))
    assert re.findall(r"\w+_\w+", page.locator("#rules").text_content()) == []
    page.fill("#rule-knock_limit", "99")
    press(page, "Done")
    expect(fault_beside(page, "#rule-knock_limit")).to_contain_text("from 0 to 25")
    expect(page.locator("#rule-knock_limit")).to_be_focused()
    page.fill("#rule-knock_limit", "3")
    press(page, "Done")
    expect(verdict(page)).to_contain_text("The limit is 3.")
    expect(page.locator("#open-rules")).to_have_text("Rules: Standard + 1")
    expect(page.locator("#open-rules")).to_be_focused()


def test_looking_at_a_preset_changes_nothing_and_choosing_one_keeps_the_tables_options(page):
    store(page, "gin-rummy.pad", OLD_PAD)
    page.goto("/")
    page.click("#open-rules")
    page.get_by_label("Preset").select_option("classic")
    page.keyboard.press("Escape")
    expect(page.locator("#rules")).to_have_count(0)
    assert saved(page) == {"preset": "oklahoma", "target": 250}
    choose_rules(page, "classic")
    assert saved(page) == {"preset": "classic", "target": 250}
    page.click("#open-rules")
    page.get_by_label("Preset").select_option("modern")
    page.get_by_label("Keep the table's own options: Target").uncheck()
    press(page, "Done")
    assert saved(page) == {"preset": "modern"}


@pytest.mark.parametrize("limit_was_saved", [True, False], ids=["saved", "just typed"])
def test_an_option_does_not_undo_what_a_preset_is_chosen_for(page, limit_was_saved):
    start_with_rules(page, preset="modern", target=250, **({"knock_limit": 5} if limit_was_saved else {}))
    page.goto("/")
    page.click("#open-rules")
    if not limit_was_saved:
        page.fill("#rule-knock_limit", "5")
    page.get_by_label("Preset").select_option("straight")
    expect(page.locator("#rule-knock_limit")).to_have_value("0")
    expect(page.get_by_text("in place of the table's: Knock limit")).to_have_count(int(limit_was_saved))
    press(page, "Done")
    expect(page.locator("#rules")).to_have_count(0)
    assert saved(page) == {"preset": "straight", "target": 250}


def test_done_refuses_a_kept_option_that_the_new_preset_cannot_use(page, failing_requests):
    start_with_rules(page, gin_bonus=40)
    page.goto("/")
    page.click("#open-rules")
    page.get_by_label("Preset").select_option("modern")
    press(page, "Done")
    expect(fault_beside(page, "#rule-big_gin_bonus")).to_be_in_viewport()
    assert saved(page) == {"gin_bonus": 40}
    page.fill("#rule-big_gin_bonus", "50")
    press(page, "Done")
    expect(page.locator("#rules")).to_have_count(0)
    assert saved(page) == {"preset": "modern", "gin_bonus": 40, "big_gin_bonus": 50}


def test_escape_while_the_options_are_being_checked_changes_nothing(page):
    start_with_rules(page, preset="modern")
    page.goto("/")
    page.click("#open-rules")
    page.fill("#rule-target", "250")
    with delayed(page, "cards") as held:
        press(page, "Done")
        held.wait()
        page.keyboard.press("Escape")
        held.release()
    assert saved(page) == {"preset": "modern"}


def test_done_in_a_second_tab_changes_only_what_was_touched_there(page):
    page.goto("/")
    page.click("#open-rules")
    other = page.context.new_page()
    other.goto("/")
    choose_rules(other, "classic")
    expect(page.get_by_label("Preset")).to_have_value("classic")
    press(page, "Done")
    assert saved(page) == {"preset": "classic"}

    page.get_by_role("button", name="Rules").press("Enter")
    page.fill("#rule-target", "250")
    with delayed(page, "cards") as held:
        page.get_by_role("button", name="Done").press("Enter")
        held.wait()
        other.get_by_role("button", name="Rules").press("Enter")
        other.fill("#rule-gin_bonus", "30")
        other.get_by_role("button", name="Done").press("Enter")
        expect(page.locator("#open-rules")).to_have_text("Rules: Classic + 1")
    expect(other.locator("#open-rules")).to_have_text("Rules: Classic + 2")
    assert saved(page) == {"preset": "classic", "gin_bonus": 30, "target": 250}


def test_an_option_that_cannot_be_checked_stays_in_the_dialog(page, failing_requests):
    page.goto("/")
    page.click("#open-rules")
    page.fill("#rule-target", "250")
    with unreachable(page, "cards"):
        press(page, "Done")
        expect(page.locator("#rules .trouble")).to_be_in_viewport()
    press(page, "Done")
    expect(page.locator("#open-rules")).to_have_text("Rules: Standard + 1")


def test_the_examples_work_under_oklahoma_with_seven_cards_and_where_only_gin_goes_out(page):
    start_with_rules(page, preset="oklahoma", hand_size=7)
    page.goto("/")
    press(page, "Try an example")
    expect(verdict(page)).to_contain_text("1 deadwoodYou may knock")
    page.click("#to-round")
    expect(page.get_by_role("heading", name="Settle a round")).to_be_focused()
    page.get_by_role("button", name="Try an example").press("Enter")
    expect(verdict(page)).to_contain_text("The knocker scores")
    choose_rules(page, "straight", hand_size=10)
    page.get_by_role("button", name="Try an example").press("Enter")
    expect(verdict(page)).to_contain_text("The knocker scoresGin")
