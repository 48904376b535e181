import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, notices, press, type_hands, verdict
from tests.browser.network import delayed
from tests.samples import KNOCKER, TWO_WAYS

# Links as released versions wrote them. Add a file, and never change one that is there.
FILES = sorted((Path(__file__).parent / "fixtures").glob("links*.json"))
LINKS = {link["name"]: link for file in FILES for link in json.loads(file.read_text(encoding="utf-8"))}
PLAIN = LINKS["version 1, cards alone"]["fragment"]
FULL = LINKS["version 2, every field"]["fragment"]


@pytest.mark.parametrize("name", LINKS)
def test_released_links_open_even_with_a_full_stop_after_them(page, name):
    link = LINKS[name]
    for ending in ("", ".", ")."):
        page.goto("/" + link["fragment"] + ending)
        expect(verdict(page)).to_contain_text(link["verdict"])
        expect(verdict(page)).to_be_in_viewport(ratio=1)
        expect(page.locator("#claim-verdict")).to_have_text(link["claim"])
        expect(page.locator("#round-irregularities h3")).to_have_count(link.get("irregularities", 0))
        press(page, "Clear")
        expect(verdict(page)).to_have_count(0)


def test_a_link_reproduces_the_ruling_and_leaves_the_readers_rules_alone(page):
    type_hands(page, **TWO_WAYS)
    choose_rules(page, "classic", undercut_bonus=15)
    page.get_by_label("Undercut: 18 points to the defender").check()
    page.get_by_label("They say it's").fill("13")
    expect(page.locator("#claim-verdict")).to_contain_text("undercut bonus is 10")
    link = page.get_by_label("Link to this ruling").input_value()
    expect(page).to_have_url(link)
    page.evaluate("localStorage.clear()")
    reader = page.context.new_page()
    reader.goto(link)
    expect(verdict(reader)).to_contain_text("18 pointsThe defender scores")
    expect(reader.locator("#claim-verdict")).to_contain_text("undercut bonus is 10")
    expect(reader.locator("#open-rules")).to_have_text("Rules: Classic + 1")
    expect(reader.get_by_text("(Classic; Undercut bonus: 15)")).to_be_in_viewport(ratio=1)
    reader.click("#open-rules")
    expect(reader.locator("#rules .notice")).to_contain_text("for this round alone")
    reader.keyboard.press("Escape")
    choose_rules(reader, "classic", undercut_bonus=20)
    expect(reader).to_have_url(re.compile("undercut_bonus=20"))
    reader.reload()
    expect(verdict(reader)).to_contain_text("23 points")
    reader.click("#to-hand")
    expect(reader.locator("#open-rules")).to_have_text("Rules: Standard")


def test_a_link_with_an_unknown_option_says_so_in_one_sentence(page, failing_requests):
    page.goto("/" + FULL.replace("&end", "&rule.jokers=2&end"))
    expect(notices(page)).to_have_text("The rules cannot be used: they have an option that this release does not know.")


def test_a_link_cut_short_anywhere_is_noticed(page):
    page.goto("/#round")
    refusals = page.evaluate(
        "cuts => import('./static/js/round/link.js').then(({ readLink }) => cuts.map(readLink))",
        [FULL[:length] for length in range(len("#round?"), FULL.index("&end") + len("&en") + 1)],
    )
    assert {str(refusal)[:23] for refusal in refusals} == {"This link was cut short"}


@pytest.mark.parametrize(
    ("fragment", "words"),
    [(FULL[: FULL.index("&preset")], "was cut short"), ("#round?v=99&cards=new", "newer version")],
    ids=["cut", "newer"],
)
def test_a_link_that_cannot_be_opened_is_reported_and_costs_no_entry(page, fragment, words):
    page.goto("/" + PLAIN)
    expect(verdict(page)).to_be_visible()
    with delayed(page):
        page.goto("/" + fragment)
        expect(notices(page)).to_contain_text(words)
        expect(notices(page)).to_be_in_viewport(ratio=1)
        expect(verdict(page)).to_have_count(0)
        assert page.url.endswith(fragment)
        press(page, "Undo")
    expect(verdict(page)).to_contain_text("18 points")


def test_a_version_1_link_with_cards_missing_opens_with_a_warning(page):
    page.goto("/" + PLAIN[:-7])
    expect(notices(page)).to_contain_text("may have been cut short")
    expect(page.locator("#round-grid .blue")).to_have_count(8)


def test_back_returns_to_the_earlier_link(page):
    page.goto("/" + PLAIN)
    expect(verdict(page)).to_contain_text("18 points")
    page.goto("/" + FULL)
    expect(verdict(page)).to_contain_text("36 points")
    page.go_back()
    expect(verdict(page)).to_contain_text("18 points")
    assert set(page.locator("#knocker-text").input_value().split()) == set(KNOCKER.split())
