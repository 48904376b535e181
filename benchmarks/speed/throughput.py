"""Requests a second under wrk, against the echo. One worker, so that wrk has a core to itself."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import hands
from benchmarks.report import program, resident_megabytes, target
from tests.servers import Server, serve

ROUNDS, SECONDS, CONNECTIONS = 15, 1, 16
BODIES = 5000  # For each round. No body is sent to the real app twice.


class Run(NamedTuple):
    requests: int
    seconds: float
    failures: int
    median_ms: float
    p99_ms: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


def measure() -> None:
    program("wrk")
    with serve() as ours, Server(sys.executable, "-m", "benchmarks.speed.echo", "{port}") as echo:
        singles = [{"hand": hand} for hand in hands.sample(hands.mid_play, ROUNDS * BODIES, seed=2)]
        single_rate = _against_echo(ours.url, echo.url, "analyze", singles, 0.5)
        _against_echo(ours.url, echo.url, "score", hands.sample(hands.knocked, ROUNDS * BODIES, seed=3), 0.42)

        many = hands.sample(hands.mid_play, 100_000, seed=4)
        batches = [{"hands": many[start : start + 1000]} for start in range(0, len(many), 1000)]
        run = _wrk(f"{ours.url}/v1/analyze/batch", batches, connections=1, seconds=4)
        ratio = run.rate * 1000 / single_rate
        figures = (
            f"{ratio:.1f}× ({run.rate * 1000:,.0f} hands/s; median {run.median_ms:.0f} ms, p99 {run.p99_ms:.0f} ms)"
        )
        target("batches of 1,000, 3× single requests", figures, ratio >= 3)
        memory = resident_megabytes(ours.workers()[0])
        target("a worker's memory after all that, under 60 MB", f"{memory:.0f} MB", memory < 60)


def _against_echo(url: str, echo_url: str, route: str, bodies: Sequence[object], wanted: float) -> float:
    shares = [bodies[start : start + BODIES] for start in range(0, len(bodies), BODIES)]
    pairs = [(_wrk(f"{url}/v1/{route}", share), _wrk(f"{echo_url}/echo", share)) for share in shares]
    ratio = median(ours.rate / echo.rate for ours, echo in pairs)
    ours, echo = zip(*pairs, strict=True)
    target(
        f"{route}, {wanted:.0%} of the echo", f"{ratio:.0%} ({_figures(ours)}; echo {_figures(echo)})", ratio >= wanted
    )
    return float(median(run.rate for run in ours))


def _figures(runs: Sequence[Run]) -> str:
    rate, typical, slow = map(median, zip(*((run.rate, run.median_ms, run.p99_ms) for run in runs), strict=True))
    return f"{rate:,.0f}/s, median {typical:.1f} ms, p99 {slow:.1f} ms"


def _wrk(url: str, bodies: Sequence[object], connections: int = CONNECTIONS, seconds: int = SECONDS) -> Run:
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(body) + "\n" for body in bodies)
        file.flush()
        script = Path(__file__).with_name("bodies.lua")
        command = [program("wrk"), "-t1", f"-c{connections}", f"-d{seconds}", f"-s{script}", url, "--", file.name]
        run = Run(**json.loads(subprocess.check_output(command).splitlines()[-1]))
    if run.failures:
        raise AssertionError(f"{run.failures} requests to {url} failed.")
    if run.requests > len(bodies) and "/v1/" in url:
        print(f"         This machine got through all {len(bodies):,} bodies, so some were sent twice.")
    return run
