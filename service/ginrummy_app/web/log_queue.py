"""A logging handler that never makes a request wait.

`logging.handlers.QueueListener` will not do: under gevent its thread is a greenlet, and a full pipe would stop all.
"""

import logging
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Literal

from ginrummy_app.web.green import native

MOST_LINES = 5000
REPORT_SECONDS = 5  # Between reports of a gap that is still growing.
_GATHER_SECONDS = 0.02  # A thread woken for each line would cost more than the line.
_WHOLE_WRITE = 4096  # A pipe keeps this much together, so that workers' lines do not mix.
_FLUSH_SECONDS = 1


class QueuedHandler(logging.Handler):
    """A real thread writes the lines. Those that find the queue full, or cannot be written, are dropped.

    `on_drop` is told their number at once, and `on_gap` the sum every few seconds.
    """

    def __init__(
        self,
        stream: Literal["stdout", "stderr"],
        on_drop: Callable[[int], None] = lambda count: None,
        on_gap: Callable[[int], None] = lambda count: None,
    ) -> None:
        super().__init__()
        self._stream, self._on_drop, self._on_gap = stream, on_drop, on_gap
        self._lines: deque[bytes] = deque()
        self._failed: deque[int] = deque()  # The writer's losses: the callbacks may take locks that only we can.
        self._gap, self._report_due = 0, 0.0
        self._writer: tuple[int, int] | None = None  # The process that has a writer, and the file that it writes.
        self._idle = native("_thread", "allocate_lock")()

    def emit(self, record: logging.LogRecord) -> None:
        line, stream = self.format(record) + "\n", getattr(sys, self._stream)
        try:
            descriptor = stream.fileno()
        except (AttributeError, OSError, ValueError):  # Closed; or in memory, where it cannot block.
            if stream and not getattr(stream, "closed", False):
                stream.write(line)
            return
        if self._writer != (os.getpid(), descriptor):
            self._start_writer(descriptor)
        full = len(self._lines) >= MOST_LINES
        if not full:
            self._lines.append(line.encode())
            if self._idle.locked():
                self._idle.release()
        if full or self._failed or self._gap:
            self._count_drops(int(full))

    def flush(self) -> None:
        """`logging` calls this at exit, which a stuck pipe must not hold up for long."""
        deadline, sleep = time.monotonic() + _FLUSH_SECONDS, native("time", "sleep")
        while self._lines and self._writer and self._writer[0] == os.getpid() and time.monotonic() < deadline:
            sleep(0.005)
        self._report_due = 0
        self._count_drops(0)

    def _count_drops(self, count: int) -> None:
        while self._failed:
            count += self._failed.popleft()
        if count:
            self._on_drop(count)
            self._gap += count
        if self._gap and time.monotonic() >= self._report_due:
            self._on_gap(self._gap)
            self._gap, self._report_due = 0, time.monotonic() + REPORT_SECONDS

    def _start_writer(self, descriptor: int) -> None:
        running = self._writer is not None and self._writer[0] == os.getpid()
        self._writer = os.getpid(), descriptor
        if not running:  # A fork leaves the thread behind, with the parent's lines.
            self._lines.clear()
            native("_thread", "start_new_thread")(self._write_forever, (native("time", "sleep"),))

    def _write_forever(self, sleep: Callable[[float], None]) -> None:
        while self._idle.acquire():
            sleep(_GATHER_SECONDS)
            while self._lines and self._writer:
                self._write_some(self._writer[1], sleep)

    def _write_some(self, descriptor: int, sleep: Callable[[float], None]) -> None:
        """Lines leave the queue only once written, so that `flush` waits for them."""
        data, count = self._lines[0], 1
        while count < len(self._lines) and len(data) + len(self._lines[count]) <= _WHOLE_WRITE:
            data, count = data + self._lines[count], count + 1
        while data:
            try:
                data = data[os.write(descriptor, data) :]
            except BlockingIOError:  # A full pipe that its maker left non-blocking.
                sleep(_GATHER_SECONDS)
            except OSError:  # A full disk, or a closed pipe.
                self._failed.append(count)
                break
        for _ in range(count):
            self._lines.popleft()
