"""A slow or absent server, as the page sees it."""

from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect


class Held:
    """Requests that have been sent and not yet answered."""

    def __init__(self, page):
        self._page = page
        self.routes = []

    def wait(self, count=1):
        for _ in range(1500):
            if len(self.routes) >= count:
                return
            self._page.wait_for_timeout(10)
        raise TimeoutError(f"Only {len(self.routes)} of {count} requests were sent.")

    def release(self, index=0):
        """Lets one through, and returns once the page has had its reply."""
        route = self.routes.pop(index)
        with self._page.expect_event("requestfinished", lambda request: request == route.request):
            route.continue_()
        self._page.evaluate("fetch('healthz').then(() => {})")  # One more round trip, for the page to act on it.


@contextmanager
def delayed(page, route="**"):
    """Holds every request to /v1/ROUTE until the block ends."""
    held = Held(page)
    holding = True
    page.route(f"**/v1/{route}", lambda sent: held.routes.append(sent) if holding else sent.fallback())
    yield held
    holding = False
    for sent in held.routes:
        with suppress(Error):  # A reload has dropped it.
            sent.continue_()


@contextmanager
def unreachable(page, route="**"):
    """Fails every request to /v1/ROUTE until the block ends. The test needs the `failing_requests` fixture."""
    away = True
    page.route(f"**/v1/{route}", lambda sent: sent.abort() if away else sent.fallback())
    yield
    away = False


def settle(page):
    """Waits until the screen has every answer that it asked for."""
    expect(page.locator("#waiting")).to_be_hidden()


def update_worker(page):
    """Looks for a new service worker, and returns the state in which its installation ends."""
    return page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise(done => installing.addEventListener("statechange", done));
        return installing.state;
    }""")
