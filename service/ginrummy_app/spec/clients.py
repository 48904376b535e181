"""Reshaping the document so that the clients generated from it can send replies back. The JSON is not changed."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, get_args

import ginrummy
from ginrummy.turns.state import DeadReason

Node = dict[str, Any]

_COMPONENTS = "#/components/schemas/"
# Generators make a class of each component, and a request takes only its own. So these share the request's.
SENT_BACK = {
    **{name: f"{name}Request" for name in ("Rules", "Game", "Team", "Round", "RecordedRound", "GameComputer")},
    **dict.fromkeys(("Meld", "DeclaredMeld"), "MeldRequest"),
    **dict.fromkeys(("Layoff", "PlacedLayoff"), "LayoffRequest"),
    **dict.fromkeys(("Knocker", "PlayedKnocker"), "KnockerRequest"),
    **dict.fromkeys(("Defender", "PlayedDefender"), "DefenderRequest"),
    **dict.fromkeys(("GameRecord", "GameRecordRequest"), "PlayGameRequest"),
    **dict.fromkeys(("LegalMove", "PlayedMove", "PlayedMoveRequest"), "MoveRequest"),
    "SeenPosition": "AdviceRequest",
    "TableRound": "TableRequest",
}
_ALWAYS_FILLED_IN = ("DeclaredMeld", "Layoff", "Knocker", "Defender")  # A record has the played form of each.
_CHOICE_NAMES = {
    frozenset(get_args(getattr(ginrummy, name))): name for name in ("Outcome", "RoundOutcome", "Role", "Seat")
} | {
    frozenset(("take", "stock")): "Source",
    frozenset(get_args(DeadReason)): "DeadReason",
}


def for_clients(exact: Node) -> Node:
    document = deepcopy(exact)
    schemas: dict[str, Node] = document["components"]["schemas"]
    for name, shared in SENT_BACK.items():
        if name in _ALWAYS_FILLED_IN:
            del schemas[name]
        elif name in schemas:
            _share(schemas.pop(name), schemas[shared])
    move = schemas["GameMoveRequest"]  # It is a name, and then a legal move, whose card may be null.
    move["properties"] = {"name": None} | move["properties"]
    _allow_null(move["properties"]["card"])
    for node in _nodes(document):
        if shared_name := SENT_BACK.get(str(node.get("$ref")).removeprefix(_COMPONENTS)):
            node["$ref"] = _COMPONENTS + shared_name
    for schema in list(schemas.values()):
        if _is_open(schema):  # Leaving it out means the same, and `true` makes a Kotlin model a map.
            schema.pop("additionalProperties", None)
        for name, field in schema["properties"].items():
            if "items" in field and name not in schema.get("required", ()):
                _name_list(field, schemas)
    _name_choices(schemas)
    return document


def _is_open(schema: Node) -> bool:
    return schema.get("additionalProperties") is not False


def _share(written: Node, request: Node) -> None:
    """Widen a request's schema, so that it also allows what a reply writes."""
    if _is_open(written) and not _is_open(request):
        del request["additionalProperties"]
        request["description"] = f"{request.get('description', '')} Replies use this too, and may add fields.".strip()
    for name, field in written["properties"].items():
        if "null" in field.get("type", ()) or {"type": "null"} in field.get("anyOf", ()):
            _allow_null(request["properties"][name])


def _allow_null(field: Node) -> None:
    if "$ref" in field:
        field["anyOf"] = _or_null(field.pop("$ref"))
    elif isinstance(field.get("type"), str):
        field["type"] = [field["type"], "null"]


def _or_null(reference: str) -> list[Node]:
    return [{"$ref": reference}, {"type": "null"}]


def _name_list(field: Node, schemas: dict[str, Node]) -> None:
    """Dart and Java otherwise send `[]` for a list that was left out, and "no melds" is not "melds left out"."""
    items = {key: value for key, value in field.pop("items").items() if key in ("$ref", "type", "maxLength")}
    del field["type"]
    if "$ref" in items:
        name = items["$ref"].removeprefix(_COMPONENTS).removesuffix("Request") + "List"
    elif items["type"] == "integer":
        name = "NumberList"
    else:
        name = "NameList" if "maxLength" in items else "CardList"
    schemas.setdefault(name, {"type": "array", "items": items})
    field["anyOf"] = _or_null(_COMPONENTS + name)


def _name_choices(schemas: dict[str, Node]) -> None:
    """A choice that may be null is otherwise generated as three classes, each time that it appears."""
    for field in [node for node in _nodes(schemas) if isinstance(node.get("enum"), list)]:
        choices = [choice for choice in field["enum"] if choice is not None]
        if name := _CHOICE_NAMES.get(frozenset(choices)):
            schemas.setdefault(name, {"type": "string", "enum": choices})
            del field["enum"]
            reference = _COMPONENTS + name
            field |= {"anyOf": _or_null(reference)} if "null" in field.pop("type") else {"$ref": reference}


def _nodes(node: object) -> Iterator[Node]:
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _nodes(child)
