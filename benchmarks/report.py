"""What the benchmarks share: the machine, percentiles, memory, and a line for each check."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

failed: list[str] = []


def run_parts(parts: Mapping[str, Callable[[], None]]) -> None:
    """Run the parts named on the command line, or all, and exit with 1 if a check failed."""
    wanted = sys.argv[1:] or list(parts)
    if unknown := set(wanted) - set(parts):
        sys.exit(f"No such part: {', '.join(sorted(unknown))}. The parts are: {', '.join(parts)}.")
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in wanted:
        print(f"\n{name}", flush=True)
        parts[name]()
    sys.exit(f"\nFailed: {'; '.join(failed)}" if failed else 0)


def target(what: str, figures: str, met: bool) -> None:
    print(f"  {'ok    ' if met else 'FAILED'} {what}: {figures}", flush=True)
    if not met:
        failed.append(what)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1000


def program(name: str) -> str:
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or sys.exit(f"This part needs {name} installed.")
