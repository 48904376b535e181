"""Too much at once on one worker: reviews, large requests, connections, an upload, and a log that nobody reads."""

import os
import re
import resource
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

import orjson

from benchmarks.report import target
from benchmarks.stress.clients import (
    BODY,
    HEAD,
    begun,
    connect,
    cpu_seconds,
    exchange,
    fetch,
    in_words,
    load,
    watching_health,
)
from benchmarks.stress.expensive import MOST_CPU, MOST_WAIT
from benchmarks.stress.good_requests import good_requests
from ginrummy import deal, to_data
from ginrummy_app.operations import OPERATIONS
from tests.servers import serve

CROWD = 25


def measure() -> None:
    for name in ("batch", "dispute"):
        _large_requests(name)
    _held_connections()
    _uploads()
    _unread_log()


def reviews() -> None:
    """A crowd of reviews of one long round, while one client keeps asking for advice."""
    review = orjson.dumps(_long_round())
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


def _long_round() -> dict[str, object]:
    """Both players draw and throw that card, for 20 turns."""
    dealt = deal(seed=1)
    moves = [move for card in dealt.stock[:20] for move in ({"action": "draw"}, {"action": "discard", "card": card})]
    return {**to_data(dealt), "moves": moves}


def _large_requests(name: str) -> None:
    title, request, _ = max(good_requests(name), key=lambda good: len(orjson.dumps(good.request)))
    path, body = OPERATIONS[name].path, orjson.dumps(request)
    with serve() as server, ThreadPoolExecutor(CROWD) as pool:
        with watching_health(server.port) as health:
            replies = list(pool.map(lambda _: fetch(connect(server.port), path, body), range(CROWD)))
        peak = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.workers()[0]}/status").read_text())[0]) / 1000
    statuses = Counter(reply.status for reply in replies)
    orderly = statuses[200] > 0 and all(reply.status == 200 or reply.getheader("Retry-After") for reply in replies)
    figures = f"{in_words(statuses)}; {peak:.0f} MB at the peak; /healthz waited {health.longest * 1e3:.0f} ms"
    target(f"{CROWD} at once of {title}", figures, orderly and peak < 120 and health.longest < MOST_WAIT)


def _held_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(2048, hard)), hard))
    with serve("--keep-alive", 60) as server, ExitStack() as stack:
        for data in [b"", HEAD[:20], HEAD + BODY[:5], b""] * 250:
            stack.enter_context(begun(server.port, data))
        time.sleep(1)
        statuses, slowest = Counter[int](), 0.0
        for _ in range(200):
            started, newcomer = time.perf_counter(), connect(server.port)
            stack.callback(newcomer.close)
            statuses[exchange(newcomer, "/v1/score", BODY)] += 1
            slowest = max(slowest, time.perf_counter() - started)
        time.sleep(1.5)
        logged = sum(map(int, re.findall(r"closed (\d+) that", server.stderr)))
    figures = f"{in_words(statuses)}, the slowest in {slowest * 1e3:.0f} ms; {logged} closings logged"
    target(
        "200 newcomers beside 1,000 held connections", figures, statuses[200] == logged == 200 and slowest < MOST_WAIT
    )


def _uploads() -> None:
    post = b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\n"
    uploads = {
        "an upload of 50 MB": post + b"Content-Length: 50000000\r\n\r\n" + bytes(50_000_000),
        "a body in chunks of one byte": post + b"Transfer-Encoding: chunked\r\n\r\n" + b"1\r\n \r\n" * 1_000_000,
    }
    with serve() as server:
        (worker,) = server.workers()
        for title, data in uploads.items():
            with watching_health(server.port) as health, begun(server.port, b"") as connection:
                before = cpu_seconds(worker)
                with suppress(ConnectionError):
                    connection.sendall(data)
                head = connection.recv(1000)
                cpu = cpu_seconds(worker) - before
            refused = head.startswith(b"HTTP/1.1 413") and b"Connection: close" in head
            figures = f"{head[9:12].decode()}, {cpu * 1e3:.0f} ms of CPU, /healthz waited {health.longest * 1e3:.0f} ms"
            target(title, figures, refused and cpu < MOST_CPU and health.longest < MOST_WAIT)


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
