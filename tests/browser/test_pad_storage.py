"""Saved pads of every version."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import notices, start_with_rules
from tests.browser.history_actions import end_evening, final, open_history, refuse_to_store
from tests.browser.pad_actions import (
    KEY,
    OLD_KEY,
    VERSION_1,
    VERSION_2,
    add_by_count,
    add_by_points,
    another_tab,
    choose,
    downloaded,
    expect_totals,
    import_file,
    open_pad,
    push,
    saved_games,
    stored,
)


def test_a_version_1_pad_migrates_whole_and_its_text_is_kept(page):
    open_pad(page, VERSION_1, OLD_KEY)
    expect(page.locator(".player .name")).to_have_text(["North", "South"])
    expect(page.locator("#open-rules")).to_have_text("Rules: Oklahoma + 1")
    expect(page.locator(".sheet tbody small")).to_have_text(["Knock", "Big gin", "Undercut", "Knock", "", ""])
    expect_totals(page, 36 + 9, 43 + 28)
    expect(page.locator(".player").first).to_contain_text("Deals next")

    push(page, "New game")
    game, old = saved_games(page)[0], json.loads(VERSION_1)
    for round_ in game["rounds"]:
        del round_["id"]
    assert {"version": 1} | {name: game[name] for name in old.keys() - {"version"}} == old
    assert stored(page, OLD_KEY) == VERSION_1

    # A tab that still has the older page open goes on writing version 1.
    later = VERSION_1.replace('"final_points": 9', '"final_points": 19')
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [OLD_KEY, later])
    page.reload()
    push(page, "Import that copy")
    choose(page, "keep-0", "theirs")
    push(page, "Merge them")
    expect(page.get_by_text("An older version")).to_have_count(0)
    page.get_by_role("button", name="Game 1").press("Enter")
    expect_totals(page, 36 + 19, 43 + 28)


def test_a_version_2_pad_opens_whole(page):
    open_pad(page, VERSION_2)
    expect(page.locator(".player .name")).to_have_text(["North & South", "They"])
    expect_totals(page, 18 - 7, 0)
    expect(page.locator(".pad-games small")).to_have_text(
        ["North 55 · 0 · 70, South 10 · 60 · 0", "North 20, South 0, East 60", "North & South 11, They 0"]
    )
    # South loses 45 - 60 + 2 × 70 at Hollywood, and 20 + 60 among three.
    expect(page.locator(".pad-payments li")).to_have_text(["South pays North 5.25", "South pays East 5.00"])
    expect(page.locator("#pad-evening .working li")).to_contain_text(
        [
            "Series 1, game 3: North won, with a margin of 70, which pays double. South lost 140 to North.",
            "Game 2: East won, with a margin of 40. South lost 20 to North.",
        ]
    )
    push(page, "Undo the change of stake")
    expect(page.locator("#pad-stake")).to_have_value("")


@pytest.mark.parametrize(
    ("key", "text"),
    [
        pytest.param(OLD_KEY, '{"version": 1, "players": ["No', id="version 1 cut short"),
        pytest.param(OLD_KEY, VERSION_1.replace('"rounds": [', '"rounds": [7,'), id="version 1 with a bad round"),
        pytest.param(KEY, VERSION_2.replace('"winner_seat": 3', '"winner_seat": 4'), id="version 2 with a bad seat"),
        pytest.param(KEY, VERSION_2.replace('"version": 2', '"version": 99'), id="newer"),
    ],
)
def test_a_pad_that_cannot_be_read_is_reported_and_kept(page, key, text):
    start_with_rules(page)
    open_pad(page, text, key)
    add_by_count(page, 0, 0, 15)
    page.reload()
    expect_totals(page, 40, 0)
    expect(page.get_by_text("kept as it is")).to_be_in_viewport()
    assert stored(page, key) == text
    assert downloaded(page, "Save a copy") == text


def test_the_first_round_asks_for_persistent_storage(page):
    page.add_init_script("navigator.storage.persist = async () => true")
    open_pad(page)
    expect(page.get_by_text("after seven days")).to_be_visible()
    add_by_count(page, 0, 0, 15)
    expect(page.get_by_text("agreed not to clear it")).to_be_visible()


def test_the_app_on_an_iphones_home_screen_says_how_to_bring_the_pad_along(page):
    page.add_init_script("navigator.standalone = true")
    open_pad(page)
    expect(page.locator("#pad-installed")).to_contain_text("export a file in Safari, then import it")
    add_by_count(page, 0, 0, 15)
    expect(page.locator("#pad-installed")).to_have_count(0)


def test_a_browser_that_will_not_save_is_reported_and_the_pad_still_works(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    open_pad(page)
    add_by_count(page, 0, 0, 15)
    add_by_count(page, 1, 2, 9)
    expect_totals(page, 40, 7)
    expect(page.locator("#pad-unsaved")).to_be_in_viewport()
    assert len(json.loads(downloaded(page, "Export a file"))["games"][0]["rounds"]) == 2


def test_a_pad_that_an_older_page_starts_beside_this_one_is_offered_and_hides_nothing(page):
    open_pad(page)
    add_by_count(page, 0, 0, 15)
    expect_totals(page, 40, 0)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"{KEY}.2", VERSION_2])
    page.reload()
    expect_totals(page, 40, 0)
    push(page, "Import that copy")
    push(page, "Add 3 games")
    assert len(saved_games(page)) == 4


@pytest.mark.parametrize("saved_before", [0, 10])
def test_rounds_that_could_not_be_saved_outlast_another_tabs_save(page, saved_before):
    open_history(page, [final(1, "2025-01-01", 110, 40)])
    page.goto("/#pad")
    if saved_before:
        add_by_points(page, 0, saved_before)
    refuse_to_store(page, KEY)
    add_by_points(page, 0, 20)
    add_by_points(page, 1, 7)
    expect(page.locator("#pad-unsaved")).to_be_visible()
    other = another_tab(page)
    other.goto("/#history")
    other.get_by_role("button", name="Won by North").press("Enter")
    push(other, "Delete this game")
    expect(page.get_by_role("button", name="Undo round")).to_be_visible()
    page.goto("/#history")
    expect(page.get_by_text("No games yet")).to_be_visible()
    page.goto("/#pad")
    expect_totals(page, saved_before + 20, 7)


def test_rounds_on_an_imported_pad_that_could_not_be_saved_are_saved_once_there_is_room(page):
    filed = final(1, "2025-01-01", 110, 40)
    open_history(page, [filed, final(2, "2025-01-02", 3, 120)])
    page.goto("/#pad")
    refuse_to_store(page, KEY)
    import_file(
        page, json.dumps({"version": 3, "games": [filed], "stakes": {"per_point": "", "third_game_doubles": False}})
    )
    add_by_points(page, 0, 33)
    other = another_tab(page)
    other.goto("/#history")
    other.get_by_role("button", name="Won by South").press("Enter")
    push(other, "Delete this game")
    page.wait_for_function("key => localStorage.getItem(key)", arg=KEY)
    expect_totals(page, 33, 0)
    page.evaluate("() => { allowStoring(); dispatchEvent(new Event('focus')); }")
    page.reload()
    expect_totals(page, 33, 0)


def test_an_evening_that_could_not_be_saved_is_not_said_to_be_filed(page):
    open_pad(page)
    refuse_to_store(page, KEY)
    add_by_points(page, 0, 110)
    assert len(json.loads(end_evening(page))["games"][0]["rounds"]) == 1
    expect(notices(page)).to_contain_text("no room")
    expect_totals(page, 110, 0)
