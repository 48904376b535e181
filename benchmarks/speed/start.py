"""How long the server and a command take to start."""

import compileall
import subprocess
import time
from collections.abc import Callable
from statistics import median

from tests.samples import KNOCKER, ROOT
from tests.servers import GIN_RUMMY, serve


def measure() -> None:
    for folder in ("service", "schemas"):
        compileall.compile_dir(ROOT / folder, quiet=1)  # As pip does when it installs.
    _time("ready to serve", lambda: serve().stop())
    _time("gin-rummy analyze", lambda: subprocess.check_output([GIN_RUMMY, "analyze", KNOCKER]))


def _time(what: str, action: Callable[[], object]) -> None:
    seconds = []
    for _ in range(20):
        started = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - started)
    print(f"  {what}: median {median(seconds):.2f} s, slowest of 20 {max(seconds):.2f} s")
