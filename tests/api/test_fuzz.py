"""No input gives a 500, or a reply that is off the spec."""

import copy
import json
import random
import subprocess
from collections import Counter

import pytest

from ginrummy.declaring import shapes_of
from ginrummy.rules.options import OPTIONS
from ginrummy_app.operations import OPERATIONS
from tests.naive import DECK
from tests.servers import BIN

JUNK = [
    *(None, True, -1, 0, 10**30, 1.5, 1e308),
    *("", "x", "\ud800", "\0", "7H 8H 9H", "North", "oklahoma"),
    *([], [None], [[]], ["AS", "AS"], {}, {"": 1}, {"cards": []}),
]
JSON_PARTS = [b"", b'"', b"\\", b"{", b"}", b"[", b"]", b",", b"e", b"-", b".", b"NaN", b"\xff", b"\0", b"9" * 101]


def places(node):
    """Each container, with each of its keys or indexes."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


def like(value, chooser):
    """Another value of the same kind, which passes the check of the request's shape."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return chooser.randint(0, 120)
    if isinstance(value, list):
        return chooser.choices(value, k=chooser.randint(0, len(value) + 1)) if value else value
    return chooser.choice(DECK) if value in DECK else value


def some_rules(chooser):
    return {
        option.name: chooser.choice(option.choices or (True, False))
        if option.kind != "integer"
        else chooser.choice([option.minimum, option.maximum])
        for option in chooser.sample(OPTIONS, 3)
    }


def changed(example, operation, chooser):
    body = copy.deepcopy(example)
    if chooser.random() < 0.5:
        body["rules"] = some_rules(chooser)
    for _ in range(chooser.randint(1, 2)):
        node, key = chooser.choice(list(places(body)))
        if chooser.random() < 0.7:
            node[key] = like(node[key], chooser)
        elif chooser.random() < 0.7:
            node[key] = copy.deepcopy(chooser.choice(JUNK))
        else:
            body[chooser.choice(list(shapes_of(operation.request)))] = copy.deepcopy(chooser.choice([*JUNK, node[key]]))
    return body


@pytest.mark.parametrize("count", [60, pytest.param(2000, marks=pytest.mark.long)])
@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)
def test_a_good_request_with_a_few_things_changed(post, operation, count):
    chooser, statuses = random.Random(operation.name), Counter()
    for _ in range(count):
        body = changed(chooser.choice(list(operation.examples.values())), operation, chooser)
        status = post(operation.path.removeprefix("/v1/"), body, None).get("status", 200)
        assert status in (200, 422), body
        statuses[status] += 1
    assert min(statuses[200], statuses[422]) >= count / 10  # Or it would test only the checks, or only the work.


def test_json_with_a_few_bytes_changed(post):
    chooser, statuses = random.Random(1), set()
    for _ in range(300):
        body = bytearray(json.dumps({"seed": 12, "rules": {"target": 50, "preset": None}}).encode())
        for _ in range(chooser.randint(1, 2)):
            at = chooser.randrange(len(body))
            body[at : at + chooser.randint(0, 1)] = chooser.choice(JSON_PARTS)
        statuses.add(post("deal", bytes(body), None).get("status", 200))
    assert statuses == {200, 400, 422}


@pytest.mark.long
def test_schemathesis(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [BIN / "schemathesis", "run", f"{server.url}/openapi.json", "--checks", checks, "--seed", "1"]
    command += ["--max-examples", "40", "--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, run.stdout + run.stderr
