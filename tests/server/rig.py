"""`gin-rummy serve` with limits low enough to reach quickly, and with routes that run until they are told to stop."""

import time
from types import SimpleNamespace

from ginrummy.pacing import paced
from ginrummy_app.cli.serve import serve
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.server import connections
from ginrummy_app.web import body, green, turns

begun, released = set(), set()


def spin(request):
    """Never waits for anything, so only a pause can let the release in."""
    begun.add(request["name"])
    deadline = time.monotonic() + 10
    for _ in paced(iter(lambda: request["name"] in released or time.monotonic() > deadline, True)):
        pass
    return {"released": request["name"] in released}


def release(request):
    if request["name"] in begun:
        released.add(request["name"])
    return {"released": request["name"] in released}


ROUTES = {
    "spin": spin,
    "spin_aside": green.once_aside(lambda: spin({"name": "aside"})),
    "release": release,
    "large_reply": lambda request: {"text": "x" * 12_000_000},
}

if __name__ == "__main__":
    for name, answer in ROUTES.items():
        OPERATIONS[name] = SimpleNamespace(name=name, path=f"/{name}", answer=answer)
    OPERATIONS["spin_aside"].answer = lambda request: ROUTES["spin_aside"]()
    body.BODY_SECONDS = 1
    turns.MOST_LARGE = 1
    connections.MOST_UNSENT = 20_000_000
    serve()
