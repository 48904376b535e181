import orjson
import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from ginrummy_app.operations import OPERATIONS
from ginrummy_app.spec import as_yaml
from ginrummy_app.spec.clients import SENT_BACK
from ginrummy_schemas.replies import result_schema
from ginrummy_schemas.requests import request_schema
from tests.samples import ROOT

EXAMPLES = [
    pytest.param(operation, request, id=f"{operation.name}: {name}")
    for operation in OPERATIONS.values()
    for name, request in operation.examples.items()
]


def fits(spec, name, value):
    return Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": spec["components"]}).is_valid(
        value
    )


def test_the_committed_document_is_current():
    assert (ROOT / "openapi.yaml").read_text(encoding="utf-8") == as_yaml(), "Run `make spec`."


def test_the_document_is_valid(spec):
    assert list(OpenAPIV31SpecValidator(spec).iter_errors()) == []


def test_it_is_served_in_both_forms(client, spec):
    assert client.get("/openapi.json").json == yaml.safe_load(client.get("/openapi.yaml").text) == spec


def test_every_field_has_a_description_and_one_type(spec):
    for name, schema in spec["components"]["schemas"].items():
        for field, about in schema.get("properties", {}).items():
            types = [option.get("$ref") or option["type"] for option in about.get("anyOf", [about])]
            types = types[0] if isinstance(types[0], list) else types
            assert len(set(types) - {"null"}) == 1, (name, field)
            assert about["description"], (name, field)
            assert "default" not in about, (name, field)


@pytest.mark.parametrize("path", ["/v1/rules", "/healthz"])
def test_the_get_routes_keep_to_it(client, check_reply, path):
    response = client.get(path)
    assert response.status_code == 200
    check_reply(path, 200, response.content_type, response.json)


@pytest.mark.parametrize(("operation", "example"), EXAMPLES)
def test_each_example_fits_its_schema_and_the_fast_writer_agrees_with_marshmallow(spec, operation, example):
    assert fits(spec, request_schema(operation.request).__name__, example)
    result = operation.function(**example)
    written = operation.answer(example)
    del written["rules"]
    assert orjson.loads(orjson.dumps(written)) == result_schema(operation.result)().dump(result)


def test_what_a_reply_writes_is_a_valid_request(spec, post):
    for request in OPERATIONS["score"].examples.values():
        scored = post("score", request)
        again = {name: scored[name] for name in ("knocker", "defender", "rules")}
        assert fits(spec, "ScoreRequest", again)
        assert post("score", again)["points"] == scored["points"]
    dealt = post("deal", {"seed": 1, "rules": "modern"})
    playing = dealt | {"moves": post("replay", dealt | {"moves": []})["legal_moves"][-1:]}
    assert fits(spec, "ReplayRequest", playing)
    assert post("replay", playing)["violation"] is None


def test_it_suits_generated_clients(spec):
    schemas = spec["components"]["schemas"]
    assert not set(SENT_BACK) & set(schemas)
    for name, schema in schemas.items():
        if "additionalProperties" in schema:  # `true` makes a Kotlin model a map, and a reply may gain fields.
            assert (schema["additionalProperties"], name.endswith("Request")) == (False, True), name
        for field, about in schema.get("properties", {}).items():
            assert not ("enum" in about and "null" in about["type"]), (name, field)
            assert "items" not in about or field in schema["required"], (name, field)


def test_an_optional_list_keeps_its_limits(spec):
    def knocker(melds):
        return fits(spec, "KnockerRequest", {"melds": melds})

    meld = {"cards": ["7H", "8H", "9H"]}
    assert [knocker(melds) for melds in (None, [], [meld] * 3, [meld] * 4, [7])] == [True, True, True, False, False]


def test_a_record_is_a_valid_request_and_may_gain_fields(spec, post):
    reply = post("play/game", OPERATIONS["play_game"].examples["A new game, and its first move"])
    assert fits(spec, "PlayGameRequest", reply["record"] | {"move": {"action": "deal"}})
    assert fits(spec, "PlayGameReply", reply | {"later": 1, "record": reply["record"] | {"later": 1}})
