"""What a player does on the score pad."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.actions import store

KEY, OLD_KEY = "gin-rummy.evening", "gin-rummy.pad"
# Pads as each version saved them. Never change these files.
VERSION_1 = (Path(__file__).parent / "fixtures/pad-v1.json").read_text(encoding="utf-8")
VERSION_2 = (Path(__file__).parent / "fixtures/pad-v2.json").read_text(encoding="utf-8")


def open_pad(page, text=None, key=KEY):
    if text is not None:
        store(page, key, text)
    page.goto("/#pad")


def another_tab(page):
    other = page.context.new_page()
    other.goto("/#pad")
    return other


def stored(page, key=KEY):
    return page.evaluate("key => localStorage.getItem(key)", key)


def saved_games(page):
    return json.loads(stored(page))["games"]


def push(page, name):
    """By the keyboard: a test is quicker than a finger, and its next click could pass for half of a double tap."""
    button = page.get_by_role("button", name=name, exact=True)
    expect(button).to_be_enabled()
    button.press("Enter")


def choose(page, field, value):
    page.locator(f"[name=pad-{field}][value='{value}']").press("Space")


def rows(page):
    return page.locator(".sheet tbody tr")


def edit_round(page, number):
    page.locator(".sheet tbody button").nth(number - 1).press("Enter")


def fill_count(page, seat, knocker, defender, table=""):
    choose(page, f"form{table}", "count")
    choose(page, f"seat{table}", seat)
    page.fill(f"#pad-knocker{table}", str(knocker))
    page.fill(f"#pad-defender{table}", str(defender))


def fill_points(page, seat, points, table=""):
    choose(page, f"form{table}", "points")
    choose(page, f"seat{table}", seat)
    page.fill(f"#pad-points{table}", str(points))


def add_by_count(page, seat, knocker, defender):
    fill_count(page, seat, knocker, defender)
    push(page, "Add round")


def add_by_points(page, seat, points):
    fill_points(page, seat, points)
    push(page, "Add round")


def expect_totals(page, *totals):
    """Those of the pad as it stands, and not the last ones."""
    expect(page.locator(".board:not(.old) strong")).to_have_text([str(total) for total in totals])


def expect_last_totals(page, *totals):
    expect(page.locator(".board.old strong")).to_have_text([str(total) for total in totals])
    expect(page.locator(".board .news")).to_contain_text("Last totals")


def payments(page):
    return page.locator("#pad-tally:not(.old) .pad-payments li")


def import_file(page, text):
    with page.expect_file_chooser() as chooser:
        push(page, "Import a file")
    chooser.value.set_files({"name": "pad.json", "mimeType": "application/json", "buffer": text.encode()})


def downloaded(page, button):
    with page.expect_download() as download:
        push(page, button)
    return download.value.path().read_bytes().decode()
