"""From a request's bytes to its status and reply. The server and the browser's engine both answer through this."""

import json

from ginrummy.errors import GinRummyError, refusal
from ginrummy_app.operations.operation import Operation, Reply
from ginrummy_app.problems import problem
from ginrummy_app.strict_json import parse_json


def answer(operation: Operation, body: bytes) -> tuple[int, Reply]:
    """The operation's reply, or the problem that refuses the request."""
    try:
        return 200, operation.answer(_read(operation, body))
    except GinRummyError as error:
        refused = problem(error)
        return refused["status"], refused


def _read(operation: Operation, body: bytes) -> object:
    try:
        return parse_json(body)
    except GinRummyError as error:
        example = min((json.dumps(each) for each in operation.examples.values()), key=len)
        (fault,) = error.faults
        detail = f"{fault.detail} A request that works: {example}"
        raise refusal(fault.code, (), detail, **fault.params, example=example) from None
