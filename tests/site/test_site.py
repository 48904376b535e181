"""The site as a player meets it: loading, with no network, after a cut download, and when a new release comes."""

import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from ginrummy_site.build import site_files
from tests.browser.actions import notices, press, store, verdict
from tests.browser.network import update_worker
from tests.browser.pad_actions import add_by_count, expect_totals, push, rows
from tests.browser.play_actions import KEY, LOSING, PLAIN, card, choose, hand, move_button
from tests.samples import DEFENDER, KNOCKER, ROOT
from tests.site.conftest import SLOWEST_START_MS

KEPT = "now works with no network"
RECORD = {
    "players": ["You", "Computer"],
    "first_dealer_name": "Computer",
    "computer": {"name": "Computer", "level": "expert"},
    "rounds": [{"seed": PLAIN, "moves": []}],
}
SAVED_GAME = {"version": 2, "rules": {}, "record": RECORD}
KEPT_FILES = """async () => {
    const kept = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
    return kept.flat().map(request => request.url);
}"""


def wait_for_notice(page, text):
    notice = notices(page).filter(has_text=text).first
    notice.wait_for()
    return notice


def enter_a_round(page):
    page.click("#to-round")
    page.fill("#knocker-text", KNOCKER)
    page.fill("#defender-text", DEFENDER)


def expect_the_ruling(page):
    expect(verdict(page)).to_contain_text("26 − 8 = 18", timeout=SLOWEST_START_MS)


def ask_for_advice(page):
    page.click("#to-hand")
    page.fill("#hand-text", f"{KNOCKER} QD")


def expect_the_advice(page):
    expect(page.locator("#hand-advice h3")).to_contain_text("Knock", timeout=SLOWEST_START_MS)


def play_a_turn(page):
    """Draws and discards, and the computer answers. The deal is seeded, so that the computer cannot knock first."""
    page.click("#to-play")
    choose(move_button(page, "Draw"))
    expect(hand(page)).to_have_count(11)
    choose(card(page, "KS"))
    choose(move_button(page, "Discard"))
    expect(card(page, "KS")).to_have_count(0)
    choose(move_button(page, "Draw"))
    expect(hand(page)).to_have_count(11)


def test_once_loaded_it_does_everything_with_the_server_gone(page, host):
    store(page, KEY, SAVED_GAME)
    page.goto("./")
    wait_for_notice(page, KEPT)
    assert [host.times_requested(name) for name in (".wasm", "stdlib", "numpy")] == [1, 1, 1]
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    enter_a_round(page)
    expect_the_ruling(page)
    page.click("#to-pad")
    add_by_count(page, 0, 0, 15)
    expect_totals(page, 40, 0)
    ask_for_advice(page)
    expect_the_advice(page)
    play_a_turn(page)

    page.goto("index.html?from=home#round")
    expect(page.locator("#knocker-text")).to_have_value(KNOCKER)


def test_the_screens_work_during_the_download_and_a_cut_one_can_be_tried_again(page, host):
    host.held = host.cut = "stdlib"
    page.goto("./")
    page.wait_for_function("() => document.querySelector('#notices progress')?.value > 0.5")
    page.click("#open-rules")
    expect(page.get_by_label("Preset")).to_contain_text("Oklahoma")
    press(page, "Done")
    enter_a_round(page)

    host.release()
    failure = wait_for_notice(page, "The engine could not be downloaded")
    expect(notices(page)).to_have_count(1)
    host.cut = None
    failure.get_by_role("button", name="Try again").click()
    wait_for_notice(page, "Starting the engine")
    expect_the_ruling(page)
    assert [host.times_requested(name) for name in (".wasm", "stdlib")] == [1, 2]


def test_the_pad_takes_rounds_while_the_engine_cannot_be_downloaded_and_totals_them_later(page, host):
    host.cut = ".wasm"
    page.goto("./#pad")
    failure = wait_for_notice(page, "The engine could not be downloaded")
    add_by_count(page, 0, 0, 15)
    expect(rows(page)).to_have_count(1)
    add_by_count(page, 1, 2, 9)
    expect(rows(page)).to_have_count(2)
    for screen in ("hand", "round", "play", "pad"):
        page.click(f"#to-{screen}")
        expect(page.locator(f"#{screen}-view")).to_be_visible()

    host.cut = None
    failure.get_by_role("button", name="Try again").click()
    wait_for_notice(page, KEPT)
    expect_totals(page, 40, 7)


