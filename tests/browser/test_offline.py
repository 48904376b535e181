import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, notices, press, tap
from tests.browser.network import update_worker
from tests.browser.pad_actions import add_by_count, expect_last_totals, expect_totals
from tests.samples import ROOT
from tests.servers import serve

APP = ROOT / "service/ginrummy_app"


@pytest.fixture
def service_workers():
    return "allow"


def install(page, url):
    page.goto(url)
    page.evaluate("""new Promise(done => navigator.serviceWorker.controller ? done()
        : navigator.serviceWorker.addEventListener("controllerchange", () => done()))""")


def test_the_page_installs_opens_with_the_server_gone_and_catches_up(page, failing_requests):
    with serve() as running:
        install(page, f"{running.url}/#pad")
        add_by_count(page, 0, 0, 15)
        expect_totals(page, 40, 0)
        devtools = page.context.new_cdp_session(page)
        found = devtools.send("Page.getAppManifest")
        assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{running.url}/")
        icons = [page.request.get(icon["url"]).headers["content-type"] for icon in found["manifest"]["icons"]]
        assert icons.count("image/png") == 2
        # Only the full browser judges this.
        objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {objection["errorId"] for objection in objections} <= {"in-incognito"}
    later = page.context.new_page()
    later.goto(f"{running.url}/?from=home#round")
    choose_rules(later, "oklahoma")
    expect(later.get_by_label("First upcard")).to_be_visible()
    press(later, "Try an example")
    expect(notices(later)).to_contain_text("cannot be reached")
    later.click("#to-pad")
    add_by_count(later, 1, 2, 9)
    expect_last_totals(later, 40, 0)
    with serve(port=running.port):
        expect_totals(later, 40, 7)


def test_a_new_release_replaces_the_cached_page(page, tmp_path):
    copy = shutil.copytree(APP, tmp_path / APP.name, ignore=shutil.ignore_patterns("__pycache__"))
    index = copy / "web/static/index.html"

    def release(old, new):
        index.write_text(index.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    with serve(PYTHONPATH=str(tmp_path)) as running:
        install(page, running.url)
        release("API reference", "Second release")
        page.reload()
        expect(page.locator("footer")).to_have_text("Second release")

        # A page in use is not pulled from under its user.
        tap(page, "2C")
        release("Second release", "Third release")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(notices(page)).to_contain_text("A new version")
        press(page, "Reload")
        expect(page.locator("footer")).to_have_text("Third release")
        expect(page.locator("#hand-text")).to_have_value("2C")
        page.wait_for_function("caches.keys().then(names => names.length === 1)")


def test_half_of_one_release_and_half_of_another_are_not_kept(page, tmp_path, failing_requests):
    """In a rolling restart, the worker can come from a new server, and a file that it lists from an old one."""
    copy = shutil.copytree(APP, tmp_path / APP.name, ignore=shutil.ignore_patterns("__pycache__"))
    index, style = copy / "web/static/index.html", copy / "web/static/css/base.css"

    with serve(PYTHONPATH=str(tmp_path)) as running:
        install(page, running.url)
        old_style = style.read_bytes()
        style.write_bytes(old_style + b"footer { order: 2; }")
        index.write_bytes(index.read_bytes().replace(b"API reference", b"Second release"))

        page.context.route("**/base.css", lambda sent: sent.fulfill(body=old_style, content_type="text/css"))
        assert update_worker(page) == "redundant"

        page.context.unroute("**/base.css")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("footer")).to_have_text("Second release")
        expect(page.locator("footer")).to_have_css("order", "2")
