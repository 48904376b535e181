"""Reading a request's JSON: in any encoding that editors save, with no guess about what it means."""

import json
import re
from collections.abc import Callable
from itertools import accumulate, chain, repeat
from typing import Any, NoReturn

from ginrummy.errors import GinRummyError, quote, refusal
from ginrummy.pacing import paced

LARGEST_BODY = 1024 * 1024
DEEPEST = 20
_MOST_DIGITS = 100
_PIECE = 32 * 1024  # Of text, between pauses.

# The closing quote is optional and nothing backtracks, so a scan is linear even in broken text.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_STEPS = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
# What no hook refuses. It is passed over in runs, short enough to pause between.
_HARMLESS = (
    rf'[^"{{}}NI0-9-]++|\{{\}}|-(?!I)|(?>{_STRING})(?!\s*+:)'
    rf"|[0-9]++[.eE][-+.eE0-9]*+|[0-9]{{1,{_MOST_DIGITS}}}+(?![0-9])"
)
_TOKEN = re.compile(
    rf"(?P<key>(?>{_STRING}))\s*+:|(?:{_HARMLESS}){{1,1000}}|(?P<open>\{{)|(?P<close>\}})"
    r"|(?P<constant>NaN|-?Infinity)|(?P<digits>[0-9]++)",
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
    if text.count("[") + text.count("{") > DEEPEST and _too_deep(text):
        raise refusal("too_deep", (), f"The JSON is nested more than {DEEPEST} levels deep.", limit=DEEPEST)
    try:
        return (_pausing_decoder() if len(text) > _PIECE else _DECODER).decode(text)
    except json.JSONDecodeError as error:
        why = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        raise _invalid(why if text.strip() else "it is empty; send an object, such as {}", text, error.pos) from None
    except _Unplaced:
        raise _place(text) from None


def too_large() -> GinRummyError:
    return refusal("too_large", (), f"A request may take {LARGEST_BODY:,} bytes (1 MiB) at most.", limit=LARGEST_BODY)


def _too_deep(text: str) -> bool:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode("ascii", "ignore").translate(None, _NOT_BRACKETS)
    depth = 0
    for start in paced(range(0, len(brackets), _PIECE)):
        depths = list(accumulate(map(_STEPS.__getitem__, brackets[start : start + _PIECE]), initial=depth))
        if max(depths) > DEEPEST:
            return True
        depth = depths[-1]
    return False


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


def _pausing_decoder() -> json.JSONDecoder:
    """Half a million numbers or objects take a while, and the hooks are the only places to pause."""
    steps = chain.from_iterable(paced(repeat(range(1000))))

    def pausing(hook: Callable[[Any], object]) -> Callable[[Any], object]:
        def hook_and_step(found: object) -> object:
            next(steps)
            return hook(found)

        return hook_and_step

    return json.JSONDecoder(
        object_pairs_hook=pausing(_unique_keys), parse_int=pausing(_short_integer), parse_constant=_no_constant
    )


def _place(text: str) -> GinRummyError:
    """Find what a hook refused. Everything before it is good JSON."""
    open_objects: list[set[str]] = []
    for token in paced(_TOKEN.finditer(text)):
        kind = token.lastgroup
        if kind == "open":
            open_objects.append(set())
        elif kind == "close":
            open_objects.pop()
        elif kind == "key":
            key = _DECODER.raw_decode(text, token.start())[0]
            if key in open_objects[-1]:
                return _invalid(f"the key {quote(key)} appears twice in one object", text, token.start())
            open_objects[-1].add(key)
        elif kind == "constant":
            return _invalid(f"JSON has no {token['constant']}", text, token.start())
        elif kind == "digits":
            return _invalid(f"a number has more than {_MOST_DIGITS} digits", text, token.start())
    raise AssertionError("A hook refused something that the scan does not know.")


def _invalid(why: str, text: str, position: int) -> GinRummyError:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    detail = f"The request is not valid JSON at line {line}, column {column}: {why}."
    return refusal("invalid_json", (), detail, line=line, column=column)
