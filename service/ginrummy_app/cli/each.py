"""`analyze --each`: an answer for each hand of a file."""

import io
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from ginrummy.errors import GinRummyError, excerpt, printable
from ginrummy.rules.presets import STANDARD
from ginrummy_app.cli.command import changed_rules
from ginrummy_app.cli.features.hands import hand_in_brief
from ginrummy_app.cli.hand_file import HandFile
from ginrummy_app.cli.headings import RULE_FIELDS
from ginrummy_app.cli.rows import RowReader
from ginrummy_app.cli.terminal import fault_lines, show, styled, write_json
from ginrummy_app.operations import Reply
from ginrummy_app.operations.batch import analyze_entry
from ginrummy_schemas.hands import Analysis, AnalyzeRequest
from ginrummy_schemas.loading import loaded_in_part
from ginrummy_schemas.reply import writer

_REQUEST = AnalyzeRequest()


def analyze_each(file: io.BufferedReader, column: str | None, request: dict[str, Any], as_json: bool) -> bool:
    """Print an answer for each hand, and say whether all were good. `request` has the fields that they share."""
    shared = loaded_in_part(_REQUEST, request)
    shared_rules = shared.pop("rules", STANDARD)
    write = writer(Analysis())

    def answer(fields: dict[str, Any] | GinRummyError) -> Reply:
        if isinstance(fields, GinRummyError):
            raise fields
        rules = shared_rules
        changes = {option: fields.pop(option) for option in RULE_FIELDS if option in fields}
        if changes or "rules" in fields:
            own_rules = changed_rules(fields.pop("rules", request["rules"]), changes)
            rules = loaded_in_part(_REQUEST, {"rules": own_rules})["rules"]
        analysis: Reply = write(analyze_entry(shared | fields, rules))
        return analysis

    hands = HandFile(RowReader(file), shared_rules.hand_size, column=column, typed=file.isatty())
    all_good = True
    with _progress(file) as advance:
        for number, fields in hands.entries():
            labels = {} if isinstance(fields, GinRummyError) else _take_labels(fields)
            whose = f"[{', '.join(map(str, labels.values()))}] " if labels else ""
            try:
                analysis = answer(fields)
            except GinRummyError as error:
                all_good = False
                complaint = f"Line {number}: {printable(whose)}{' '.join(fault_lines(error.faults))}"
                click.echo(complaint, sys.stderr, err=True)  # The progress bar puts its own stream there.
            else:
                if as_json:
                    write_json({"line": number, **labels, **analysis}, indent=False)
                else:
                    show([styled(f"{number}: {whose}{hand_in_brief(analysis)}")])
            advance()
    return all_good


def _take_labels(entry: dict[str, Any]) -> dict[str, str | int]:
    given = {label: entry.pop(label) for label in ("id", "player") if label in entry}
    return {label: value if isinstance(value, str | int) else excerpt(value) for label, value in given.items()}


@contextmanager
def _progress(file: io.BufferedReader) -> Iterator[Callable[[], None]]:
    if not (sys.stderr and sys.stderr.isatty()) or file.isatty():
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
