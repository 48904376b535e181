"""Other programs' logs, in place of a request."""

from collections.abc import Callable
from typing import Any

from ginrummy_app.cli.command import Lines
from ginrummy_app.operations import Operation, Reply

LARGEST_LOG = 32 * 1024 * 1024
READ_LOGS: tuple[str, ...] = ()


def answer_log(
    contents: bytes,
    operation: Operation,
    with_arguments: Callable[[dict[str, Any]], Any],
    view: Callable[[Reply], Lines],
    as_json: bool,
) -> bool:
    """Print the answer for each round of a log. False if the contents are no log, and so may be a request."""
    return False
