"""From a request's bytes to its status and reply. The server and the browser's engine both answer through this."""

from ginrummy.errors import GinRummyError
from ginrummy_app.operations import Operation, Reply
from ginrummy_app.problems import problem
from ginrummy_app.strict_json import read_json


def answer(operation: Operation, body: bytes) -> tuple[int, Reply]:
    """The operation's reply, or the problem that refuses the request."""
    try:
        return 200, operation.answer(read_json(body))
    except GinRummyError as error:
        refused = problem(error)
        return refused["status"], refused
