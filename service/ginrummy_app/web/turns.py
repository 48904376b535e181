"""Sharing one worker: long requests pause for short ones, and large ones go one at a time."""

import threading
import time
from functools import cached_property

LARGE_BODY = 16 * 1024  # A request is large if its body is over this...
LARGE_SLICES = 5  # ...or once it has used up this many slices.
FIRST_SLICE = 0.003  # Short, so that a crowd of new requests is soon put in line.
SLICE = 0.01
MOST_LARGE = 16  # Running or waiting.
MOST_BYTES = 24 * 1024 * 1024  # Of large bodies, counted as they arrive, so that a stalled upload holds no place.
WAIT_SECONDS = 10
RETRY_SECONDS = 2


class Busy(Exception):
    """No room for another large request. It is no `GinRummyError`, which a batch would take for one bad hand."""


class Line:
    """One worker's requests. Its locks are made on first use, by when gevent has replaced their class."""

    def __init__(self) -> None:
        self.large: set[Turn] = set()
        self.uploads: dict[Turn, int] = {}

    @cached_property
    def running(self) -> threading.Lock:
        return threading.Lock()

    @cached_property
    def _resuming(self) -> threading.Lock:
        return threading.Lock()

    def give_way(self) -> None:
        """Callers resume singly, with a look at the sockets between them, so a short request waits for only one."""
        with self._resuming:
            time.sleep(1e-6)  # Under gevent, a sleep of zero would not look at the sockets.


class Turn:
    """One request's share of the worker."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._held: threading.Lock | None = None
        self._slices = 0
        self._due = 0.0

    def __enter__(self) -> "Turn":
        return self

    def __exit__(self, *_: object) -> None:
        self._line.large.discard(self)
        self._line.uploads.pop(self, None)
        if self._held:
            self._held.release()

    def receive(self, size: int) -> None:
        """The body has reached this size."""
        if size > LARGE_BODY:
            self._line.uploads[self] = size
            if sum(self._line.uploads.values()) > MOST_BYTES:
                raise Busy

    def begin(self) -> None:
        """The body is whole."""
        if self in self._line.uploads:
            self._wait_in_line()
            self._line.give_way()
        self._due = time.monotonic() + FIRST_SLICE

    def pause(self) -> None:
        """What the engine calls after each item of a long loop."""
        if time.monotonic() < self._due:
            return
        self._slices += 1
        if self._slices >= LARGE_SLICES and not self._held:
            self._wait_in_line()
        self._line.give_way()
        self._due = time.monotonic() + SLICE

    def _wait_in_line(self) -> None:
        running = self._line.running
        self._line.large.add(self)
        if len(self._line.large) > MOST_LARGE or not running.acquire(timeout=WAIT_SECONDS):
            raise Busy
        self._held = running
