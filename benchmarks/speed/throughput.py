"""Requests a second under wrk, against the echo."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks import hands
from benchmarks.report import program, resident_megabytes
from tests.servers import Server, serve, wait_for

WORKERS = 2
ROUNDS, SECONDS, CONNECTIONS = 11, 1, 16
BODIES = 8000  # For each round, so that no body is sent twice.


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
    singles = [{"hand": hand} for hand in hands.sample(hands.mid_play, ROUNDS * BODIES, seed=2)]
    rounds = hands.sample(hands.knocked, ROUNDS * BODIES, seed=3)
    batches = [{"hands": singles[start : start + 1000]} for start in range(0, len(singles), 1000)]
    echo_command = sys.executable, "-m", "benchmarks.speed.echo", "{port}", WORKERS
    with serve(workers=WORKERS) as ours, Server(*echo_command) as echo:
        wait_for(lambda: len(ours.workers()) == len(echo.workers()) == WORKERS, "every worker")
        _against_echo(f"{ours.url}/v1/analyze", f"{echo.url}/echo", singles)
        _against_echo(f"{ours.url}/v1/score", f"{echo.url}/echo", rounds)
        run = _wrk(f"{ours.url}/v1/analyze/batch", batches, connections=1, seconds=3)
        print(f"  batches of 1,000, one at a time: {run.rate * 1000:,.0f} hands/s; {_figures([run])}")
        print(f"  a worker's memory after all that: {max(map(resident_megabytes, ours.workers())):.0f} MB")


def _against_echo(url: str, echo_url: str, bodies: Sequence[object]) -> None:
    """The two take turns, so that a change in the machine's speed falls on both."""
    shares = [bodies[start : start + BODIES] for start in range(0, len(bodies), BODIES)]
    pairs = [(_wrk(url, share), _wrk(echo_url, share)) for share in shares]
    ratios = [ours.rate / echo.rate for ours, echo in pairs]
    low, middle, high = quantiles(ratios)
    ours, echo = zip(*pairs, strict=True)
    print(f"  {urlsplit(url).path}: {_figures(ours)}")
    print(f"  its echo: {_figures(echo)}")
    print(f"  its share of the echo's rate: {middle:.0%}; half of the turns gave {low:.0%} to {high:.0%}")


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
        print(f"  This machine got through all {len(bodies):,} bodies, so some were sent twice.")
    return run
