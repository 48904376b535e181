"""Threads for slow work. A gevent worker answers all its requests in one thread, which slow work would hold up."""

import socket
from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from gevent.event import Event
from gevent.monkey import is_module_patched
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from ginrummy_app.problems import busy

_T = TypeVar("_T")
_LOOK_SECONDS = 0.1  # How often a request in line looks whether it should still wait.


class Pool:
    """Runs jobs in turn."""

    def run(self, job: Callable[[], _T]) -> _T:
        if not is_module_patched("socket"):  # Without gevent, each request has a thread already.
            return job()
        # gevent would print an exception that left the thread, and its message may quote the request.
        outcome: Any = self._thread.apply(wrap_errors((Exception,), job))
        if isinstance(outcome, Exception):
            raise outcome
        result: _T = outcome
        return result

    @cached_property
    def _thread(self) -> ThreadPool:
        """Made on first use, in the worker. Python runs one thread at a time, so a second would gain nothing."""
        return ThreadPool(1)


class Queue:
    """A pool with few places, whose jobs are dropped when their client has gone or the server is stopping."""

    def __init__(self, places: int) -> None:
        self.is_stopping: Callable[[], bool] = lambda: False
        self._places, self._pool = places, Pool()
        self._turns = deque[Event]()

    def run(self, job: Callable[[], _T], client: socket.socket | None) -> _T:
        if len(self._turns) >= self._places:
            raise busy("Too many long requests are waiting.")
        self._turns.append(turn := Event())
        try:
            while is_module_patched("socket") and self._turns[0] is not turn:
                turn.wait(_LOOK_SECONDS)
                if self.is_stopping():
                    raise busy("The server is stopping.")
                if client and _has_gone(client):
                    raise busy("The connection was closed while the request waited.")
            return self._pool.run(job)
        finally:
            self._turns.remove(turn)
            if self._turns and is_module_patched("socket"):
                self._turns[0].set()


def _has_gone(client: socket.socket) -> bool:
    before = client.gettimeout()
    client.settimeout(0)
    try:
        return not client.recv(1, socket.MSG_PEEK)
    except (BlockingIOError, ValueError):  # It is silent; or it has TLS, which cannot be peeked at.
        return False
    except OSError:
        return True
    finally:
        client.settimeout(before)


# There are two, so that a hint never waits behind a crowd of reviews.
MEDIUM_WORK = Pool()  # The limit on connections bounds its line, as it does that of short requests.
LONG_WORK = Queue(places=16)
