"""Analyzing many hands, where a bad one does not fail the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ginrummy.analysis.hand import Analysis, HandAlone, analyze_hand
from ginrummy.asking import alone_means, answers
from ginrummy.declaring import AtMost, ReadBy, as_given
from ginrummy.errors import Fault, GinRummyError, under
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy_schemas.pointers import located
from ginrummy_schemas.requests import load

MOST_IN_BATCH = 1000
_FAULTS_FOR_EACH = 3


@dataclass
class BatchRequest:
    hands: Annotated[
        Sequence[Annotated[HandAlone, ReadBy(as_given)]],
        "The hands to analyze. A hand's cards alone are accepted too.",
        AtMost(MOST_IN_BATCH),
    ]
    rules: RulesLike = STANDARD


@dataclass(frozen=True, slots=True)
class BatchResult:
    analysis: Annotated[Analysis | None, "The hand's analysis; null if it was refused."]
    errors: Annotated[tuple[Fault, ...] | None, f"Why it was refused, in up to {_FAULTS_FOR_EACH} faults; or null."]


@dataclass(frozen=True, slots=True)
class Batch:
    results: Annotated[tuple[BatchResult, ...], "One for each hand, in order."]


@answers(BatchRequest)
def batch(request: BatchRequest) -> Batch:
    results = []
    for index, entry in enumerate(request.hands):
        try:
            results.append(BatchResult(analyze_entry(entry, request.rules), None))
        except GinRummyError as error:
            results.append(BatchResult(None, tuple(under(("hands", index), error.faults[:_FAULTS_FOR_EACH]))))
    return Batch(tuple(results))


def analyze_entry(entry: object, rules: Rules) -> Analysis:
    try:
        return analyze_hand(load(HandAlone, alone_means("hand", entry)), rules)
    except GinRummyError as error:
        raise GinRummyError(*located(error.faults, entry)) from None
