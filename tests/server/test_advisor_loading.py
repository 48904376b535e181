"""Importing numpy would stall a worker, so the routes that need it must be known, and the rest must do without."""

import json
import subprocess
import sys

PROGRAM = """
import json, sys
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.web import create_app, factory

client = create_app(request_log=False).test_client()
statuses = {
    client.post(operation.path, json=example).status_code
    for operation in OPERATIONS.values() if operation.name not in factory.NEED_THE_ADVISOR
    for example in operation.examples.values()
}
before = "numpy" in sys.modules
statuses.add(client.post("/v1/review", json={}).status_code)  # Refused, so only the loading can have imported it.
print(json.dumps([sorted(statuses), before, "numpy" in sys.modules]))
"""


def test_only_the_advisors_routes_load_numpy_and_they_do_so_beforehand():
    assert json.loads(subprocess.check_output([sys.executable, "-c", PROGRAM])) == [[200, 422], False, True]
