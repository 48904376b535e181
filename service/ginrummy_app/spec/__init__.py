"""The OpenAPI document, made from the operations."""

from functools import cache
from typing import Any

import orjson
import yaml
from apispec import APISpec, BasePlugin
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from ginrummy import Photo, __version__
from ginrummy.declaring import shape_of, shapes_of
from ginrummy.hosting.play_game import GameSheet
from ginrummy.rules.presets import AppliedRules
from ginrummy_app.answering import answer
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.about import Health, RulesReply, health, list_rules
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.photo import ABOUT_PHOTOS, PHOTO_PATH, PHOTO_SUMMARY
from ginrummy_app.problems import MEDIA_TYPE, Problem
from ginrummy_app.spec.clients import for_clients
from ginrummy_schemas.replies import reply_schema, result_schema
from ginrummy_schemas.requests import request_schema

_ABOUT = """\
Exact Gin Rummy analysis and scoring, with advice, play and review. Rulings are exact; the figures of advice and \
review are estimates. The service keeps nothing: one release always gives the same request the same reply, \
apart from unseeded deals. Indexes count from 0. Ten and eleven cards stand for `hand_size` and one more.

**Cards.** Replies write rank then suit: `AS`, `10H`, `QD`. Lists run clubs, diamonds, hearts, spades, each from \
ace to king. A request may also write `th`, `H10`, `A♠`, `🂡`, `ace of spades` or `{"rank": 12, "suit": "h"}`, and \
may send one string in place of a list: `"7h 8h 9h"`.

**Short forms.** This document gives each field one type, for generated clients. A request may also send a preset's \
name as `rules`, bare cards as a side, a meld or a batch's hand, a bare count as a side, bare points as a claim, a \
bare card as a layoff, `misdeal` for `dead`, and a whole number as \
`7.0` or `"7"`. `null` means that a field was left out.

**Text.** With `Accept: text/plain`, a reply or a refusal is what the route's command prints.

**Sending replies back.** Rules, sides, melds, layoffs, moves, positions and a game's record have one schema for \
requests and replies, so their fields are optional here. A reply still has all of its fields, with `null` \
where one does not apply.

**Errors** are `application/problem+json`, with a stable `code` and a JSON Pointer for each fault. An unknown path \
is 404 `not_found`, and a wrong method 405 `method_not_allowed`.

**Later releases** may add fields, codes and presets, reword sentences, and advise better. \
A preset's values never change.
"""
_REFUSALS: dict[int, tuple[str, str, bytes | None]] = {
    400: ("Unreadable", "`invalid_json` or `too_deep`.", b"{"),
    408: ("BodyTimeout", "`body_timeout`: the body took more than 10 seconds to arrive.", None),
    413: ("TooLarge", "`too_large`: the body is over 1 MiB, or a photo over 20 MiB or 50 megapixels.", None),
    415: ("UnsupportedEncoding", "`unsupported_encoding`: the body is compressed, but not with gzip.", None),
    422: (
        "Invalid",
        "The JSON is good, but not what it says. Shape: `missing_field`, `unknown_field`, `invalid_value`, "
        "`conflicting_fields`, `too_many`. Cards: `invalid_card`, `duplicate_card`, `wrong_hand_size`, "
        "`card_not_in_hand`. Play: `invalid_meld`, `invalid_layoff`, `first_upcard_required`, `discard_required`, "
        "`impossible_deadwood`, `knocker_cards_required`. Game: `unknown_player`. Photo: `invalid_image`.",
        b'{"hand": ["7H", "8H", "9H", "1H", "KC", "KD", "KS", "AS", "2C", "5C"]}',
    ),
    500: ("Failed", "`internal_error`: a fault in the service, never in the request.", None),
    501: ("NotInstalled", "`not_installed`: a photo was sent to a server without the extra `photo`.", None),
    503: (
        "Busy",
        "`busy`: too many long requests or uploads, or the server is stopping. Send it again after `Retry-After`.",
        None,
    ),
}
_RETRY_AFTER = {"description": "Seconds to wait before sending the request again.", "schema": {"type": "integer"}}


class _Docstrings(BasePlugin):
    """A schema's own docstring is its description."""

    def schema_helper(self, name: str, definition: dict[str, Any], **kwargs: Any) -> dict[str, Any] | None:
        about = kwargs["schema"].__doc__
        return {"description": " ".join(about.split())} if about else None


