"""A worker's connections: what each may send, and which to close when room is needed."""

import errno
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from gevent.socket import wait_read
from gunicorn.http.errors import LimitRequestHeaders

from ginrummy_app.strict_json import LARGEST_BODY, too_large
from ginrummy_app.web.log import server_logger
from ginrummy_app.web.metrics import count_dropped_connection

LARGEST_HEAD = 64 * 1024
LARGEST_FRAMED = LARGEST_BODY + 128 * 1024  # With the chunks' own lines, which cost far more to read than their data.
MOST_UNSENT = 48 * 1024 * 1024
MOST_DRAINED, DRAIN_SECONDS = 4 * 1024 * 1024, 2
_LARGE_WRITE = 64 * 1024
_READING_SECONDS = 0.002  # How long one connection may read before the others get a turn.
_IDLE_SECONDS = 0.2  # A client that has been silent for less may well have its next request on the way.
_HEAD_SECONDS = 2  # At shutdown, the silence allowed within a request's headers.


def drain(client: socket.socket) -> None:
    """Closing on unread data resets the connection, which can cost the client its reply. So a little is read first."""
    with suppress(OSError), gevent.Timeout(DRAIN_SECONDS, TimeoutError):
        client.shutdown(socket.SHUT_WR)
        left = MOST_DRAINED
        while left > 0 and (data := client.recv(_LARGE_WRITE)):
            left -= len(data)


class Connection:
    """A client's socket, which knows how much it has read and how long it has waited."""

    def __init__(self, client: socket.socket, before_large_write: Callable[[], None]) -> None:
        self._client = client
        self._before_large_write = before_large_write
        self._received = 0  # Of the head, or of the body.
        self._turn_ends = 0.0
        self._hung_up = False
        self.request: Any = None  # gunicorn's, from the end of its head to the end of its reply.
        self._waiting_since: float | None = time.monotonic()  # None while the client is waiting for us.
        self.unsent = 0
        self.unread = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def serve(self, request: Any) -> None:
        self.request, self._received = request, 0

    def recv(self, size: int) -> bytes:
        if self._received >= (LARGEST_FRAMED if self.request else LARGEST_HEAD):
            raise too_large() if self.request else LimitRequestHeaders("in all")
        if not self._received:
            self._turn_ends = time.monotonic() + _READING_SECONDS
        elif time.monotonic() > self._turn_ends:  # gevent switches only when there is nothing to read.
            gevent.sleep(1e-6)
            self._turn_ends = time.monotonic() + _READING_SECONDS
        self._waiting_since = time.monotonic()
        try:
            if not self._received and not self.request:
                # Each request comes through the event loop, or clients that never pause would keep newcomers out.
                wait_read(self._client.fileno())
            data = self._client.recv(size)
        except OSError as error:
            raise self._as_client_gone(error) from None
        finally:
            self._waiting_since = None
        self._received += len(data)
        return data

    def sendall(self, data: bytes) -> None:
        self.unsent, self._waiting_since = len(data), time.monotonic()
        try:
            if self.unsent > _LARGE_WRITE:
                self._before_large_write()
            self._client.sendall(data)
        except OSError as error:
            raise self._as_client_gone(error) from None
        finally:
            self.unsent, self._waiting_since = 0, None

    def close(self) -> None:
        if self.unread:
            self.unread, self._waiting_since = False, time.monotonic()
            drain(self._client)
        self._client.close()

    def hang_up(self) -> None:
        """Its own greenlet wakes with an error, and tidies up."""
        self._hung_up = True
        with suppress(OSError):
            self._client.shutdown(socket.SHUT_RDWR)

    def _as_client_gone(self, error: OSError) -> OSError:
        """gevent's error for a socket that we shut is one that gunicorn would log, with a traceback."""
        return OSError(errno.ECONNRESET, "Closed by the server") if self._hung_up else error

    def is_idle(self) -> bool:
        return not self.request and self.silence() > (_HEAD_SECONDS if self._received else _IDLE_SECONDS)

    def silence(self) -> float:
        return 0 if self._waiting_since is None else time.monotonic() - self._waiting_since


class Connections:
    def __init__(self, most: int) -> None:
        self._most = most
        self._open: set[Connection] = set()
        self._dropped: Counter[str] = Counter()

    def admit(self, client: socket.socket) -> Connection | None:
        """When full, the connection whose client has been silent longest gives up its place, if there is one."""
        if len(self._open) >= self._most:
            stalest = max(self._open, key=Connection.silence)
            if stalest.silence() < _IDLE_SECONDS:
                self._count("refused")
                return None
            self._hang_up(stalest)
            self._count("silent")
        connection = Connection(client, self._limit_unsent)
        self._open.add(connection)
        return connection

    def forget(self, connection: Connection) -> None:
        self._open.discard(connection)

    def close_idle(self) -> None:
        for connection in [connection for connection in self._open if connection.is_idle()]:
            self._hang_up(connection)

    def report(self) -> None:
        """One line for each kind since the last report, so that a flood cannot flood the log."""
        messages = {
            "silent": f"At the limit of {self._most} connections: closed %d that had been silent longest.",
            "refused": f"At the limit of {self._most} connections, all busy: refused %d with 503.",
            "not_reading": "Too many replies are waiting to be read: closed the connections of the oldest %d.",
        }
        for reason, count in self._dropped.items():
            server_logger.warning(messages[reason], count)
        self._dropped.clear()

    def _limit_unsent(self) -> None:
        while sum(connection.unsent for connection in self._open) > MOST_UNSENT:
            self._hang_up(max((connection for connection in self._open if connection.unsent), key=Connection.silence))
            self._count("not_reading")

    def _hang_up(self, connection: Connection) -> None:
        self.forget(connection)
        connection.hang_up()

    def _count(self, reason: str) -> None:
        self._dropped[reason] += 1
        count_dropped_connection(reason)
