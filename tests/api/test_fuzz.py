"""No input gives a 500, or a reply that is off the spec."""

import copy
import random
import subprocess
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.rules.options import OPTIONS
from ginrummy_app.operations import OPERATIONS
from tests.naive import DECK
from tests.samples import DEFENDER, KNOCKER
from tests.servers import BIN

FIELDS = "hand melds cards card kind layoffs meld deadwood discard big_gin unmatched rules preset first_upcard taken "
FIELDS += "knocker defender outcome winner points winner_name final_points action player stock seen code suit rank "
FIELDS += "teams tables opponent_name dealer_name stakes computer level phase my_score stock_count opponent_known seed"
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
@settings(max_examples=25)  # Few of these get past the shape, which every route reads with the same code.
@given(ANY_JSON | st.binary())
def test_any_body(post, operation, body):
    assert answer(post, operation, body) in (200, 400, 422)


@cache
def junk():
    """Values to put anywhere. They are drawn once, since drawing costs far more than answering."""
    values = []

    @given(ANY_JSON, KEYS)
    def draw(value, key):
        values.append((key, value))

    draw()
    return values


@ROUTES
def test_a_good_request_with_a_few_things_changed(post, operation):
    chooser = random.Random(operation.name)
    for _ in range(200):
        body = copy.deepcopy(chooser.choice(list(operation.examples.values())))
        for key, value in copy.deepcopy(chooser.sample(junk(), chooser.randint(1, 3))):
            node = chooser.choice(list(containers(body)))
            if isinstance(node, dict):
                node[chooser.choice([chooser.choice([*node, "rules"]), key])] = value
            else:
                at = chooser.randint(0, len(node))
                node[at : at + 1] = [value] * chooser.randint(0, 2)
        assert answer(post, operation, body) in (200, 400, 422), body


@pytest.mark.long
def test_schemathesis(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [BIN / "schemathesis", "run", f"{server.url}/openapi.json", "--checks", checks, "--seed", "1"]
    command += ["--max-examples", "40", "--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, run.stdout + run.stderr
