"""`make verify`: the long checks. Each yields None for a case that agrees, or says how it does not."""

import argparse
import sys
import time

from rich.console import Console
from rich.progress import track

from tests.verify import against_open_spiel, exhaustive


def main():
    parser = argparse.ArgumentParser(prog="make verify", description="Check the engine against two other solvers.")
    parser.add_argument("--sample", action="store_true", help="check a seeded hundredth of each, in seconds")
    stride = 100 if parser.parse_args().sample else 1
    screen = Console(stderr=True)
    agreed = True
    for title, expected, cases in [*exhaustive.checks(stride), *against_open_spiel.checks(stride)]:
        started = time.monotonic()
        shown = track(cases, title, total=expected, console=screen, transient=True, disable=not screen.is_terminal)
        outcomes = list(shown)
        wrong = list(filter(None, outcomes))
        print(
            f"{title}: {len(outcomes):,} checked, {len(wrong):,} differ ({time.monotonic() - started:.0f} s)",
            flush=True,
        )
        if len(outcomes) != expected:
            wrong.insert(0, f"There should have been {expected:,}.")
        for line in wrong[:5]:
            print(f"  {line}")
        agreed &= not wrong
    return 0 if agreed else 1


sys.exit(main())