@cache
def document() -> dict[str, Any]:
    return for_clients(exact_document())


def exact_document() -> dict[str, Any]:
    """With a component for each schema, as it is."""
    plugins = [_Docstrings(), MarshmallowPlugin()]
    spec = APISpec("Gin Rummy", __version__, "3.1.0", plugins, info={"description": _ABOUT.strip()})
    for status, (name, description, body) in _REFUSALS.items():
        content = {"schema": result_schema(Problem)} | (
            {"example": answer(OPERATIONS["analyze"], body)[1]} if body else {}
        )
        headers = {"headers": {"Retry-After": _RETRY_AFTER}} if status == 503 else {}
        spec.components.response(name, {"description": description, **headers, "content": {MEDIA_TYPE: content}})
    for operation in OPERATIONS.values():
        spec.path(operation.path, operations={"post": _post(operation)} | _get_by_query(operation))
    spec.path(PHOTO_PATH, operations={"post": _photo()})
    spec.path("/v1/rules", operations={"get": _get("rules", "List the presets and options.", RulesReply, list_rules())})
    spec.path("/healthz", operations={"get": _get("health", "Is the service up?", Health, health())})
    plain: dict[str, Any] = orjson.loads(orjson.dumps(spec.to_dict()))  # YAML would tag tuples and cards.
    return {"openapi": plain["openapi"], **plain}


@cache
def as_yaml() -> str:
    text = yaml.safe_dump(document(), sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    return "# Generated from the schemas by `make spec`.\n" + text


def _post(operation: Operation) -> dict[str, Any]:
    requests = {name: {"value": request} for name, request in operation.examples.items()}
    replies = {name: {"value": operation.answer(request)} for name, request in operation.examples.items()}
    return {
        "operationId": operation.name,
        "summary": operation.summary,
        "description": operation.description,
        "requestBody": {"required": True, **_json(request_schema(operation.request), examples=requests)},
        "responses": {
            "200": _success(_reply(operation.name), examples=replies),
            **{str(status): name for status, (name, _, _) in _REFUSALS.items() if status != 501},
        },
    }


def _photo() -> dict[str, Any]:
    image = {"schema": {"type": "string", "format": "binary"}}
    return {
        "operationId": "photo",
        "summary": PHOTO_SUMMARY,
        "description": ABOUT_PHOTOS,
        "requestBody": {"required": True, "content": {"application/octet-stream": image}},
        "responses": {
            "200": _success(reply_schema("PhotoReply", Photo, {})),
            **{str(status): name for status, (name, _, _) in _REFUSALS.items()},
        },
    }


def _get_by_query(operation: Operation) -> dict[str, Any]:
    if not operation.takes_query:
        return {}
    text = {"type": "string"}
    parameters = [
        {"name": "claim", "in": "query", "schema": {"type": "array", "items": text}, "example": ["defender:18"]}
        if name == "claims"
        else {"name": name, "in": "query", "required": shape.required, "schema": text}
        for name, shape in shapes_of(operation.request).items()
    ]
    return {
        "get": {
            "operationId": f"{operation.name}_by_query",
            "summary": operation.summary,
            "description": "As the POST, and it may be cached. Cards are one string, `rules` is a preset's name, and "
            "`rule.NAME` changes one rule.",
            "parameters": parameters,
            "responses": {
                "200": _success(_reply(operation.name)),
                "422": _REFUSALS[422][0],
            },
        }
    }


@cache
def _reply(name: str) -> type[Schema]:
    if name == "game":  # A hosted game's reply has one too.
        return result_schema(GameSheet)
    added = {"rules": shape_of(AppliedRules)}
    return reply_schema(f"{name.title().replace('_', '')}Reply", OPERATIONS[name].result, added)


def _get(name: str, summary: str, result: type, example: object) -> dict[str, Any]:
    responses = {"200": _success(result_schema(result), example=example), "500": _REFUSALS[500][0]}
    return {"operationId": name, "summary": summary, "responses": responses}


def _success(schema: type[Schema], **examples: object) -> dict[str, Any]:
    return {"description": "The answer.", **_json(schema, **examples)}


def _json(schema: type[Schema], **examples: object) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema, **examples}}}
