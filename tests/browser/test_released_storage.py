"""What a release left in the browser opens whole. The pads and links have their own tests."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import store, verdict
from tests.browser.network import unreachable
from tests.browser.pad_actions import choose, expect_last_totals, expect_totals, push

# Each was copied from a browser that ran that release. Add a file, and never change one that is there.
FIXTURES = Path(__file__).parent / "fixtures"


def restore(page, release):
    saved = json.loads((FIXTURES / f"storage-{release}.json").read_text(encoding="utf-8"))
    if settled := saved.pop("gin-rummy.settled", None):
        page.add_init_script(
            f"location.host && sessionStorage.setItem('gin-rummy.settled', {json.dumps(json.dumps(settled))})"
        )
    for key, value in saved.items():
        store(page, key, value)


def test_the_rules_and_the_round_of_1_1_open_with_their_undo(page):
    restore(page, "1.1")
    page.goto("/#round")
    expect(page.locator("#open-rules")).to_have_text("Rules: Classic + 1")
    expect(verdict(page)).to_contain_text("18 pointsThe defender scores")
    expect(page.locator("#claim-verdict")).to_contain_text("undercut bonus is 10")
    push(page, "Undo")
    expect(verdict(page)).to_contain_text("18 pointsThe knocker scores")


@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_the_totals_an_edit_a_half_typed_round_and_a_settled_one_all_open(page, failing_requests, release):
    restore(page, release)
    with unreachable(page, "game"):
        page.goto("/#pad")
        expect_last_totals(page, 35, 0)
        push(page, "Save round")
    expect_totals(page, 40, 0)
    expect(page.locator("#pad-knocker")).to_have_value("4")
    page.fill("#pad-defender", "9")
    push(page, "Add round")
    expect_totals(page, 40, 5)
    choose(page, "seat", 0)
    push(page, "Add round")
    expect_totals(page, 40, 5 + 18)


def test_the_round_of_1_2_opens_with_its_declarations(page):
    restore(page, "1.2")
    page.goto("/#round")
    expect(verdict(page)).to_contain_text("18 pointsThe defender scores")
    expect(page.locator("#round-irregularities")).to_contain_text("The knocker declared 9 deadwood")


def test_a_version_3_hand_and_round_open_with_their_undo_and_redo(page):
    for screen, box, undone, redone in [("hand", "hand", "2C", "2C 3C 4C"), ("round", "knocker", "7H", "7H 8H 9H")]:
        store(page, f"gin-rummy.{screen}", (FIXTURES / f"{screen}-v3.json").read_text())
        page.goto("about:blank")
        page.goto(f"/#{screen}")
        push(page, "Redo")
        expect(page.locator(f"#{box}-text")).to_have_value(redone)
        push(page, "Undo")
        push(page, "Undo")
        expect(page.locator(f"#{box}-text")).to_have_value(undone)
