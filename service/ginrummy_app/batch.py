"""Analyzing many hands, where a bad one does not fail the others."""

from functools import partial
from typing import NamedTuple

from ginrummy.analysis.hand import Analysis, analyze
from ginrummy.errors import Fault, GinRummyError, under
from ginrummy.pacing import paced
from ginrummy.rules.options import STANDARD, Rules
from ginrummy_schemas.calling import call
from ginrummy_schemas.hands import BatchHandRequest

_HAND = BatchHandRequest()


class BatchResult(NamedTuple):
    analysis: Analysis | None
    errors: list[Fault] | None


class Batch(NamedTuple):
    results: list[BatchResult]


def analyze_entry(entry: object, rules: Rules) -> Analysis:
    return call(partial(analyze, rules=rules), _HAND, entry)[0]


def analyze_batch(hands: list[object], rules: Rules = STANDARD) -> Batch:
    results = []
    for index, entry in enumerate(paced(hands)):
        try:
            results.append(BatchResult(analyze_entry(entry, rules), None))
        except GinRummyError as error:
            results.append(BatchResult(None, under(("hands", index), error.faults)))
    return Batch(results)
