"""Stalled clients, a killed worker, a stopped server, and a replica that goes away."""

import os
import select
import signal
import socket
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from benchmarks.report import program, target
from benchmarks.stress.clients import BODY, load
from tests.samples import ROOT
from tests.servers import Server, free_port, serve, wait_for

_HEAD = b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(BODY)


def stalled_connections() -> None:
    with serve() as server, ExitStack() as stack:
        beginnings = [b"", b"", _HEAD[:20], _HEAD + BODY[:5]] * 50
        held = [stack.enter_context(_begun(server.port, data)) for data in beginnings]
        with load(server.port, 4) as tally:
            time.sleep(3)
        still_open = len(held) - len(select.select(held, [], [], 0)[0])
    typical, slowest = median(tally.seconds) * 1e3, max(tally.seconds) * 1e3
    figures = f"{len(tally.seconds):,} answered, median {typical:.1f} ms, slowest {slowest:.0f} ms"
    met = still_open == 200 and not tally.lost and max(tally.seconds) < 1
    target(f"beside {still_open} idle and stalled connections, under 1 s", figures, met)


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
        running = [stack.enter_context(_begun(server.port, _HEAD + BODY[:5])) for _ in range(50)]
        time.sleep(1)
        server.process.terminate()
        time.sleep(3)
        for connection in running:
            connection.sendall(BODY[5:])
        finished = sum(connection.recv(12) == b"HTTP/1.1 200" for connection in running)
        stack.close()
        status = server.process.wait(20)
    target(
        "SIGTERM lets running requests finish", f"{finished} of 50, exit status {status}", (finished, status) == (50, 0)
    )


def stopped_replica() -> None:
    for stop in (signal.SIGTERM, signal.SIGKILL):
        with serve() as first, serve() as second, tempfile.TemporaryDirectory() as folder:
            port = free_port()
            config = _nginx_config(Path(folder), {8001: first.port, 8002: second.port, 8080: port})
            with (
                Server(program("nginx"), "-p", folder, "-e", "stderr", "-c", config, port=port),
                load(port, 8) as tally,
            ):
                time.sleep(2)
                share = first.stdout.count("/v1/score")
                os.killpg(first.process.pid, stop)
                first.process.wait(20)
                time.sleep(2)
        figures = f"{len(tally.lost)} lost of {len(tally.seconds):,}; it had answered {share:,}"
        target(f"behind nginx, {stop.name} to one of two replicas", figures, share > 0 and not tally.lost)


def _nginx_config(folder: Path, ports: dict[int, int]) -> Path:
    """The documented example, on free ports, and with a rate limit that one busy client stays under."""
    example = (ROOT / "docs/examples/nginx.conf").read_text().replace("rate=50r/s", "rate=100000r/s")
    for documented, port in ports.items():
        example = example.replace(f":{documented};", f":{port};")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    config = folder / "nginx.conf"
    config.write_text(f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {temporary}\n{example}}}")
    return config


def _begun(port: int, data: bytes) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port), timeout=20)
    connection.sendall(data)
    return connection


def _client_ports(pid: int) -> set[int]:
    """The far ports of the connections that one of our workers holds."""
    sockets = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            sockets.add(str(descriptor.readlink()))
    rows = [line.split() for line in Path(f"/proc/{pid}/net/tcp").read_text().splitlines()[1:]]
    return {int(row[2].partition(":")[2], 16) for row in rows if f"socket:[{row[9]}]" in sockets} - {0}
