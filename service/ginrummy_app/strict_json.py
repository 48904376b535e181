"""Reading a request's JSON, with no guess about what it means. The `json` module tells the encoding."""

import json
import re
from typing import Any, NoReturn

from ginrummy.errors import GinRummyError, quote, refusal

LARGEST_BODY = 1024 * 1024
DEEPEST = 20
_MOST_DIGITS = 100

# What the search for a refused part must see. Strings are matched so that their contents are passed over.
_TOKEN = re.compile(
    rf"""
    (?P<string>"[^"\\]*(?:\\.[^"\\]*)*+") \s* (?P<key>:)?
    | (?P<open>\{{) | (?P<close>\}})
    | (?P<constant>NaN|-?Infinity)
    | (?<![0-9.eE+])(?<![eE]-) (?P<long_integer>[0-9]{{{_MOST_DIGITS + 1},}}+) (?!\.[0-9]|[eE][-+]?[0-9])
    """,
    re.VERBOSE,
)


class _Refused(Exception):
    """Raised from the decoder's hooks, which are not told where in the text they are."""


def read_json(body: bytes) -> object:
    if len(body) > LARGEST_BODY:
        raise too_large()
    return parse_json(body)


def parse_json(source: bytes | str) -> object:
    try:
        value = json.loads(
            source, object_pairs_hook=_unique_keys, parse_int=_short_integer, parse_constant=_no_constant
        )
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        raise _invalid("the text is not UTF-8 or UTF-16", before, len(before)) from None
    except json.JSONDecodeError as error:
        why = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        why = why if error.doc.strip() else "it is empty; send an object, such as {}"
        raise _invalid(why, error.doc, error.pos) from None
    except _Refused:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source), "replace")
        raise _find_refused(text) from None
    except RecursionError:
        raise _too_deep() from None
    if _depth(value) > DEEPEST:
        raise _too_deep()
    return value


def too_large() -> GinRummyError:
    return refusal("too_large", (), f"A request may take {LARGEST_BODY:,} bytes (1 MiB) at most.", limit=LARGEST_BODY)


def _too_deep() -> GinRummyError:
    return refusal("too_deep", (), f"The JSON is nested more than {DEEPEST} levels deep.", limit=DEEPEST)


def _depth(value: object) -> int:
    depth = 0
    level: list[Any] = [value]
    while containers := [item for item in level if type(item) in (dict, list)]:
        depth += 1
        level = []
        for container in containers:
            level += container.values() if isinstance(container, dict) else container
    return depth


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise _Refused
    return members


def _short_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > _MOST_DIGITS:
        raise _Refused
    return int(digits)


def _no_constant(name: str) -> NoReturn:
    raise _Refused


def _find_refused(text: str) -> GinRummyError:
    """Find what a hook refused. Everything before it is good JSON."""
    open_objects: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        match token.lastgroup:
            case "open":
                open_objects.append(set())
            case "close":
                open_objects.pop()
            case "key":
                key = json.loads(token["string"])
                if key in open_objects[-1]:
                    return _invalid(f"the key {quote(key)} appears twice in one object", text, token.start())
                open_objects[-1].add(key)
            case "constant":
                return _invalid(f"JSON has no {token['constant']}", text, token.start())
            case "long_integer":
                return _invalid(f"a number has more than {_MOST_DIGITS} digits", text, token.start())
    raise AssertionError("A hook refused something that the search does not know.")


def _invalid(why: str, text: str, position: int) -> GinRummyError:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    detail = f"The request is not valid JSON at line {line}, column {column}: {why}."
    return refusal("invalid_json", (), detail, line=line, column=column)
