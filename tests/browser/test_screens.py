"""What holds for every screen."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.actions import press
from tests.browser.history_actions import final, game
from tests.browser.network import settle
from tests.browser.pad_actions import add_by_count, open_pad, push
from tests.browser.play_actions import QUICK_KNOCK, card, choose, move_button, moves, sit_down


def hand(page):
    press(page, "Try an example")
    expect(page.locator("#hand-advice")).to_be_visible()
    choose(page.locator(".costs button").first)
    yield
    choose(page.get_by_role("button", name="I took"))
    expect(page.locator("#hand-held")).to_be_visible()
    yield
    page.click("#open-rules")
    yield


def round_(page):
    press(page, "Try an example")
    expect(page.locator(".claim")).to_be_visible()
    yield
    page.get_by_text("A wrong layoff, meld or count?").click()
    page.fill("#defender-layoffs", "9s")
    expect(page.locator("#round-irregularities")).to_be_visible()
    yield
    page.fill("#knocker-text", "7h 7h")
    yield


def pad(page):
    add_by_count(page, 0, 26, 8)
    expect(page.locator("#pad-objection")).to_be_visible()
    yield
    page.set_input_files("#pad-file", Path(__file__).parent / "fixtures/pad-v2.json")
    expect(page.locator(".pad-payments")).to_be_visible()
    page.set_input_files("#pad-file", Path(__file__).parent / "fixtures/pad-v1.json")
    expect(page.locator("#pad-asking")).to_be_visible()
    yield


def history(page):
    page.set_input_files("#pad-file", Path(__file__).parent / "fixtures/pad-file-v3.json")
    expect(page.locator(".history-charts")).to_be_visible()
    push(page, "Add a spreadsheet")
    page.fill("#history-text", "Our games\nNorth,South\n110,40")
    expect(page.locator("#history-reading table")).to_be_visible()
    yield
    push(page, "Add a final score")
    page.get_by_text("This game", exact=True).press("Enter")
    yield


def play(page):
    yield  # The start.
    sit_down(page, QUICK_KNOCK, moves("non_dealer take"), preset="oklahoma", target=100)  # It reloads by itself.
    press(page, "Hint")
    expect(page.locator(".tip")).to_contain_text("Hint:")
    yield
    choose(card(page, "9H"))  # The hint may have raised a card that cannot knock.
    choose(move_button(page, "Knock"))
    expect(page.locator(".chart")).to_be_visible()
    yield


# Each takes its screen through its main states.
TOURS = {"hand": hand, "round": round_, "pad": pad, "history": history, "play": play}


# The width, the height and the size of text. The last is where the tour goes on from.
PHONES = {"on its side": (740, 304, "100%"), "large text": (360, 740, "200%"), "upright": (360, 740, "100%")}


def overflow(page, width, height, text_size):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    return page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth")


def serious_findings(page):
    violations = Axe().run(page).response["violations"]
    serious = [found for found in violations if found["impact"] in ("serious", "critical")]
    return [(found["id"], node["target"], node["failureSummary"]) for found in serious for node in found["nodes"]]


@pytest.mark.parametrize("screen", TOURS)
def test_a_screen_fits_a_phone_and_axe_finds_nothing_serious_in_light_or_dark(page, screen):
    page.goto(f"/#{screen}")
    for _ in TOURS[screen](page):
        settle(page)
        assert {phone: overflow(page, *PHONES[phone]) for phone in PHONES} == dict.fromkeys(PHONES, 0)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert serious_findings(page) == []


def test_the_cards_of_the_deck_are_large_enough_to_tap(page):
    page.goto("/")
    box = page.locator("#hand-grid button").first.bounding_box()
    assert min(box["width"], box["height"]) >= 44


def test_the_api_reference_works_with_no_outside_host(page):
    page.goto("/docs")
    page.locator("[id^=operations-][id$=-score] button").first.click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"points": 18')


ON_TWO_LINES = """names => names.filter(name => {
  const text = new Range();
  text.selectNodeContents(name);
  return name.checkVisibility() && text.getClientRects().length > 1;
}).map(name => name.parentElement.outerHTML)"""


@pytest.mark.parametrize("preset", ["standard", "hollywood"])
@pytest.mark.parametrize("players", [2, 3])
def test_no_name_on_the_pad_breaks_in_the_middle(page, preset, players):
    names = ["Maximiliana", "Bartholomew", "Christopher"][:players]
    wins = [
        {"id": str(seat), "winner_seat": seat, "opponent_seat": 1 - seat, "outcome": "knock", "final_points": points}
        for seat, points in enumerate([60, 110])
    ]
    played = game(1, names, rules={"preset": preset}, rounds=wins)
    open_pad(page, {"version": 3, "games": [played], "stakes": {"per_point": "", "third_game_doubles": False}})
    expect(page.locator(".pad-payments")).to_be_visible()
    for width in (320, 360):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.locator("bdi").evaluate_all(ON_TWO_LINES) == []


@pytest.mark.parametrize("names", [["Margaret", "Jonathan"], ["Bartholomew", "Christopherson"]])
def test_the_tally_shows_its_last_column_beside_any_names(page, names):
    played = final(1, "2026-01-01", 110, 3, players=names)
    open_pad(page, {"version": 3, "games": [played], "stakes": {"per_point": "0.05", "third_game_doubles": False}})
    for width in (320, 360):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.locator("#pad-tally .pad-scroll").evaluate("box => box.scrollWidth - box.clientWidth") == 0
