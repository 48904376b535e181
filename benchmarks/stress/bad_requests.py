"""Bad requests for any route: each kind of nonsense, put in each place of its examples, alone and repeated."""

from collections.abc import Callable, Iterator
from typing import Any

import orjson

from ginrummy.declaring import shapes_of
from ginrummy_app.operations.operation import Operation
from ginrummy_app.web.body import LARGEST_BODY

Place = tuple[str | int, ...]

_ROOM = LARGEST_BODY - 20_000
_COUNTS = (50, 500, 1000)  # The limits on lists.
_LONGEST_TEXT = 1990  # Just within the limit on a string of cards, so that it is read.

# Each makes a value of about `size` bytes. `salt` differs between repeats, so that no cache helps.
NONSENSE: dict[str, Callable[[int, int], object]] = {
    "combining marks": lambda size, salt: f"a{salt}" + "\u0301\u0316" * (size // 4),
    "letters that expand": lambda size, salt: str(salt) + "\ufdfa" * (size // 3),
    "one long word": lambda size, salt: str(salt) + "x" * size,
    "digits": lambda size, salt: str(salt) + "9" * size,
    "spaces": lambda size, salt: " " * size + str(salt),
    "many words": lambda size, salt: str(salt) + " x" * (size // 2),
    "many cards": lambda size, salt: "7h " * (size // 3) + str(salt),
    "joined ranks": lambda size, salt: "7-8-9," * (size // 6) + str(salt),
    "suits": lambda size, salt: "♠ A5 " * (size // 7) + str(salt),
    "20 strings of nonsense": lambda size, salt: [f"{salt}.{n}" + " x" * min(size // 48, 990) for n in range(20)],
    "52 bad cards": lambda size, salt: ["1 of hearts"] * 52,
    "many numbers": lambda size, salt: [salt % 10] * (size // 2),
    "many objects": lambda size, salt: [{}] * (size // 3),
    "many lists": lambda size, salt: [[[]]] * (size // 5),
    "unknown keys": lambda size, salt: {f"hnad{salt:03}{n:05}": 1 for n in range(size // 17)},
    "keys that are null": lambda size, salt: {f"{salt:03}{n:05}": None for n in range(size // 17)},
    "long unknown keys": lambda size, salt: {f"{salt}.{n}" + "\u0301\u0316" * (size // 96): 1 for n in range(20)},
    "a huge number": lambda size, salt: 1e308,
    "a huge number as text": lambda size, salt: f"1e99999{salt}",
}


def _filled(item: bytes, last: bytes = b"0") -> bytes:
    return b"[" + item * (_ROOM // len(item)) + last + b"]"


# These fail before any route sees them.
BAD_JSON = {
    "numbers, then NaN": _filled(b"1,", b"NaN"),
    "objects, then a repeated key": _filled(b'{"\\n":1},', b'{"a":1,"a":1}'),
    "keys, the last repeated": b"{%s}" % b",".join(b'"%d":1' % (n % 90_000) for n in range(90_001)),
    "nested lists": _filled(b"[" * 19 + b"]" * 19 + b","),
    "brackets that never close": b"[" * _ROOM,
}


def bad_requests(operation: Operation) -> Iterator[tuple[str, object]]:
    for place, example in _places(operation).items():
        pointer = "".join(f"/{step}" for step in place)
        for kind, make in NONSENSE.items():
            for size in (_LONGEST_TEXT, _ROOM):
                yield f'{size:,} bytes of {kind} at "{pointer}"', _put(example, place, make(size, 0))
            for depth in (depth for depth, step in enumerate(place) if step == 0):
                item = _get(example, place[: depth + 1])
                for count in _COUNTS:
                    size = min(_LONGEST_TEXT, _ROOM // count - len(orjson.dumps(item)) - 20)
                    items = [_put(item, place[depth + 1 :], make(size, salt)) for salt in range(count)]
                    title = f'{kind} at "{pointer}", in each of {count:,} {place[depth - 1]}'
                    yield title, _put(example, place[:depth], items)


def _places(operation: Operation) -> dict[Place, object]:
    """Each with an example that has it, or that lacks only its last step."""
    examples: list[Any] = list(operation.examples.values())
    places = {place: example for example in examples for place in _within(example)}
    for name in shapes_of(operation.request):
        places.setdefault((name,), examples[0])
    for option in ("preset", "knock_limit", "ace_runs"):
        places.setdefault(("rules", option), examples[0] | {"rules": {}})
    return places


def _within(value: object) -> Iterator[Place]:
    yield ()
    parts = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for step, part in parts:
        for place in _within(part):
            yield step, *place


def _get(value: Any, place: Place) -> object:
    return _get(value[place[0]], place[1:]) if place else value


def _put(value: Any, place: Place, new: object) -> object:
    if not place:
        return new
    copy = value.copy()
    copy[place[0]] = _put(value[place[0]], place[1:], new) if place[1:] else new
    return copy
