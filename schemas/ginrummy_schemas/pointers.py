"""Fitting a fault's path to the request as it was written, so that its pointer leads somewhere."""

from dataclasses import replace

from ginrummy.errors import Fault, GinRummyError, Path
from ginrummy.values import fold
from ginrummy_schemas.request_fields import LONGEST_NAME


def located(error: GinRummyError, request: object) -> list[Fault]:
    return [replace(fault, path=_as_written(fault, request)) for fault in error.faults]


def _as_written(fault: Fault, node: object) -> Path:
    """A request may send cards in place of an object, one string in place of a list, or a rule in capitals."""
    path: Path = ()
    for step in fault.path:
        if isinstance(node, dict):
            if step == "card" and step not in node and fault.code != "missing_field":
                break  # The object is itself the card.
            if path == ("rules",) and step not in node:
                step = next((key for key in node if len(key) <= LONGEST_NAME and fold(key) == step), step)
            node = node.get(step)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
        else:
            continue
        path += (step,)
    return path
