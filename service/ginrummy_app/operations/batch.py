"""Analyzing many hands, where a bad one does not fail the others."""

from functools import partial
from typing import NamedTuple

from ginrummy.analysis.hand import Analysis, analyze_hand, check_hand
from ginrummy.checking import Check
from ginrummy.errors import Fault, GinRummyError, under
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import read_rules
from ginrummy_schemas.hands import BatchHandRequest
from ginrummy_schemas.loading import checked

_HAND = BatchHandRequest()


class BatchResult(NamedTuple):
    analysis: Analysis | None
    errors: list[Fault] | None


class Batch(NamedTuple):
    results: list[BatchResult]


def analyze_entry(entry: object, rules: Rules) -> Analysis:
    return analyze_hand(checked(_HAND, partial(check_hand, rules=rules), entry)[0])


def check_batch(check: Check, *, hands: list[object], rules: object = None) -> tuple[list[object], Rules]:
    return check.finish((hands, read_rules(check, rules)))


def analyze_batch(batch: tuple[list[object], Rules]) -> Batch:
    hands, rules = batch
    results = []
    for index, entry in enumerate(hands):
        try:
            results.append(BatchResult(analyze_entry(entry, rules), None))
        except GinRummyError as error:
            results.append(BatchResult(None, under(("hands", index), error.faults)))
    return Batch(results)
