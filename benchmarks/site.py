"""The static site's size, and how long it takes in Chromium to give its first ruling and its first advice.

Every time runs from the start of navigation until the answer is on the screen. The files come over loopback, so a
first visit over a real network takes longer by the time of its download.
"""

import gzip
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks import history
from benchmarks.report import program, run_parts
from ginrummy_app.web.release import Files
from ginrummy_site.build import ENGINE, site_files
from ginrummy_site.packages import gather
from tests.samples import KNOCKER, ROUND
from tests.site.file_server import FileServer

RUNS = 5
PATIENCE_MS = 120_000
ROUND_LINK = "#round?" + urlencode({"v": 2, **ROUND, "end": 1})


def measure() -> None:
    packages = gather()
    files = site_files(packages)
    later = {ENGINE + name for name in packages.advisor | packages.reader}
    _print_size("before the first ruling", {name: content for name, content in files.items() if name not in later})
    _print_size("numpy, in the background", packages.advisor)
    _print_size("for the first photo", packages.reader)

    with TemporaryDirectory() as folder, FileServer(Path(folder), files) as host:
        runs = [_visit_three_times(host.url) for _ in range(RUNS)]
    for what in runs[0]:
        seconds = [run[what] for run in runs]
        print(f"  {what}: median {median(seconds):.1f} s, from {min(seconds):.1f} to {max(seconds):.1f} in {RUNS} runs")


def _print_size(what: str, files: Files) -> None:
    plain = sum(len(content) for content in files.values())
    zipped = sum(len(gzip.compress(content, compresslevel=6)) for content in files.values())
    print(f"  {what}: {plain / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB with gzip", flush=True)


def _visit_three_times(url: str) -> dict[str, float]:
    """In a new browser, which has nothing of the site at first."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium-headless-shell"))
        context = browser.new_context(base_url=url, viewport={"width": 360, "height": 740})
        context.set_default_timeout(PATIENCE_MS)
        return {
            "first ruling, on the first visit": _time_a_ruling(context, then_wait_for="now works with no network"),
            "first ruling, on a later visit": _time_a_ruling(context),
            "first advice, on a later visit": _time_advice(context),
        }


def _time_a_ruling(context: BrowserContext, then_wait_for: str | None = None) -> float:
    with context.new_page() as page:
        started = time.perf_counter()
        page.goto(ROUND_LINK, wait_until="commit")
        page.wait_for_function("() => document.querySelector('#round-verdict')")
        seconds = time.perf_counter() - started
        if then_wait_for:
            page.get_by_text(then_wait_for).wait_for()
        return seconds


def _time_advice(context: BrowserContext) -> float:
    with context.new_page() as page:
        started = time.perf_counter()
        page.goto("#hand")
        page.fill("#hand-text", f"{KNOCKER} QD")
        page.wait_for_function("() => document.querySelector('#hand-advice')")
        return time.perf_counter() - started


if __name__ == "__main__":
    run_parts({"site": measure, "history": history.measure})