@pytest.mark.parametrize("folders", ["refused", "listed", "only"])
def test_the_site_is_kept_whatever_the_host_does_with_folders(page, host, folders):
    host.folders = folders
    page.goto("index.html")
    expect(wait_for_notice(page, re.compile(f"{KEPT}|could not keep"))).to_contain_text(KEPT)
    app = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    for icon in (app["startUrl"], *(shortcut["url"] for shortcut in app["shortcuts"])):
        assert "<title>Gin Rummy</title>" in page.request.get(icon).text()
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    for address in ("./", "index.html"):
        page.goto(address)
        expect(page.locator("#hand-view")).to_be_visible()
    enter_a_round(page)
    expect_the_ruling(page)


def test_a_game_that_the_computer_ends_is_reviewed_and_summed_up(page):
    store(page, KEY, LOSING)
    page.goto("./#play")
    assert page.evaluate("matchMedia('(prefers-reduced-motion: no-preference)').matches")
    card(page, "JD").dblclick()
    expect(page.locator("#play-over")).to_contain_text("The computer wins", timeout=SLOWEST_START_MS)
    expect(page.get_by_text("Luck against error")).to_be_visible(timeout=SLOWEST_START_MS)
    expect(page.locator("#play-summary")).to_contain_text("You gave up about")


def test_rulings_wait_for_no_advisor_and_outlive_its_failed_download(page, host):
    host.held = host.cut = "numpy"
    page.goto("./")
    enter_a_round(page)
    expect_the_ruling(page)
    wait_for_notice(page, "Downloading the advisor")

    host.release()
    failure = wait_for_notice(page, "The advisor could not be downloaded")
    page.fill("#defender-text", DEFENDER.replace("3D", "2D"))
    expect(verdict(page)).to_contain_text("25 − 8 = 17")
    ask_for_advice(page)
    host.cut = None
    failure.get_by_role("button", name="Try again").click()
    expect_the_advice(page)


def test_a_file_from_another_release_is_neither_run_nor_kept(page, host, packages):
    files = dict(site_files(packages))
    files["static/engine/bytecode.zip"] = files["static/engine/bytecode.zip"][::-1]
    host.publish(files)
    page.goto("./")
    wait_for_notice(page, "The engine could not be downloaded")
    assert [url for url in page.evaluate(KEPT_FILES) if "bytecode" in url] == []


def test_a_policy_that_forbids_webassembly_is_reported(page, host):
    host.headers["Content-Security-Policy"] = "default-src 'self'"
    page.goto("./")
    wait_for_notice(page, "The engine could not start")


def test_a_new_release_replaces_the_old_one_whole_or_not_at_all(page, host, packages):
    page.goto("./")
    wait_for_notice(page, KEPT)
    enter_a_round(page)
    before = page.evaluate(KEPT_FILES)

    host.publish(site_files(with_other_words(packages)))
    host.cut = "bytecode"
    assert update_worker(page) == "redundant"
    assert page.evaluate(KEPT_FILES) == before

    host.cut = None
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    offer = wait_for_notice(page, "A new version")
    host.stop()
    offer.get_by_role("button", name="Reload").click()
    expect(page.locator("#screen")).to_contain_text("The knocker puts down", timeout=SLOWEST_START_MS)
    assert len(page.evaluate(KEPT_FILES)) == len(before)
    assert host.times_requested(".wasm") == 1


def with_other_words(packages):
    """A release whose engine explains a score differently."""
    module = "ginrummy/scoring/explain.py"
    patch = BytesIO()
    with ZipFile(patch, "w") as archive:
        archive.writestr(module, (ROOT / "service" / module).read_bytes().replace(b"lays down", b"puts down"))
    return replace(packages, engine=packages.engine | {"bytecode.zip": patch.getvalue()})


def test_what_reads_photos_is_fetched_for_the_first_and_then_kept(page, host):
    def read_a_photo():
        page.locator("#hand-text-photo").set_input_files(ROOT / "docs/examples/knocker.jpg")
        expect(page.locator("#photo .sighting:not(.unsure)")).to_have_count(10, timeout=SLOWEST_START_MS)

    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(host.url)
    expect(page.get_by_text("This page now works with no network.")).to_be_visible(timeout=SLOWEST_START_MS)
    assert not any(url.endswith(".onnx") for url in fetched)
    read_a_photo()
    host.stop()
    page.reload()
    read_a_photo()


def test_history_reads_a_spreadsheet_with_its_dates(page):
    page.goto("./#history")
    wait_for_notice(page, KEPT)
    push(page, "Add a spreadsheet")
    page.fill("#history-text", "Date,North,South\n5 March 2026,110,40\n12 March 2026,95,105")
    push(page, "Add 2 games")
    expect(page.locator(".history-pairs")).to_contain_text("North is up 60 points")
    expect(page.locator(".pad-games li").first).to_contain_text("Mar 12, 2026")
