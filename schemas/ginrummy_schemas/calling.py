"""Calling the engine with a request, so that one refusal lists all its independent faults."""

from collections.abc import Callable
from typing import Any, TypeVar

from ginrummy.errors import Fault, GinRummyError, Path
from ginrummy_schemas.pointers import located
from ginrummy_schemas.request import RequestSchema

_T = TypeVar("_T")

# Dropping a field can cause these, so they say nothing about a request that has had fields dropped.
_KNOCK_ON = {"missing_field", "conflicting_fields", "invalid_layoff", "discard_required", "knocker_cards_required"}
# With one of these in doubt, so is what makes a hand or a meld.
_BASIC_RULES = {"rules", "hand_size", "ace_runs", "ace_value"}
_BASIC_RULE_CODES = {"wrong_hand_size", "invalid_meld", "impossible_deadwood"}


def call(engine: Callable[..., _T], schema: RequestSchema, request: object) -> tuple[_T, dict[str, Any]]:
    """The engine's result, and the arguments that it was given."""
    try:
        arguments = schema.read(request)
    except GinRummyError as error:
        faults = located(error, request)
        if len(faults) < schema.most_faults and isinstance(request, dict):
            faults += _faults_in_the_rest(engine, schema, request, faults)
    else:
        try:
            return engine(**arguments), arguments
        except GinRummyError as error:
            faults = located(error, request)
    raise GinRummyError(*faults[: schema.most_faults])


def _faults_in_the_rest(
    engine: Callable[..., object], schema: RequestSchema, request: dict[str, Any], known: list[Fault]
) -> list[Fault]:
    """Drop the fields whose shape is wrong, and ask the engine about what is left."""
    dropped = {_field_to_drop(fault) for fault in known} - {()}
    rest = request
    for path in dropped:
        rest = _without(rest, path)
    try:
        arguments = schema.read(rest, partial=True)
    except GinRummyError:
        return []
    absent = {name: () for name, field in schema.fields.items() if field.required and name not in arguments}
    try:
        engine(**arguments, **absent)
    except GinRummyError as error:
        doubted = {path[-1] for path in dropped} | {fault.params.get("nearest") for fault in known}
        unsure = _KNOCK_ON | _BASIC_RULE_CODES if doubted & _BASIC_RULES else _KNOCK_ON
        dropped |= {(name,) for name in absent}
        return [
            fault
            for fault in located(error, request)
            if fault.code not in unsure and not any(fault.path[: len(path)] == path for path in dropped)
        ]
    return []


def _field_to_drop(fault: Fault) -> Path:
    """A list's item, or a field that its object cannot do without, takes the whole field with it."""
    path = fault.path[:-1] if fault.code == "missing_field" else fault.path
    while path and (isinstance(path[-1], int) or (len(path) > 1 and path[-1] in ("cards", "card", "action"))):
        path = path[:-1]
    return path


def _without(node: Any, path: Path) -> Any:
    step, rest = path[0], path[1:]
    if isinstance(node, dict) and step not in node:
        return node
    copy = node.copy()
    if rest:
        copy[step] = _without(node[step], rest)
    else:
        del copy[step]
    return copy
