"""A logging handler that never makes a request wait.

`logging.handlers.QueueListener` will not do: under gevent its thread is a greenlet, so a full pipe stops the worker.
"""

import logging
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from gevent.monkey import get_original

MOST_WAITING = 1024 * 1024  # Bytes.
_GATHER_SECONDS = 0.05  # A thread woken for each line would cost more than the line.
_WHOLE_WRITE = 4096  # A pipe keeps this much together, so that workers' lines do not mix.
_FLUSH_SECONDS = 1

_start_real_thread = get_original("_thread", "start_new_thread")
_real_sleep = get_original("time", "sleep")


class BackgroundHandler(logging.Handler):
    """A real thread writes the lines. A line that finds too many waiting is dropped."""

    def __init__(self, stream: Literal["stdout", "stderr"], on_drop: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self._stream, self._on_drop = stream, on_drop
        self._waiting = bytearray()
        self._writing_process: int | None = None

    def emit(self, record: logging.LogRecord) -> None:
        line, stream = self.format(record) + "\n", getattr(sys, self._stream)
        try:
            self._descriptor = stream.fileno()
        except (AttributeError, OSError, ValueError):  # It is closed; or it is in memory, where it cannot block.
            with suppress(AttributeError, ValueError):
                stream.write(line)
            return
        if self._writing_process != os.getpid():  # A fork leaves the thread behind, and the lines are the parent's.
            self._writing_process = os.getpid()
            self._waiting.clear()
            _start_real_thread(self._write_forever, ())
        if len(self._waiting) < MOST_WAITING:
            self._waiting += line.encode()
        else:
            self._on_drop()

    def flush(self) -> None:
        """`logging` calls this at exit, which a stuck pipe must not hold up for long."""
        deadline = time.monotonic() + _FLUSH_SECONDS
        while self._waiting and self._writing_process == os.getpid() and time.monotonic() < deadline:
            _real_sleep(0.005)

    def _write_forever(self) -> None:
        while True:
            _real_sleep(_GATHER_SECONDS)
            with suppress(OSError):  # After a full disk or pipe, the lines wait for the next try.
                while self._waiting:
                    end = self._waiting.rfind(b"\n", 0, _WHOLE_WRITE) + 1 or _WHOLE_WRITE
                    written = os.write(self._descriptor, self._waiting[:end])
                    del self._waiting[:written]
