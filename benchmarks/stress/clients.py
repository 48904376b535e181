"""Clients that keep a server busy, and count what they lose."""

import http.client
import json
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.samples import ROUND

BODY = json.dumps(ROUND).encode()
HEAD = b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(BODY)
_MOST_SECONDS = 30


def connect(port: int) -> http.client.HTTPConnection:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_MOST_SECONDS)
    connection.connect()
    return connection


def begun(port: int, data: bytes) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port), timeout=_MOST_SECONDS)
    connection.sendall(data)
    return connection


def fetch(
    connection: http.client.HTTPConnection, path: str, body: bytes | None, headers: Mapping[str, str] | None = None
) -> http.client.HTTPResponse:
    connection.request("GET" if body is None else "POST", path, body, headers or {})
    response = connection.getresponse()
    response.read()
    return response


def exchange(connection: http.client.HTTPConnection, path: str, body: bytes | None = None) -> int:
    return fetch(connection, path, body).status


def in_words(statuses: Mapping[int, int]) -> str:
    return ", ".join(f"{count:,} got {status}" for status, count in sorted(statuses.items()))


def cpu_seconds(pid: int) -> float:
    return sum(int(thread.read_text().split()[0]) for thread in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    lost: list[int] = field(default_factory=list)  # The local port of each request that was not answered well.

    @property
    def longest(self) -> float:
        return float("inf") if self.lost else max(self.seconds)


@contextmanager
def load(
    port: int, clients: int, path: str = "/v1/score", body: bytes | None = BODY, pause: float = 0
) -> Iterator[Tally]:
    """Each client sends requests one after another, until the block ends."""
    tally, done = Tally(), threading.Event()
    deadline = time.monotonic() + _MOST_SECONDS

    def client() -> None:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_MOST_SECONDS)
        while not done.wait(pause) and time.monotonic() < deadline:
            started, local_port, status = time.perf_counter(), 0, None
            try:
                if connection.sock is None:
                    connection.connect()
                local_port = connection.sock.getsockname()[1]
                status = exchange(connection, path, body)
            except (OSError, http.client.HTTPException):
                connection.close()
            if status == 200:
                tally.seconds.append(time.perf_counter() - started)
            else:
                tally.lost.append(local_port)
        connection.close()

    threads = [threading.Thread(target=client) for _ in range(clients)]
    for thread in threads:
        thread.start()
    try:
        yield tally
    finally:
        done.set()
        for thread in threads:
            thread.join()


@contextmanager
def watching_health(port: int) -> Iterator[Tally]:
    with load(port, 1, "/healthz", None, pause=0.01) as tally:
        time.sleep(0.05)
        yield tally
