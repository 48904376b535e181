"""`analyze --each`: a file of hands, one a line, in constant memory."""

import io
import json
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ginrummy.errors import GinRummyError, refusal
from ginrummy.rules.presets import STANDARD
from ginrummy_app.cli.features.hands import hand_in_brief
from ginrummy_app.cli.terminal import fault_lines, show, styled, write_json
from ginrummy_app.operations.batch import analyze_entry
from ginrummy_app.strict_json import parse_json
from ginrummy_schemas.hands import Analysis, AnalyzeRequest
from ginrummy_schemas.loading import loaded_in_part
from ginrummy_schemas.reply import writer

_LONGEST_LINE = 10_000


def analyze_each(file: io.BufferedReader, shared: dict[str, Any], as_json: bool) -> bool:
    """Print an answer for each line, and say whether all were good. `shared` is the rest of their request."""
    shared = loaded_in_part(AnalyzeRequest(), shared)
    rules = shared.pop("rules", STANDARD)
    write = writer(Analysis())
    all_good = True
    with _progress(file) as advance:
        for number, line in enumerate(_lines(file), 1):
            if line.isspace():
                continue
            try:
                analysis = write(analyze_entry(shared | _entry(line), rules))
            except GinRummyError as error:
                all_good = False
                print(f"Line {number}: {' '.join(fault_lines(error.faults))}", file=sys.stderr)
            else:
                if as_json:
                    write_json({"line": number, **analysis}, indent=False)
                else:
                    show([styled(f"{number}: {hand_in_brief(analysis)}")])
            advance()
    return all_good


def _lines(file: io.BufferedReader) -> Iterator[str]:
    """Of an overlong line, only enough is kept to refuse it."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace")
    while line := text.readline(_LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n") and len(line) > _LONGEST_LINE:
            rest = text.readline(_LONGEST_LINE)
        yield line


def _entry(line: str) -> dict[str, Any]:
    if len(line) > _LONGEST_LINE:
        raise refusal("too_many", (), f"A line may take {_LONGEST_LINE:,} characters at most.")
    entry = parse_json(line.rstrip()) if line.lstrip("[ \t").startswith("{") else line.strip()
    return entry if isinstance(entry, dict) else {"hand": entry}


@contextmanager
def _progress(file: io.BufferedReader) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty() or file.isatty():
        yield lambda: None
        return
    # Not at the top, where they would slow every command's start.
    from rich.console import Console
    from rich.progress import Progress

    screen = Console(stderr=True, soft_wrap=True)
    about = os.fstat(file.fileno())
    size = about.st_size if stat.S_ISREG(about.st_mode) else None
    with Progress(console=screen, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("Analyzing", total=size)
        yield lambda: bar.update(task, completed=file.tell() if size and not file.closed else 0)
