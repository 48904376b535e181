"""The game against the computer outlives reloads, slow replies, double taps and a second tab."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import double_tap, notices, press, store
from tests.browser.network import delayed, settle, unreachable
from tests.browser.play_actions import (
    KEY,
    PLAIN,
    card,
    choose,
    hand,
    knock_at_once,
    move_button,
    moves,
    named,
    rounds,
    saved,
    sit_down,
    talk,
    your_moves,
)

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = (FIXTURES / "play-v1.json").read_text()
VERSION_2 = (FIXTURES / "play-v2.json").read_text()


@pytest.mark.parametrize("text", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_a_released_game_opens_whole_with_its_earlier_rounds(page, text):
    store(page, KEY, text)
    page.goto("/#play")
    expect(page.locator(".scoreboard")).to_contain_text("Round 3Game to 300You 116 Expert 84")
    expect(page.locator("#open-rules")).to_have_text("This game: Oklahoma + 1")
    expect(talk(page)).to_contain_text("The computer took K♠︎ and discarded Q♥︎.")
    page.click("#play-score")
    expect(page.locator(".sheet tbody tr").last.locator("td")).to_have_text(["116", "84"])
    choose(page.get_by_role("button", name="Review round 2"))
    expect(page.locator("#play-verdict")).to_contain_text("84 pointsThe computer's knock wins")
    expect(page.locator("#play-review")).to_contain_text("over before you had a move")
    choose(named(page, "Back"))
    choose(page.get_by_role("button", name="Review round 1"))
    expect(page.locator(".chart")).to_contain_text("Result: +116")
    page.click("#to-play")
    expect(hand(page)).to_have_count(10)


def test_the_text_of_a_version_1_game_outlives_its_moves_and_the_next_game(page):
    store(page, KEY, VERSION_1)
    page.goto("/#play")
    choose(move_button(page, "Draw"))
    assert your_moves(page) == ["take", "discard KS", "draw"]
    page.goto("/#play/new")
    choose(named(page, "End that game and deal"))
    assert (len(rounds(page)), saved(page)["version"], saved(page)["migrated"]) == (1, 2, VERSION_1)


def test_a_version_1_game_that_was_saved_between_a_knock_and_the_next_deal_is_scored(page):
    game = json.loads(VERSION_1)
    store(page, KEY, game | {"rounds": [game["rounds"][0] | {"result": None}]})
    page.goto("/#play")
    expect(page.locator(".onward")).to_contain_text("You 116 · Computer 0")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (VERSION_1[:200], "is damaged"),
        ('{"version": 1, "rounds": [7]}', "is damaged"),
        ('{"version": 2}', "is damaged"),
        ('{"version": 3}', "newer"),
    ],
    ids=["cut short", "misshapen", "empty", "newer"],
)
def test_a_game_that_cannot_be_read_is_reported_and_set_aside_by_a_new_one(page, text, why):
    store(page, KEY, text)
    page.goto("/#play")
    expect(page.get_by_role("alert")).to_contain_text(why)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert download.value.path().read_text() == page.evaluate("key => localStorage[key]", KEY) == text
    press(page, "Deal")
    expect(page.locator("h2")).to_have_text("Round 1")
    assert page.evaluate("key => localStorage[key + '.unread.1']", KEY) == text


def test_a_game_that_the_server_refuses_says_why_and_asks_before_it_is_replaced(page, failing_requests):
    store(page, KEY, json.loads(VERSION_1) | {"rules": {"knock_limit": 99}})
    page.goto("/#play")
    expect(notices(page)).to_contain_text("The rules cannot be used")
    notices(page).get_by_role("button", name="New game").click()
    assert len(saved(page)["rounds"]) == 3
    choose(named(page, "End that game and deal"))
    expect(page.locator("h2")).to_have_text("Round 1")


def test_an_illegal_saved_move_is_reported_and_play_goes_on_from_before_it(page, failing_requests):
    sit_down(page, PLAIN, moves("non_dealer draw", "non_dealer discard AC"))
    expect(notices(page)).to_contain_text("A move was not allowed")
    expect(hand(page)).to_have_count(11)
    assert your_moves(page) == ["draw"]


def test_taps_on_a_slow_connection_make_one_move_and_a_reload_keeps_it(page):
    sit_down(page, PLAIN, knock_limit=0)
    with delayed(page, "play/game") as held:
        double_tap(page, page.locator("#play-stock"))
        held.wait()
        page.locator("#play-pile").click(force=True)
        expect(talk(page)).to_contain_text("Drawing…")
        held.release()
        card(page, "KS").click()
        double_tap(page, move_button(page, "Discard"))
        held.wait()
        expect(page.locator("#play-pile")).to_have_accessible_name("Pile: king of spades")
        card(page, "JH").dblclick(force=True)
        page.reload()
    expect(talk(page)).to_contain_text("and discarded")
    assert your_moves(page) == ["draw", "discard KS"]
    assert len(rounds(page)[0]["moves"]) == 4


def test_a_move_made_while_the_server_is_away_is_sent_when_it_is_back(page, failing_requests):
    sit_down(page, PLAIN)
    with unreachable(page, "play/game"):
        page.click("#play-stock")
        expect(notices(page)).to_contain_text("The server cannot be reached.")
        expect(named(page, "Hint")).to_be_in_viewport(ratio=1)
    expect(card(page, "4D")).to_be_visible()
    expect(notices(page)).to_have_count(0)


def test_a_hint_that_comes_after_the_move_is_not_shown(page):
    sit_down(page, PLAIN)
    with delayed(page, "advice") as held:
        press(page, "Hint")
        held.wait()
        page.click("#play-stock")
        expect(hand(page)).to_have_count(11)
        held.release()
    expect(talk(page)).to_have_text("You drew 4♦︎.Pick a card to discard.")
    expect(page.locator(".hinted")).to_have_count(0)


def test_the_next_round_does_not_wait_for_the_review_and_is_dealt_once(page):
    with delayed(page, "review"):
        knock_at_once(page)
        double_tap(page, named(page, "Next round"))
        expect(page.locator("h2")).to_have_text("Round 2")
    assert len(rounds(page)) == 2
    assert your_moves(page) == []


def test_two_tabs_play_one_game_and_a_late_reply_undoes_nothing(page):
    sit_down(page, PLAIN, knock_limit=0)
    with delayed(page, "play/game") as held:
        page.click("#play-stock")
        held.wait()
        other = page.context.new_page()
        other.goto("/#play")
        card(other, "KS").dblclick()
        expect(talk(other)).to_contain_text("or draw from the stock")
        held.release()
    expect(talk(page)).to_have_text(talk(other).text_content())
    settle(page)
    assert your_moves(page) == ["draw", "discard KS"]


def test_a_tab_that_has_missed_a_deal_cannot_deal_over_it(page):
    knock_at_once(page)
    expect(named(page, "Next round")).to_be_visible()
    # A page hears nothing of its own writes, so this is a change that the screen has not caught up with.
    tap_after_write = """([key, text]) => {
        localStorage.setItem(key, text);
        document.querySelector(".onward .primary").click();
    }"""
    page.evaluate(tap_after_write, [KEY, VERSION_1])
    expect(page.locator("h2")).to_have_text("Round 3")
    assert [one["seed"] for one in rounds(page)] == [one["seed"] for one in json.loads(VERSION_1)["rounds"]]


def test_a_browser_that_saves_nothing_still_plays_and_says_so(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError') }")
    page.goto("/#play")
    press(page, "Deal")
    expect(page.locator("h2")).to_have_text("Round 1")
    expect(page.locator(".your-turn, #play-verdict")).to_be_visible()
    expect(notices(page)).to_contain_text("not saving the game")
