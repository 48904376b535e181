"""Reading a request's JSON: in any encoding that editors save, with no guess about what it means."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from ginrummy.errors import GinRummyError, quote, refusal

LARGEST_BODY = 1024 * 1024
DEEPEST = 20
_MOST_DIGITS = 100

# The closing quote is optional and nothing backtracks, so a scan is linear even in broken text.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_NOT_BRACKETS = re.compile(rf'(?:{_STRING}|[^"\[\]{{}}]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_TOKEN = re.compile(
    rf"(?P<key>{_STRING})\s*+:|{_STRING}|(?P<open>\{{)|(?P<close>\}})|(?P<constant>NaN|-?Infinity)"
    r"|(?P<digits>[0-9]++)(?:[.eE][-+.eE0-9]*+)?",
    re.DOTALL,
)


class _Unplaced(Exception):
    """Raised from the decoder's hooks, which are not told where in the text they are."""


def read_json(body: bytes) -> object:
    if len(body) > LARGEST_BODY:
        raise too_large()
    encoding = json.detect_encoding(body)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        raise _invalid("the text is not UTF-8 or UTF-16", before, len(before)) from None
    return parse_json(text)


def parse_json(text: str) -> object:
    if text.count("[") + text.count("{") > DEEPEST and _depth(text) > DEEPEST:
        raise refusal("too_deep", (), f"The JSON is nested more than {DEEPEST} levels deep.", limit=DEEPEST)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        why = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        raise _invalid(why if text.strip() else "it is empty; send an object, such as {}", text, error.pos) from None
    except _Unplaced:
        raise _place(text) from None


def too_large() -> GinRummyError:
    return refusal("too_large", (), f"A request may take {LARGEST_BODY:,} bytes (1 MiB) at most.", limit=LARGEST_BODY)


def _depth(text: str) -> int:
    return max(accumulate(map(_STEPS.__getitem__, _NOT_BRACKETS.sub("", text))), default=0)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise _Unplaced
    return members


def _short_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > _MOST_DIGITS:
        raise _Unplaced
    return int(digits)


def _no_constant(name: str) -> NoReturn:
    raise _Unplaced


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, parse_int=_short_integer, parse_constant=_no_constant)


def _place(text: str) -> GinRummyError:
    """Find what a hook refused. Everything before it is good JSON."""
    open_objects: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        if token["open"]:
            open_objects.append(set())
        elif token["close"]:
            open_objects.pop()
        elif token["key"]:
            key = json.loads(token["key"]) if "\\" in token["key"] else token["key"][1:-1]
            if key in open_objects[-1]:
                return _invalid(f"the key {quote(key)} appears twice in one object", text, token.start())
            open_objects[-1].add(key)
        elif token["constant"]:
            return _invalid(f"JSON has no {token['constant']}", text, token.start())
        elif len(token["digits"] or "") > _MOST_DIGITS:
            return _invalid(f"a number has more than {_MOST_DIGITS} digits", text, token.start())
    raise AssertionError("A hook refused something that the scan does not know.")


def _invalid(why: str, text: str, position: int) -> GinRummyError:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    detail = f"The request is not valid JSON at line {line}, column {column}: {why}."
    return refusal("invalid_json", (), detail, line=line, column=column)
