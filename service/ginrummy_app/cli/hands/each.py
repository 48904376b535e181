"""`analyze --each`: an answer for each hand of a file."""

import io
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from ginrummy.analysis.hand import AnalyzeRequest
from ginrummy.checking import Check
from ginrummy.data import written
from ginrummy.deck.notation import parse_cards
from ginrummy.errors import GinRummyError, excerpt, printable, quote, refusal
from ginrummy.rules.presets import changed_rules
from ginrummy.tables.rows import RowReader
from ginrummy_app.cli.call import Call
from ginrummy_app.cli.hands.columns import OTHERS
from ginrummy_app.cli.hands.hand_file import HandFile
from ginrummy_app.cli.hands.headings import RULE_FIELDS, may_bear_on_the_answer, names_a_preset
from ginrummy_app.cli.terminal import in_a_line, show, write_json
from ginrummy_app.cli.text import file_lines
from ginrummy_app.operations.batch import analyze_entry
from ginrummy_app.operations.operation import Reply
from ginrummy_app.strict_json import parse_json
from ginrummy_app.views.hands import hand_in_brief
from ginrummy_app.views.text import styled
from ginrummy_schemas.requests import load


def analyze_one_or_each(call: Call) -> None:
    if "each" not in call.options:
        if call.options:
            raise click.UsageError("--column and --ignore are about the file that --each reads.")
        return answer_one_request(call)
    if call.file or "hand" in call.fields or "taken" in call.fields:
        raise click.UsageError("--each reads every hand from its file, so it takes no cards, --taken or --file.")
    sys.exit(0 if _analyze_each(call, call.options["each"]) else 1)


def answer_one_request(call: Call) -> None:
    """It is easy to give `--file` a file of hands, so its refusal points to `--each`."""
    try:
        request = parse_json(call.text())
    except GinRummyError as error:
        hint = "--file takes one JSON request. For a CSV or other file of hands, use: gin-rummy analyze --each FILE"
        raise GinRummyError(*(replace(fault, detail=f"{fault.detail} {hint}") for fault in error.faults)) from None
    call.show(call.answer(request))


def _analyze_each(call: Call, file: io.BufferedReader) -> bool:
    """Print an answer for each hand, and say whether all were good."""
    shared_rules = load(AnalyzeRequest, call.fields | {"hand": (), "rules": call.rules()}).rules

    def answer(fields: dict[str, Any] | GinRummyError) -> Reply:
        if isinstance(fields, GinRummyError):
            raise fields
        rules, others = shared_rules, fields.pop(OTHERS, ())
        changes = {option: fields.pop(option) for option in RULE_FIELDS if option in fields}
        if changes or "rules" in fields:
            own = changed_rules(fields.pop("rules", call.rules()), changes)
            rules = load(AnalyzeRequest, {"hand": (), "rules": own}).rules
        hand = Check().attempt(parse_cards, fields.get("hand")) or ()
        for heading, value in others:
            if may_bear_on_the_answer(heading, value, hand, rules):
                detail = f"{quote(value)}, under {quote(heading)}, may bear on the answer."
                raise refusal("invalid_value", (), f"{detail} Rename the column, or set it aside with --ignore.")
        return written(analyze_entry(call.fields | fields, rules))

    rows = RowReader(enumerate(_with_progress(file, file_lines(file, call.encoding)), 1))
    column, ignored = call.options.get("column"), call.options.get("ignored", ())
    hands = HandFile(rows, shared_rules.hand_size, column=column, ignored=ignored, typed=file.isatty())
    all_good = True
    for number, fields in hands.entries():
        labels = {} if isinstance(fields, GinRummyError) else _take_labels(fields)
        whose = f"[{', '.join(map(str, labels.values()))}] " if labels else ""
        try:
            analysis = answer(fields)
        except GinRummyError as error:
            all_good = False
            complaint = f"Line {number}: {printable(whose)}{in_a_line(error)}"
            click.echo(complaint, err=True)
        else:
            if call.as_json:
                write_json({"line": number, **labels, **analysis}, indent=False)
            else:
                show([styled(f"{number}: {whose}{hand_in_brief(analysis)}")])
    return all_good


def _take_labels(entry: dict[str, Any]) -> dict[str, str | int]:
    if "rules" not in entry and names_a_preset(entry.get("id")):  # A column called Game may hold either.
        entry["rules"] = entry.pop("id")
    given = {label: entry.pop(label) for label in ("id", "player") if label in entry}
    return {label: value if isinstance(value, str | int) else excerpt(value) for label, value in given.items()}


def _with_progress(file: io.BufferedReader, lines: Iterator[str]) -> Iterator[str]:
    """A bar, unless the answers themselves are on the screen."""
    if not (sys.stderr and sys.stderr.isatty()) or sys.stdout.isatty() or not file.seekable():
        yield from lines
        return
    with click.progressbar(length=os.fstat(file.fileno()).st_size, label="Analyzing", file=sys.stderr) as bar:
        for line in lines:
            yield line
            bar.update(len(line))
