"""Importing numpy would stall a worker, so a route that is answered outside the pools must do without it."""

import subprocess
import sys

PROGRAM = """
import sys
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.web import create_app

client = create_app(request_log=False).test_client()
for operation in OPERATIONS.values():
    if operation.duration == "short":
        for example in operation.examples.values():
            assert client.post(operation.path, json=example).status_code == 200
print("numpy" in sys.modules)
"""


def test_no_short_operation_imports_numpy():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True) == "False\n"
