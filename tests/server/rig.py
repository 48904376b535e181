"""`gin-rummy serve` with limits low enough to reach quickly, and with routes that run until they are told to stop."""

import time
from types import SimpleNamespace

from ginrummy_app.cli.serve import serve
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.operation import Operation
from ginrummy_app.web import body, pools

begun, released = set(), set()


def spin(request):
    """Never waits for anything, so the release gets in only if this runs in another thread."""
    begun.add(request["name"])
    deadline = time.monotonic() + 10
    while request["name"] not in released and time.monotonic() < deadline:
        pass
    return {"released": request["name"] in released}


def release(request):
    if request["name"] in begun:
        released.add(request["name"])
    return {"released": request["name"] in released}


ROUTES = [
    ("spin_short", spin, "short"),
    ("spin_medium", spin, "medium"),
    ("spin_long", spin, "long"),
    ("begun", lambda request: {"begun": request["name"] in begun}, "short"),
    ("release", release, "short"),
    ("fail", lambda request: {}[request["name"]], "long"),
]

if __name__ == "__main__":
    for name, answer, duration in ROUTES:
        OPERATIONS[name] = SimpleNamespace(
            name=name,
            path=f"/{name}",
            answer=answer,
            duration=duration,
            large_body=Operation.large_body,
            takes_query=False,
            request=dict,
        )
    body.BODY_SECONDS = 0.5
    pools.LONG_WORK.__init__(places=3)
    serve()
