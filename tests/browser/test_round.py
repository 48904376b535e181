import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, fault_beside, tap, verdict
from tests.browser.pad_actions import expect_totals
from tests.samples import DEFENDER, GIN, KNOCKER, TWO_WAYS

# Links as released versions wrote them. Add to this file, and never change what is in it.
LINKS = json.loads((Path(__file__).parent / "fixtures/links.json").read_text(encoding="utf-8"))


def type_hands(page, knocker, defender):
    page.goto("/#round")
    page.fill("#knocker-text", knocker)
    page.fill("#defender-text", defender)


def test_tapping_both_hands_settles_the_round_and_a_claim(page):
    page.goto("/#round")
    tap(page, KNOCKER)
    tap(page, "7H")
    expect(page.locator("#round-grid .refusal")).to_contain_text("is in the knocker's hand")
    tap(page, DEFENDER)
    expect(verdict(page)).to_contain_text("18 pointsThe knocker scoresKnock: 26 − 8 = 18")
    run = page.locator(".fan:has(.laid-off) .card")
    expect(run.locator("b")).to_have_text(["5", "6", "7", "8", "9", "10", "J"])
    expect(run.first).to_have_attribute("aria-label", "5 of hearts, laid off")
    page.get_by_label("They say it's").fill("23")
    expect(page.locator("#claim-verdict")).to_contain_text("That is not the score.")
    expect(page.locator("#claim-verdict")).to_contain_text("is not laid off")
    page.get_by_label("They say it's").fill("18")
    expect(page.locator("#claim-verdict")).to_have_text("That is right.")


def test_a_card_typed_into_both_hands_is_refused(page):
    type_hands(page, KNOCKER, "7h 2d")
    expect(fault_beside(page, "#defender-text")).to_contain_text("knocker's hand too")


def test_saying_how_the_knocker_laid_down_changes_the_winner(page, failing_requests):
    type_hands(page, **TWO_WAYS)
    expect(verdict(page)).to_contain_text("3 pointsThe knocker scores")
    page.get_by_label("Undercut: 28 to the defender").check()
    expect(verdict(page)).to_contain_text("28 pointsThe defender scores")
    page.fill("#laydown-text", "2d 3d 5d")
    expect(fault_beside(page, "#laydown-text")).to_contain_text("is not a meld")
    page.get_by_label("(assumed)").check()
    expect(verdict(page)).to_contain_text("3 points")


def test_a_link_reproduces_the_ruling_and_leaves_the_readers_rules_alone(page):
    type_hands(page, **TWO_WAYS)
    choose_rules(page, "classic", undercut_bonus=15)
    page.get_by_label("Undercut: 18 to the defender").check()
    page.get_by_label("They say it's").fill("13")
    expect(page.locator("#claim-verdict")).to_contain_text("undercut bonus is 10")
    link = page.get_by_label("Link to this ruling").input_value()
    page.evaluate("localStorage.clear()")
    reader = page.context.new_page()
    reader.goto(link)
    expect(verdict(reader)).to_contain_text("18 pointsThe defender scores")
    expect(reader.locator("#claim-verdict")).to_contain_text("undercut bonus is 10")
    expect(reader.locator("#open-rules")).to_have_text("Rules: Classic + 1")
    reader.reload()
    expect(verdict(reader)).to_contain_text("18 points")
    reader.click("#to-pad")
    expect(reader.locator("#open-rules")).to_have_text("Rules: Standard")


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["name"])
def test_released_links_still_open(page, link):
    page.goto("/" + link["fragment"])
    expect(verdict(page)).to_contain_text(link["verdict"])
    expect(page.locator("#claim-verdict")).to_contain_text(link["claim"])


def test_a_link_from_a_newer_version_is_reported_and_left_in_the_address(page):
    page.goto("/#round?v=99&cards=new")
    expect(page.locator("#round-view .trouble")).to_contain_text("newer version")
    assert page.url.endswith("#round?v=99&cards=new")


def test_a_settled_round_goes_onto_the_pad(page):
    type_hands(page, KNOCKER, DEFENDER)
    page.get_by_role("button", name="Player 2 knocked").click()
    expect_totals(page, 0, 18)
    page.get_by_role("button", name="Edit round 1").click()
    page.check("[name=seat][value='0']")
    page.get_by_role("button", name="Save round").click()
    expect_totals(page, 18, 0)


def test_melds_typed_for_one_hand_do_not_apply_to_the_next(page):
    type_hands(page, KNOCKER, DEFENDER)
    page.get_by_text("How did the knocker lay down?").click()
    page.fill("#laydown-text", "kc kd ks")
    expect(verdict(page)).to_contain_text("Illegal knock")
    page.fill("#knocker-text", GIN)
    expect(verdict(page)).to_contain_text("72 points")


def test_a_half_entered_round_survives_a_reload(page):
    type_hands(page, KNOCKER, "5h 6h")
    page.wait_for_url("**/*defender=5H+6H")
    page.reload()
    expect(page.locator("#defender-text")).to_have_value("5H 6H")
