"""Fitting a fault's path to the request as it was written, so that its pointer leads somewhere."""

from collections.abc import Iterable
from dataclasses import replace

from ginrummy.errors import Fault, Path
from ginrummy.values import fold


def located(faults: Iterable[Fault], request: object) -> list[Fault]:
    spellings: dict[Path, dict[object, str]] = {}
    return [replace(fault, path=_as_written(fault, request, spellings)) for fault in faults]


def _as_written(fault: Fault, node: object, spellings: dict[Path, dict[object, str]]) -> Path:
    """A request may send cards in place of an object, one string in place of a list, or a rule in capitals."""
    path: Path = ()
    for step in fault.path:
        if isinstance(node, dict):
            if step == "card" and step not in node and fault.code != "missing_field":
                break  # The object is itself the card.
            if path[-1:] == ("rules",) and step not in node:
                if path not in spellings:
                    spellings[path] = {fold(key): key for key in node}
                step = spellings[path].get(step, step)
            if step == "kind" and step not in node:
                step = "type"
            node = node.get(step)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
        else:
            continue
        path += (step,)
    return path
