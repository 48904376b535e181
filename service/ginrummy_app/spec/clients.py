"""Reshaping the document so that the clients generated from it can send replies back. The JSON is not changed."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, get_args

import ginrummy
from ginrummy.hosting.view import DeadReason

Node = dict[str, Any]

_COMPONENTS = "#/components/schemas/"
_NULL = {"type": "null"}
# Generators make a class of each component, and a request takes only its own. So these share the request's.
SENT_BACK = {
    "RuleSet": "RulesRequest",
    "Meld": "MeldRequest",
    "Layoff": "LayoffRequest",
    "Knocker": "KnockerRequest",
    "Defender": "DefenderRequest",
    "Position": "AdviceRequest",
    "RoundResult": "RoundRequest",
    "RecordedRound": "RecordedRoundRequest",
    "GameComputer": "GameComputerRequest",
    "GameRecord": "PlayGameRequest",
    **dict.fromkeys(("LegalMove", "PlayedMove", "AdvisedMove", "HostedMoveRequest"), "MoveRequest"),
}
_CHOICE_NAMES = {
    frozenset(get_args(getattr(ginrummy, name))): name for name in ("Outcome", "RoundOutcome", "Role", "Seat")
} | {frozenset(("take", "stock")): "Source", frozenset(get_args(DeadReason)): "DeadReason"}


def for_clients(exact: Node) -> Node:
    document = deepcopy(exact)
    schemas: dict[str, Node] = document["components"]["schemas"]
    del schemas["MeldRequest"]["properties"]["type"]  # A short form: a generated client has no need of it.
    for schema in schemas.values():
        schema.setdefault("additionalProperties", True)  # Or a Java client throws on a field added later.
        for name, field in schema["properties"].items():
            if field.get("type") == "array" and name not in schema.get("required", ()):
                _allow_null(field)  # Or a Java client sends [], and "no melds" is not "melds left out".
    for name, shared in SENT_BACK.items():
        if name in schemas:
            _share(schemas.pop(name), schemas[shared])
    for node in _nodes(document):
        if shared_name := SENT_BACK.get(str(node.get("$ref")).removeprefix(_COMPONENTS)):
            node["$ref"] = _COMPONENTS + shared_name
    _name_choices(schemas)
    return document


def _share(written: Node, request: Node) -> None:
    if not request["additionalProperties"] and written["additionalProperties"]:
        request["additionalProperties"] = True
        request["description"] = f"{request.get('description', '')} Replies use this too, and may add fields.".strip()
    for name, field in written["properties"].items():
        if "null" in field.get("type", ()) or _NULL in field.get("anyOf", ()):
            _allow_null(request["properties"][name])


def _allow_null(field: Node) -> None:
    if "$ref" in field:
        field["anyOf"] = [{"$ref": field.pop("$ref")}, dict(_NULL)]
    elif isinstance(field.get("type"), str):
        field["type"] = [field["type"], "null"]


def _name_choices(schemas: dict[str, Node]) -> None:
    """A choice that may be null is otherwise generated as three classes, each time that it appears."""
    for field in [node for node in _nodes(schemas) if isinstance(node.get("enum"), list)]:
        choices = [choice for choice in field["enum"] if choice is not None]
        if name := _CHOICE_NAMES.get(frozenset(choices)):
            schemas.setdefault(name, {"type": "string", "enum": choices})
            del field["enum"]
            reference = {"$ref": _COMPONENTS + name}
            field |= {"anyOf": [reference, {"type": "null"}]} if "null" in field.pop("type") else reference


def _nodes(node: object) -> Iterator[Node]:
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _nodes(child)
