"""Writing to standard output or error without ever making a request wait.

`logging.handlers.QueueListener` will not do: under gevent its thread is a greenlet, so a full pipe stops the worker.
"""

import atexit
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from gevent.monkey import get_original

MOST_WAITING = 1024 * 1024  # Bytes.
_GATHER_SECONDS = 0.05  # A thread woken for each line would cost more than the line.
_WHOLE_WRITE = 4096  # A pipe keeps this much together, so that workers' lines do not mix.
_EXIT_SECONDS = 1  # How long a stuck pipe may hold up the exit.

_start_real_thread = get_original("_thread", "start_new_thread")
_real_sleep = get_original("time", "sleep")


class BackgroundStream:
    """A real thread writes the lines. A line that finds too many waiting is dropped."""

    def __init__(self, name: Literal["stdout", "stderr"], on_drop: Callable[[], None] = lambda: None) -> None:
        self._name, self._on_drop = name, on_drop
        self._waiting = bytearray()
        self._writing_process: int | None = None
        self._starting = threading.Lock()

    def write(self, line: str) -> None:
        stream = getattr(sys, self._name)
        try:
            self._descriptor = stream.fileno()
        except (AttributeError, OSError, ValueError):  # It is closed; or it is in memory, where it cannot block.
            with suppress(AttributeError, ValueError):
                stream.write(line)
            return
        if self._writing_process != os.getpid():
            self._start_writer()
        if len(self._waiting) < MOST_WAITING:
            self._waiting += line.encode()
        else:
            self._on_drop()

    def _start_writer(self) -> None:
        """Once in each process, since a fork leaves the thread behind."""
        with self._starting:
            if self._writing_process != os.getpid():
                self._waiting.clear()  # These lines are the parent's to write.
                self._writing_process = os.getpid()
                _start_real_thread(self._write_forever, ())
                atexit.register(self._wait_for_writer, os.getpid())

    def _write_forever(self) -> None:
        while True:
            _real_sleep(_GATHER_SECONDS)
            with suppress(OSError):  # After a full disk or pipe, the lines wait for the next try.
                while self._waiting:
                    end = self._waiting.rfind(b"\n", 0, _WHOLE_WRITE) + 1 or _WHOLE_WRITE
                    written = os.write(self._descriptor, self._waiting[:end])
                    del self._waiting[:written]

    def _wait_for_writer(self, process: int) -> None:
        deadline = time.monotonic() + _EXIT_SECONDS
        while self._waiting and process == os.getpid() and time.monotonic() < deadline:
            _real_sleep(0.005)
