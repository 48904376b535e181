"""Faults in what a caller sent. Each has a stable code and the path of the field."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

MOST_FAULTS = 20
_LONGEST_QUOTE = 40

Path = tuple[str | int, ...]
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with the input: `detail` is for people, `code` and `params` for programs."""

    code: str
    path: Path
    detail: str
    params: Mapping[str, object] = field(default_factory=dict)

    @property
    def pointer(self) -> str:
        """The path as a JSON Pointer."""
        return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in self.path)


class GinRummyError(ValueError):
    """The input was refused. `faults` holds the independent reasons, 20 at most."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults[:MOST_FAULTS]
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return " ".join(fault.detail for fault in self.faults)


def refusal(code: str, path: Path, detail: str, **params: object) -> GinRummyError:
    return GinRummyError(Fault(code, path, detail, params))


def under(path: Path, faults: Iterable[Fault]) -> list[Fault]:
    """Faults found in one part of the input, as seen from the whole."""
    return [Fault(fault.code, path + fault.path, fault.detail, fault.params) for fault in faults]


def read_each(items: Iterable[object], read: Callable[[object], _T], most_faults: int = MOST_FAULTS) -> list[_T]:
    """Every item read, or a refusal with the faults of each under its index."""
    results = []
    faults: list[Fault] = []
    for index, item in enumerate(items):
        try:
            results.append(read(item))
        except GinRummyError as error:
            faults += under((index,), error.faults)
            if len(faults) >= most_faults:
                break
    if faults:
        raise GinRummyError(*faults)
    return results


def excerpt(value: object) -> str:
    """Input cut short, with anything that could act on a terminal or a log written as an escape."""
    try:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=repr)
    except (TypeError, ValueError, RecursionError):  # A library caller's value that JSON cannot hold.
        text = f"this {type(value).__name__}"
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def quote(value: object) -> str:
    return f'"{excerpt(value)}"' if isinstance(value, str) else excerpt(value)


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
