"""Long loops pause now and then, so that a server's other requests are not kept waiting."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")
_TURN_SECONDS = 0.01


def paced(items: Iterable[_T]) -> Iterator[_T]:
    due = time.monotonic() + _TURN_SECONDS
    for item in items:
        yield item
        if time.monotonic() > due:
            # gevent patches this into a task switch. A sleep of zero would not look at the sockets.
            time.sleep(1e-6)
            due = time.monotonic() + _TURN_SECONDS
