"""Too much at once on one worker: reviews, large requests, connections, an upload, and a log that nobody reads."""

import os
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from statistics import median

import orjson

from benchmarks.report import peak_megabytes, target
from benchmarks.stress.clients import (
    BODY,
    HEAD,
    begun,
    connect,
    exchange,
    fetch,
    in_words,
    load,
    watching_health,
)
from benchmarks.stress.expensive import MOST_WAIT
from benchmarks.stress.good_requests import good_requests, throwing_back
from ginrummy_app.operations import OPERATIONS
from tests.servers import serve

CROWD = 25


def measure() -> None:
    for name in ("batch", "dispute"):
        _large_requests(name)
    _uploads()
    _unread_log()


def reviews() -> None:
    """A crowd of reviews of one long round, while one client keeps asking for advice."""
    review = orjson.dumps(throwing_back(20))
    advice = orjson.dumps(OPERATIONS["advice"].examples["Only a hand"])

    def ask_for_review(connection: HTTPConnection) -> tuple[int, float]:
        started = time.perf_counter()
        return exchange(connection, "/v1/review", review), time.perf_counter() - started

    for count in (40, 200):
        with serve() as server, ThreadPoolExecutor(count) as pool:
            exchange(connect(server.port), "/v1/advice", advice)  # The first loads the advisor.
            connections = [connect(server.port) for _ in range(count)]
            with load(server.port, 1, "/v1/advice", advice, pause=0.01) as hints:
                replies = list(pool.map(ask_for_review, connections))
        answered = [seconds for status, seconds in replies if status == 200]
        refused = [seconds for status, seconds in replies if status == 503]
        figures = (
            f"{len(answered)} answered, the last in {max(answered):.1f} s; "
            f"{len(refused)} got 503, the last in {max(refused, default=0):.2f} s; "
            f"advice took a median of {median(hints.seconds) * 1e3:.0f} ms, and {hints.longest * 1e3:.0f} ms at most"
        )
        orderly = len(answered) + len(refused) == count and 0 < max(refused, default=0) < 1
        # Advice also waits while the refusals are sent, so only the smaller crowd is held to the limit.
        target(f"{count} reviews at once", figures, orderly and (count > 40 or hints.longest < MOST_WAIT))


def _large_requests(name: str) -> None:
    title, request, _ = max(good_requests(name), key=lambda good: len(orjson.dumps(good.request)))
    path, body = OPERATIONS[name].path, orjson.dumps(request)
    with serve() as server, ThreadPoolExecutor(CROWD) as pool:
        with watching_health(server.port) as health:
            replies = list(pool.map(lambda _: fetch(connect(server.port), path, body), range(CROWD)))
        peak = peak_megabytes(server.workers()[0])
    statuses = Counter(reply.status for reply in replies)
    orderly = statuses[200] > 0 and all(reply.status == 200 or reply.getheader("Retry-After") for reply in replies)
    figures = f"{in_words(statuses)}; {peak:.0f} MB at the peak; /healthz waited {health.longest * 1e3:.0f} ms"
    target(f"{CROWD} at once of {title}", figures, orderly and peak < 120 and health.longest < MOST_WAIT)


def stalled_connections() -> None:
    with serve("--keep-alive", 60) as server, ExitStack() as stack:
        for data in [b"", b"", HEAD[:20], HEAD + BODY[:5]] * 125:
            stack.enter_context(begun(server.port, data))
        with load(server.port, 4) as tally:
            time.sleep(3)
    figures = f"median {median(tally.seconds) * 1e3:.1f} ms, slowest {tally.longest * 1e3:.0f} ms"
    target("beside 500 idle and stalled connections", figures, not tally.lost and tally.longest < MOST_WAIT)


def _uploads() -> None:
    head = b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50000000\r\n\r\n"
    with serve() as server, watching_health(server.port) as health, begun(server.port, head) as connection:
        connection.sendall(bytes(50_000_000))
        status = connection.recv(12)[-3:].decode()
    figures = f"{status}, /healthz waited {health.longest * 1e3:.0f} ms"
    target("an upload of 50 MB", figures, status == "413" and health.longest < MOST_WAIT)


def _unread_log() -> None:
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe, serve("--metrics", stdout=pipe) as server:
        connection = connect(server.port)
        answered = sum(exchange(connection, "/healthz") == 200 for _ in range(10_000))
        connection.request("GET", "/metrics")
        dropped = float(re.findall(rb"\ngin_rummy_log_lines_dropped_total (\S+)", connection.getresponse().read())[0])
        warned = "Dropped" in server.stderr
        server.process.terminate()
        status = server.process.wait(10)
    figures = f"{answered:,} of 10,000 answered; {dropped:,.0f} lines dropped; exit status {status}"
    target("standard output is never read", figures, (answered, status) == (10_000, 0) and dropped > 0 and warned)
