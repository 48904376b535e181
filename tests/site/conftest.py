"""These tests build the site, so they need Node, the packages in package.json, and pip's index."""

import pytest

from ginrummy_site.build import site_files
from ginrummy_site.packages import gather
from tests.browser.conftest import browser  # noqa: F401
from tests.site.file_server import FileServer

SLOWEST_START_MS = 120_000


@pytest.fixture(scope="session")
def packages():
    return gather()


@pytest.fixture
def host(packages, tmp_path):
    with FileServer(tmp_path, site_files(packages)) as server:
        yield server


@pytest.fixture
def page(browser, host):  # noqa: F811
    """A phone-sized page. It fails its test on an error in a script, or on a request for anything but the site."""
    context = browser.new_context(base_url=host.url, viewport={"width": 360, "height": 740})
    context.set_default_timeout(SLOWEST_START_MS)
    errors, requested = [], []
    context.on("weberror", lambda failure: errors.append(str(failure.error)))
    context.on("request", lambda request: requested.append(request.url))
    yield context.new_page()
    context.close()
    assert errors == []
    assert [url for url in requested if not url.startswith(host.url) or "/v1/" in url] == []
