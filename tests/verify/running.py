"""Running the checks' parts, with progress, and reporting each check as it ends."""

import time
from itertools import islice

from rich.console import Console
from rich.progress import track

_MOST_SHOWN = 5


def run_checks(checks, map_parts=map):
    """Whether all agreed. Where there is no terminal for a bar, each check's line is the progress."""
    screen = Console(stderr=True)
    total_seconds = time.process_time()
    results = map_parts(_timed, [part for check in checks for part in check.parts])
    failed = 0
    for number, (title, expected, parts) in enumerate(checks, 1):
        title = f"{number}/{len(checks)} {title}"
        own = islice(results, len(parts))
        checked, differing, shown, seconds = 0, 0, [], 0
        for count, differences, examples, spent in track(
            own, title, total=len(parts), console=screen, transient=True, disable=not screen.is_terminal
        ):
            checked, differing, seconds = checked + count, differing + differences, seconds + spent
            shown += examples
        print(f"{title}: {checked:,}, and {differing:,} differ ({seconds:.0f} s of CPU)", flush=True)
        if checked != expected:
            shown.insert(0, f"There should have been {expected:,}.")
        for line in shown[:_MOST_SHOWN]:
            print(f"  {line}")
        failed += bool(shown)
        total_seconds += seconds
    print(f"{f'{failed} FAILED' if failed else 'All agree'} ({total_seconds:.0f} s of CPU)")
    return not failed


def _timed(part):
    started = time.process_time()
    checked, differences = part()
    return checked, len(differences), differences[:_MOST_SHOWN], time.process_time() - started
