import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, fault_beside, tap, verdict
from tests.samples import DEFENDER, KNOCKER


def test_tapping_ten_cards_gives_the_answer_and_an_eleventh_the_discards(page):
    page.goto("/")
    tap(page, KNOCKER)
    expect(verdict(page)).to_contain_text("8 deadwoodYou may knock")
    expect(page.locator(".felt figcaption")).to_have_text(["Set", "Run", "Unmatched: 8"])
    expect(page.locator(".panel:has-text('The opponent could lay off') .chip")).to_have_count(3)
    expect(page.locator(".panel:has-text('Cards that would help') li").first).to_contain_text("To 3")
    tap(page, "6H")
    expect(verdict(page)).to_contain_text("3 deadwood")
    expect(page.locator(".ranked li")).to_have_count(11)
    page.get_by_label("Just taken").select_option("5C")
    expect(verdict(page)).to_contain_text("6 deadwood")


def test_the_example_and_a_deal_each_take_one_tap(page):
    page.goto("/")
    page.get_by_role("button", name="Try an example").click()
    expect(verdict(page)).to_be_in_viewport()
    page.get_by_role("button", name="Deal me a hand").click()
    expect(page.get_by_label("Face-up card")).not_to_have_value("")
    expect(page.locator("#hand-answer")).to_contain_text("Taking")
    expect(page.locator("#hand-grid [aria-pressed=true]")).to_have_count(10)


def test_typed_cards_light_up_and_a_bad_one_is_named_beside_the_field(page):
    page.goto("/")
    page.fill("#hand-text", "seven of hearts, 8♥")
    expect(page.locator("#hand-grid [aria-pressed=true]")).to_have_count(2)
    page.fill("#hand-text", "7h 1h")
    expect(fault_beside(page, "#hand-text")).to_contain_text("AH or 10H")
    page.fill("#hand-text", KNOCKER.lower())
    expect(verdict(page)).to_contain_text("8 deadwood")
    expect(fault_beside(page, "#hand-text")).to_have_count(0)


def test_the_keyboard_alone_picks_cards(page):
    page.goto("/")
    page.focus("#hand-text")
    for key in ("Tab", "Space", "ArrowDown", "ArrowRight", "Enter", "End", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#hand-text")).to_have_value("AC 2D KD")
    expect(page.get_by_role("button", name="king of diamonds", pressed=True)).to_be_focused()


def test_rules_come_from_the_api_and_their_errors_show_beside_the_field(page, failing_requests):
    page.goto("/")
    page.fill("#hand-text", KNOCKER)
    choose_rules(page, "oklahoma")
    expect(fault_beside(page, "#hand-upcard")).to_contain_text("first upcard is needed")
    page.select_option("#hand-upcard", "4D")
    expect(verdict(page)).to_contain_text("You may not knockThe limit is 4.")
    page.click("#open-rules")
    expect(page.locator(".option")).to_have_count(len(page.request.get("/v1/rules").json()["options"]))
    page.fill("#rule-knock_limit", "99")
    page.get_by_role("button", name="Done").click()
    expect(fault_beside(page, "#rule-knock_limit")).to_contain_text("from 0 to 25")
    page.fill("#rule-knock_limit", "3")
    page.get_by_role("button", name="Done").click()
    expect(verdict(page)).to_contain_text("The limit is 3.")
    expect(page.locator("#open-rules")).to_have_text("Rules: Oklahoma + 1")


def test_a_slow_reply_never_overwrites_a_newer_one(page):
    held = []
    page.route("**/v1/analyze", lambda route: route.continue_() if held else held.append(route))
    page.goto("/")
    with page.expect_request("**/v1/analyze"):
        page.fill("#hand-text", KNOCKER)
    page.fill("#hand-text", DEFENDER)
    expect(verdict(page)).to_contain_text("47 deadwood")
    with page.expect_event("requestfinished", lambda request: request.url.endswith("/v1/analyze")):
        held[0].continue_()
    page.evaluate("fetch('healthz').then(() => {})")  # One more round trip, for the page to act on that reply.
    expect(verdict(page)).to_contain_text("47 deadwood")


@pytest.mark.parametrize("view", ["hand", "round"])
def test_a_phone_needs_no_sideways_scrolling_and_cards_are_large(page, view):
    page.goto(f"/#{view}")
    page.click(f"#{view}-example")
    expect(verdict(page)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    box = page.locator(f"#{view}-grid button").first.bounding_box()
    assert min(box["width"], box["height"]) >= 44


def test_the_api_reference_works_with_no_outside_host(page):
    page.goto("/docs")
    page.locator("#operations-default-score button").first.click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"points": 18')


def test_a_tap_does_not_wipe_text_that_could_not_be_read(page):
    page.goto("/")
    page.fill("#hand-text", "7h 8h 2x")
    expect(fault_beside(page, "#hand-text")).to_contain_text("2x")
    tap(page, "2C")
    expect(page.locator("#hand-text")).to_have_value("7h 8h 2x 2C")
