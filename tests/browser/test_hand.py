import pytest
from playwright.sync_api import expect

from tests.browser.actions import double_tap, fault_beside, notices, press, start_with_rules, store, tap, verdict
from tests.browser.network import delayed, settle, unreachable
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
    tap(page, "AC")
    expect(notices(page).last).to_contain_text("The hand is full")


def test_typed_cards_light_up_and_a_typo_outlives_a_tap_and_a_reload(page):
    page.goto("/")
    expect(page.locator("#hand-text")).to_have_attribute("autocorrect", "off")
    page.fill("#hand-text", "seven of hearts, 8♥")
    expect(page.locator("#hand-grid [aria-pressed=true]")).to_have_count(2)
    page.fill("#hand-text", "7h 8h 1h")
    expect(fault_beside(page, "#hand-text")).to_contain_text("AH or 10H")
    tap(page, "2C 8H")
    expect(page.locator("#hand-text")).to_have_value("7h 1h 2C")
    with delayed(page):
        page.reload()
        expect(page.locator("#hand-text")).to_have_value("7h 1h 2C")
    expect(fault_beside(page, "#hand-text")).to_contain_text("AH or 10H")


def test_tapping_a_repeated_card_takes_one_out_though_the_text_is_not_yet_read(page):
    page.goto("/")
    with delayed(page, "cards") as held:
        page.fill("#hand-text", "seven of hearts, 7♥, 8♥")
        tap(page, "7H 2C")
        held.wait(2)
    expect(page.locator("#hand-text")).to_have_value("2C 7H 8H")
    page.fill("#hand-text", "7h 7h")
    expect(fault_beside(page, "#hand-text")).to_contain_text("twice")


def test_the_keyboard_alone_picks_cards_and_a_reply_leaves_the_caret_alone(page):
    page.goto("/")
    page.focus("#hand-text")
    for key in ("Tab", "Tab", "Space", "ArrowDown", "ArrowRight", "Enter", "End", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#hand-text")).to_have_value("AC 2D KD")
    expect(page.get_by_role("button", name="king of diamonds", pressed=True)).to_be_focused()
    page.focus("#hand-text")
    page.keyboard.press("Home")
    page.keyboard.type("9")
    expect(fault_beside(page, "#hand-text")).to_be_visible()
    page.keyboard.type("s ")
    expect(page.locator("#hand-text")).to_have_value("9s AC 2D KD")


def test_an_old_answer_is_marked_as_old_and_a_slow_one_never_overwrites_a_newer(page):
    page.goto("/")
    page.fill("#hand-text", DEFENDER)
    expect(verdict(page)).to_contain_text("47 deadwood")
    with delayed(page, "analyze") as held:
        page.fill("#hand-text", KNOCKER)
        held.wait()
        expect(page.locator(".stale [inert] .verdict")).to_contain_text("47 deadwood")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.locator("#notices")).to_have_text("Working it out…Show")
        page.fill("#hand-text", KNOCKER.replace("5C", "3C"))
        held.wait(2)
        held.release(1)
        held.release(0)
        expect(verdict(page)).to_contain_text("6 deadwood")
    expect(page.locator(".stale")).to_have_count(0)


def test_clear_and_the_example_can_be_undone_even_after_a_reload(page):
    page.goto("/")
    with delayed(page):
        page.fill("#hand-text", "7h 8h 2x")
        double_tap(page, page.get_by_role("button", name="Try an example"))
        press(page, "Clear")
        page.reload()
        expect(page.locator("#hand-text")).to_have_value("")
        press(page, "Undo")
        expect(page.locator("#hand-grid [aria-pressed=true]")).to_have_count(10)
        press(page, "Undo")
        expect(page.locator("#hand-text")).to_have_value("7h 8h 2x")
        page.get_by_role("button", name="Redo").press("Enter")
        expect(page.locator("#hand-grid [aria-pressed=true]")).to_have_count(10)


def test_a_slow_deal_does_not_replace_cards_picked_meanwhile(page):
    start_with_rules(page, upcard_offer=True)
    page.goto("/")
    with delayed(page, "deal") as held:
        press(page, "Deal me a hand")
        tap(page, "2C")
        held.wait()
    expect(page.get_by_role("button", name="Deal me a hand")).to_be_visible()
    expect(page.locator("#hand-text")).to_have_value("2C")
    press(page, "Deal me a hand")
    expect(page.locator("#hand-advice")).to_be_in_viewport()
    expect(page.locator("#hand-answer")).to_contain_text("Pass")


def test_oklahoma_with_no_upcard_says_so_on_the_screen(page, failing_requests):
    page.set_viewport_size({"width": 360, "height": 560})
    start_with_rules(page, preset="oklahoma")
    page.goto("/")
    with delayed(page, "analyze"):
        tap(page, KNOCKER)
        page.get_by_label("Face-up card").scroll_into_view_if_needed()
    expect(notices(page)).to_contain_text("first upcard is needed")
    expect(notices(page)).to_be_in_viewport(ratio=1)
    press(page, "Show")
    expect(page.get_by_label("First upcard", exact=True)).to_be_focused()
    page.select_option("#hand-upcard", "4D")
    expect(verdict(page)).to_contain_text("You may not knockThe limit is 4.")


def test_an_unreachable_server_is_reported_and_the_answer_comes_by_itself(page, failing_requests):
    with unreachable(page):
        page.goto("/")
        page.fill("#hand-text", KNOCKER)
        expect(notices(page)).to_contain_text("cannot be reached")
        expect(notices(page)).to_be_in_viewport(ratio=1)
    expect(notices(page)).to_contain_text("You may knock: 8 deadwood")


def test_a_notice_covers_no_card(page):
    page.goto("/")
    page.fill("#hand-text", KNOCKER)
    settle(page)
    screen, strip = page.locator("main").bounding_box(), notices(page).bounding_box()
    assert screen["y"] + screen["height"] <= strip["y"]
    expect(page.locator("[data-card=KS]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "text", ["{", '{"version": 1, "entry": {"text": 7, "marks": [null]}}'], ids=["cut", "wrong types"]
)
def test_a_damaged_entry_in_storage_leaves_a_working_screen(page, text):
    store(page, "gin-rummy.hand", text)
    page.goto("/")
    tap(page, "2C")
    page.get_by_label("Pile", exact=True).check()
    tap(page, "3C")
    expect(page.locator("#hand-grid [data-badge]")).to_have_count(2)
