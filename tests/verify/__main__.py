"""`make verify`: the long checks, on every processor."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from tests.verify import against_open_spiel, whole_deck
from tests.verify.running import run_checks


def main():
    parser = argparse.ArgumentParser(prog="make verify", description="Check the engine against two other solvers.")
    parser.add_argument("--sample", action="store_true", help="check a seeded hundredth, in under a minute")
    parser.add_argument("--only", metavar="WORDS", default="", help="run the checks with these words in their titles")
    options = parser.parse_args()
    stride = 100 if options.sample else 1
    checks = [*whole_deck.checks(stride), *against_open_spiel.checks(stride)]
    checks = [check for check in checks if options.only.lower() in check.title.lower()]
    if not checks:
        parser.error(f"no check has {options.only!r} in its title")
    pool = ProcessPoolExecutor()
    try:
        return 0 if run_checks(checks, pool.map) else 1
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    sys.exit(main())
