"""Stalled clients, a killed worker, and a stopped server."""

import os
import select
import signal
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from benchmarks.report import target
from benchmarks.stress.clients import BODY, HEAD, begun, load
from tests.servers import serve, wait_for


def stalled_connections() -> None:
    with serve() as server, ExitStack() as stack:
        beginnings = [b"", b"", HEAD[:20], HEAD + BODY[:5]] * 50
        held = [stack.enter_context(begun(server.port, data)) for data in beginnings]
        with load(server.port, 4) as tally:
            time.sleep(3)
        still_open = len(held) - len(select.select(held, [], [], 0)[0])
    typical, slowest = median(tally.seconds) * 1e3, max(tally.seconds) * 1e3
    figures = f"{len(tally.seconds):,} answered, median {typical:.1f} ms, slowest {slowest:.0f} ms"
    met = still_open == 200 and not tally.lost and max(tally.seconds) < 1
    target(f"beside {still_open} idle and stalled connections", figures, met)


def killed_worker() -> None:
    with serve(workers=2) as server:
        wait_for(lambda: len(server.workers()) == 2, "both workers")
        time.sleep(1)
        with load(server.port, 16) as tally:
            time.sleep(2)
            victim = min(server.workers(), key=lambda pid: len(_client_ports(pid)) or 99)
            theirs = _client_ports(victim)
            os.kill(victim, signal.SIGKILL)
            time.sleep(3)
        replaced = len(server.workers()) == 2
    figures = f"it held {len(theirs)} of 16 connections; {len(tally.lost)} lost, {len(tally.seconds):,} answered"
    target("a killed worker loses only its own requests", figures, replaced and set(tally.lost) <= theirs)


def graceful_stop() -> None:
    with serve(workers=2) as server, ExitStack() as stack:
        running = [stack.enter_context(begun(server.port, HEAD + BODY[:5])) for _ in range(50)]
        time.sleep(1)
        server.process.terminate()
        time.sleep(3)
        for connection in running:
            connection.sendall(BODY[5:])
        finished = sum(connection.recv(12) == b"HTTP/1.1 200" for connection in running)
        stack.close()
        status = server.process.wait(20)
    _idle_stop()
    target(
        "SIGTERM lets running requests finish", f"{finished} of 50, exit status {status}", (finished, status) == (50, 0)
    )


def _idle_stop() -> None:
    with serve("--keep-alive", 75) as server, begun(server.port, b""), begun(server.port, HEAD + BODY) as kept:
        kept.recv(10_000)
        started = time.perf_counter()
        server.process.terminate()
        server.process.wait(20)
        seconds = time.perf_counter() - started
    target("idle connections do not hold SIGTERM", f"stopped in {seconds:.1f} s", seconds < 5)


def _client_ports(pid: int) -> set[int]:
    """The far ports of the connections that one of our workers holds."""
    sockets = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            sockets.add(str(descriptor.readlink()))
    rows = [line.split() for line in Path(f"/proc/{pid}/net/tcp").read_text().splitlines()[1:]]
    return {int(row[2].partition(":")[2], 16) for row in rows if f"socket:[{row[9]}]" in sockets} - {0}
