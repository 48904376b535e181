"""Threads for slow work. A gevent worker answers all its requests in one thread, which slow work would hold up."""

import sys
import threading
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from gevent.monkey import is_module_patched
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from ginrummy_app.problems import busy

_T = TypeVar("_T")


class Pool:
    """Runs jobs in turn, and refuses a job when all its places are taken."""

    def __init__(self, places: int = sys.maxsize) -> None:
        self._places = threading.Semaphore(places)

    def run(self, job: Callable[..., _T], *arguments: object) -> _T:
        if not self._places.acquire(blocking=False):
            raise busy("Too many long requests are waiting.")
        try:
            if not is_module_patched("socket"):  # Without gevent, each request has a thread already.
                return job(*arguments)
            # gevent would print an exception that left the thread, and its message may quote the request.
            outcome: Any = self._thread.apply(wrap_errors((Exception,), job), arguments)
        finally:
            self._places.release()
        if isinstance(outcome, Exception):
            raise outcome
        result: _T = outcome
        return result

    @cached_property
    def _thread(self) -> ThreadPool:
        """Made on first use, in the worker. Python runs one thread at a time, so a second would gain nothing."""
        return ThreadPool(1)


# There are two, so that a hint never waits behind a crowd of reviews.
MEDIUM_WORK = Pool()  # The limit on connections bounds its line, as it does that of short requests.
LONG_WORK = Pool(places=16)
