"""Reading a request's JSON, with no guess about what it means. The `json` module tells the encoding."""

import json
from collections import Counter
from typing import Any, NoReturn

from ginrummy.errors import GinRummyError, quote, refusal

DEEPEST = 20
_MOST_DIGITS = 100


def parse_json(source: bytes | str) -> object:
    try:
        value = json.loads(
            source, object_pairs_hook=_unique_keys, parse_int=_short_integer, parse_constant=_no_constant
        )
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        raise _invalid_at("the text is not UTF-8 or UTF-16", before, len(before)) from None
    except json.JSONDecodeError as error:
        why = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        raise _invalid_at(why if error.doc.strip() else "it is empty", error.doc, error.pos) from None
    except RecursionError:
        raise _too_deep() from None
    if _depth(value) > DEEPEST:
        raise _too_deep()
    return value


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
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise _invalid(f"the key {quote(twice)} appears twice in one object")
    return members


def _short_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > _MOST_DIGITS:
        raise _invalid(f"a number has more than {_MOST_DIGITS} digits")
    return int(digits)


def _no_constant(name: str) -> NoReturn:
    raise _invalid(f"JSON has no {name}")


def _invalid(why: str) -> GinRummyError:
    return refusal("invalid_json", (), f"The request is not valid JSON: {why}.")


def _invalid_at(why: str, text: str, position: int) -> GinRummyError:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    detail = f"The request is not valid JSON at line {line}, column {column}: {why}."
    return refusal("invalid_json", (), detail, line=line, column=column)
