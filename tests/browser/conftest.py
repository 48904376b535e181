import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

# Chromium logs every request that fails. A test that provokes one says so with the `failing_requests` fixture.
FAILED_REQUEST = "Failed to load resource"


@pytest.fixture(scope="package")
def browser():
    # The headless shell opens a page in half the CPU time.
    path = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The page's tests need chromium on the PATH.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path)
        yield launched
        launched.close()


@pytest.fixture
def failing_requests():
    return FAILED_REQUEST


@pytest.fixture
def service_workers():
    """Off, bar in the tests that override this: a worker fetches the whole page again, and hides requests."""
    return "block"


@pytest.fixture
def page(browser, server, service_workers, request):
    """A phone-sized page. It fails its test on a console error, which the page's policy makes of any other host."""
    context = browser.new_context(
        base_url=server.url,
        viewport={"width": 360, "height": 740},
        service_workers=service_workers,
    )
    errors = []
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda failure: errors.append(str(failure.error)))
    yield context.new_page()
    context.close()
    allowed = (FAILED_REQUEST,) if "failing_requests" in request.fixturenames else ()
    assert [error for error in errors if not error.startswith(allowed)] == []


@pytest.fixture
def positions(page):
    """Every position that the screen has asked advice on."""
    sent = []
    page.on("request", lambda request: request.url.endswith("/v1/advice") and sent.append(request.post_data_json))
    return sent
