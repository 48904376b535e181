import json
from functools import cache

import pytest
import yaml
from jsonschema_rs import Draft202012Validator

from ginrummy_app.spec import exact_document
from tests.samples import ROOT


@pytest.fixture(scope="session")
def spec():
    return yaml.load((ROOT / "openapi.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.fixture(scope="session")
def check_reply(spec):
    """Asserts that a reply fits the committed document, and has exactly the fields of its own schemas."""
    exact = exact_document()
    for schema in exact["components"]["schemas"].values():
        schema["additionalProperties"] = False

    del exact["components"]["schemas"]["Round"]["required"]  # A spreadsheet's rounds leave out their nulls.

    def validator(document, path, status, media_type):
        operation = document["paths"][path].get("post") or document["paths"][path]["get"]
        response = operation["responses"][str(status)]
        if "$ref" in response:
            response = document["components"]["responses"][response["$ref"].rsplit("/")[-1]]
        return Draft202012Validator(response["content"][media_type]["schema"] | {"components": document["components"]})

    validators = cache(lambda *kind: [validator(document, *kind) for document in (spec, exact)])

    def check(path, status, media_type, reply):
        for each in validators(path, status, media_type):
            each.validate(reply)

    return check


@pytest.fixture(scope="session")
def post(client, check_reply):
    """Sends JSON, or bytes as they are, and checks the reply against the spec."""

    def send(route, body, status=200):
        response = client.post(f"/v1/{route}", data=body if isinstance(body, bytes) else json.dumps(body))
        assert status in (None, response.status_code), response.text
        check_reply(f"/v1/{route}", response.status_code, response.content_type, response.json)
        return response.json

    return send


@pytest.fixture(scope="session")
def refused(post):
    """The code and pointer of each fault."""
    return lambda route, body, status=422: [(e["code"], e["pointer"]) for e in post(route, body, status)["errors"]]
