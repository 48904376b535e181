"""The pools run the engine in several threads, which share its caches and may fill them at the same moment."""

import json
import subprocess
import sys

import pytest

from ginrummy_app.operations import OPERATIONS

HOUSE_RULES = [{}, {"ace_runs": "around", "ace_value": 15}, {"ace_runs": "high_low", "big_gin_bonus": 50}]
# In a process of its own, whose caches are empty and which has not imported numpy.
PROGRAM = """
import json, sys
from concurrent.futures import ThreadPoolExecutor
from ginrummy_app.operations import OPERATIONS

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(4) as pool:
    replies = pool.map(lambda name, request: OPERATIONS[name].answer(request), *zip(*json.load(sys.stdin)))
print(json.dumps(list(replies)))
"""


@pytest.mark.long
def test_requests_answered_at_once_get_the_replies_that_they_get_alone():
    requests = [
        (operation.name, example | {"rules": example.get("rules", {}) | rules})
        for rules in HOUSE_RULES
        for operation in OPERATIONS.values()
        for example in operation.examples.values()
        for _ in range(3)
    ]
    at_once = subprocess.check_output([sys.executable, "-c", PROGRAM], input=json.dumps(requests), text=True)
    alone = [OPERATIONS[name].answer(request) for name, request in requests]
    assert json.loads(at_once) == json.loads(json.dumps(alone))
