"""No input gives a 500, or a reply that is off the spec."""

import copy
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.rules.options import OPTIONS
from ginrummy_app.operations import OPERATIONS
from tests.naive import DECK
from tests.samples import DEFENDER, KNOCKER
from tests.servers import BIN

FIELDS = "hand melds cards card kind layoffs meld deadwood discard big_gin unmatched rules preset first_upcard taken "
FIELDS += "knocker defender outcome winner points winner_name final_points action player stock seen code suit rank"
WORDS = [
    *DECK[::5],
    "North",
    "gin",
    "run",
    "take",
    "knock",
    "oklahoma",
    "around",
    KNOCKER,
    DEFENDER,
    "7H 8H 9H",
    "\ud800",
]
KEYS = st.sampled_from([*FIELDS.split(), *(option.name for option in OPTIONS)]) | st.text(st.characters(), max_size=4)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.integers() | st.floats() | st.sampled_from(WORDS) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)
ROUTES = pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)


def containers(node):
    if isinstance(node, dict | list):
        yield node
        for child in node.values() if isinstance(node, dict) else node:
            yield from containers(child)


def answer(post, operation, body):
    reply = post(operation.path.removeprefix("/v1/"), body, None)
    return reply.get("status", 200)


@ROUTES
@given(ANY_JSON | st.binary())
def test_any_body(post, operation, body):
    assert answer(post, operation, body) in (200, 400, 422)


@ROUTES
@given(st.data())
def test_a_good_request_with_a_few_things_changed(post, operation, data):
    body = copy.deepcopy(data.draw(st.sampled_from(list(operation.examples.values()))))
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(containers(body))
        node = places[data.draw(st.integers(0, len(places) - 1))]
        if isinstance(node, dict):
            node[data.draw(st.sampled_from([*node, "rules"]) | KEYS)] = data.draw(ANY_JSON)
        else:
            at = data.draw(st.integers(0, len(node)))
            node[at : at + 1] = data.draw(st.lists(ANY_JSON, max_size=2))
    assert answer(post, operation, body) in (200, 400, 422)


def test_schemathesis(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [BIN / "schemathesis", "run", f"{server.url}/openapi.json", "--checks", checks, "--seed", "1"]
    command += ["--max-examples", "40", "--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, run.stdout + run.stderr
