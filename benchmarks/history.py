"""How long History takes in Chromium with 2,000 games of ten rounds, from a server and on the static site."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.report import program
from ginrummy_site.build import site_files
from ginrummy_site.packages import gather
from tests.browser.history_actions import club, game
from tests.browser.pad_actions import add_by_points, expect_totals, import_file, push
from tests.servers import serve
from tests.site.file_server import FileServer

GAMES, PATIENCE_MS = 2000, 120_000
_PAD = {"version": 3, "games": [game("tonight")], "stakes": {"per_point": "", "third_game_doubles": False}}


def measure() -> None:
    expect.set_options(timeout=PATIENCE_MS)
    with serve() as server:
        _visit("from a server", server.url)
    with TemporaryDirectory() as folder, FileServer(Path(folder), site_files(gather())) as host:
        _visit("on the static site", host.url)


def _visit(where: str, url: str) -> None:
    games = club(GAMES, ["North", "South", "East", "West"])
    exported = json.dumps(_PAD | {"waiting": [], "history": games})
    scores = (f"{each['date']},{101 + number % 40},{number % 90}" for number, each in enumerate(games))
    spreadsheet = "\n".join(["Date,North,South", *scores])
    steps: dict[str, Callable[[Page], None]] = {
        "importing them": lambda page: _import(page, exported),
        "the standings, the first time": _see_standings,
        "the standings, after a reload": lambda page: _see_standings(page, reload=True),
        "a round on the pad": _add_a_round,
        "reading a spreadsheet of as many more": lambda page: _paste(page, spreadsheet, f"Add {GAMES} games"),
        "adding those": _add_the_spreadsheet,
        "the same spreadsheet again": lambda page: _paste(page, spreadsheet, f"Add all {GAMES} anyway"),
    }
    print(f"  {where}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium-headless-shell"))
        page = browser.new_page(base_url=url, viewport={"width": 360, "height": 740})
        page.set_default_timeout(PATIENCE_MS)
        page.goto("#pad")
        expect_totals(page, 0, 0)
        for what, step in steps.items():
            started = time.perf_counter()
            step(page)
            print(f"    {what}: {time.perf_counter() - started:.1f} s", flush=True)


def _wait_for(page: Page, text: str) -> None:
    """It looks at every frame, where a locator would look less and less often."""
    page.wait_for_function("text => document.body.textContent.includes(text)", arg=text)


def _import(page: Page, exported: str) -> None:
    import_file(page, exported)
    _wait_for(page, "The file is on the pad.")


def _see_standings(page: Page, reload: bool = False) -> None:
    page.reload() if reload else page.goto("#history")
    page.wait_for_function("() => document.querySelector('#history-standings')")


def _add_a_round(page: Page) -> None:
    page.goto("#pad")
    add_by_points(page, 0, 46)
    expect_totals(page, 46, 0)


def _paste(page: Page, spreadsheet: str, offer: str) -> None:
    page.goto("#history")
    push(page, "Add a spreadsheet")
    page.locator("#history-text").evaluate(
        "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', { bubbles: true })); }", spreadsheet
    )
    _wait_for(page, offer)


def _add_the_spreadsheet(page: Page) -> None:
    push(page, f"Add {GAMES} games")
    _wait_for(page, "The spreadsheet is in the history.")
