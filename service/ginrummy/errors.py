"""Faults in what a caller sent. Each has a stable code and the path of the field."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

MOST_FAULTS = 20
_LONGEST_QUOTE = 40
_ENCODER = json.JSONEncoder(ensure_ascii=False, default=repr)
# Python calls these unprintable, but names have them and no terminal acts on them: spaces of other widths, joiners,
# and emoji that are newer than Python or have tags, as some flags do.
_IS_HARMLESS = re.compile(
    r"[\xa0\u1680\u180e\u2000-\u200d\u202f\u205f\u2060\u3000\U0001f300-\U0001faff\U000e0020-\U000e007f]"
).match

Path = tuple[str | int, ...]
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with the input: `detail` is for people, `code` and `params` for programs."""

    code: Annotated[str, "What is wrong, such as `invalid_card`. Codes are stable, and later releases may add more."]
    path: Path
    pointer: Annotated[str, "A JSON Pointer to the place in the request; empty for the request as a whole."] = field(
        init=False, repr=False
    )
    detail: Annotated[str, "The cause and the fix, in a sentence."]
    params: Annotated[Mapping[str, object], "The facts in `detail`, for an app that writes its own message."] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        steps = ("/" + str(step).replace("~", "~0").replace("/", "~1") for step in self.path)
        object.__setattr__(self, "pointer", "".join(steps))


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


def step_at(path: Path, step: Callable[..., _T], *arguments: object) -> _T:
    """What a step gives for one part of the input, or its refusal as seen from the whole."""
    try:
        return step(*arguments)
    except GinRummyError as error:
        raise GinRummyError(*under(path, error.faults)) from None


def read_each(items: Iterable[object], read: Callable[[object], _T]) -> list[_T]:
    """Every item read, or a refusal with the faults of each under its index."""
    results = []
    faults: list[Fault] = []
    for index, item in enumerate(items):
        try:
            results.append(read(item))
        except GinRummyError as error:
            faults += under((index,), error.faults)
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise GinRummyError(*faults)
    return results


def excerpt(value: object) -> str:
    """Input cut short, for `params`, with every character that cannot be seen written as an escape."""
    text = _cut_short(value)
    return text if text.isprintable() else "".join(map(_escaped, text))


def quote(value: object) -> str:
    """Input cut short, for a sentence."""
    text = printable(_cut_short(value))
    return f'"{text}"' if isinstance(value, str) else text


def printable(text: str) -> str:
    """Anything that could act on a terminal or a log, or reorder a line, is written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if _IS_HARMLESS(char) else _escaped(char) for char in text)


def _escaped(char: str) -> str:
    return char if char.isprintable() else ascii(char)[1:-1]


def _cut_short(value: object) -> str:
    text = value if isinstance(value, str) else _start_as_json(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _start_as_json(value: object) -> str:
    """Only as much as is shown, since the whole may be huge."""
    text = ""
    try:
        for piece in _ENCODER.iterencode(value):
            text += piece
            if len(text) > _LONGEST_QUOTE:
                break
    except (TypeError, ValueError, RecursionError):  # A library caller's value that JSON cannot hold.
        return f"this {type(value).__name__}"
    return text
