"""Reading a library call's arguments by their declarations, as marshmallow reads a request to the service.

Either way, what reaches the engine has the right shape, and only its meaning is left to check.
"""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sized
from functools import partial, wraps
from itertools import islice
from typing import Any, ParamSpec, TypeVar, cast

from ginrummy import values
from ginrummy.declaring import Between, Shape, once_for_each_class, shapes_of
from ginrummy.errors import MOST_FAULTS, GinRummyError, read_each, refusal, under
from ginrummy.values import choose, missing_field, switch, too_many, unknown_field, whole_number, wrong_type

_P = ParamSpec("_P")
_Request = TypeVar("_Request")
_T = TypeVar("_T")
_MOST_ITEMS = 100_000  # Of an iterator, which may have no end.


def answers(request: Callable[_P, _Request]) -> Callable[[Callable[[_Request], _T]], Callable[_P, _T]]:
    """Makes a function of one request public: its arguments are then that request's fields.

    The service reads its own requests, and calls `__wrapped__`.
    """
    kind = cast(type[_Request], request)

    def published(answer: Callable[[_Request], _T]) -> Callable[_P, _T]:
        @wraps(answer)
        def public(*arguments: _P.args, **keywords: _P.kwargs) -> _T:
            return answer(read_part(kind, request(*arguments, **keywords)))

        signature = inspect.signature(kind).replace(return_annotation=answer.__annotations__["return"])
        vars(public).update(__signature__=signature, request=kind)
        return public

    return published


def read_part(kind: type[_T], given: object) -> _T:
    """A dataclass such as `Move`, given as one, as the API's object, or in a short form."""
    members, readers = members_of(kind, given), _readers(kind)
    faults = [unknown_field(name, readers) for name in islice(unknown_among(members, readers), MOST_FAULTS)]
    read = {}
    for name, (reader, required) in readers.items():
        if name in members:
            try:
                read[name] = reader(members[name])
            except GinRummyError as error:
                faults += under((name,), error.faults)
        elif required:
            faults.append(missing_field(name))
    if faults:
        raise GinRummyError(*faults)
    return kind(**read)


def members_of(kind: type, given: Any) -> dict[str, Any]:
    """Without its nulls. A class that has short forms writes them out in its `in_full`."""
    if type(given) is not dict and (names := shapes_of(type(given))):
        given = {name: getattr(given, name, None) for name in (*names, *shapes_of(kind))}
    if in_full := getattr(kind, "in_full", None):
        given = in_full(given)
    if type(given) is not dict and not isinstance(given, Mapping):
        raise wrong_type(given, "a JSON object")
    return {str(name): value for name, value in given.items() if value is not None}


def unknown_among(members: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return (name for name in members if name not in known)


def alone_means(name: str, given: object) -> object:
    """For `in_full`: a list or a string stands for the object that has it under this name."""
    if isinstance(given, Mapping):
        return given
    if isinstance(given, Iterable):
        return {name: given}
    raise wrong_type(given, f"a JSON object, or its {name} alone")


def reader_of(name: str, shape: Shape) -> Callable[[Any], Any]:
    if shape.reader:
        return shape.reader
    if shape.item:
        read_item = reader_of(name, shape.item)
        return lambda given: tuple(read_each(items_of(given, name, shape.between), read_item))
    if shape.choices:
        return partial(choose, choices=shape.choices)
    if shape.kind is int:
        least, most = shape.between or (0, None)
        return partial(whole_number, least=least, most=most)
    return {bool: switch, str: values.name}.get(shape.kind) or partial(read_part, shape.kind)


def items_of(given: object, name: str, between: Between | None = None) -> list[Any]:
    """A list's items, still to be read."""
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise wrong_type(given, f"a list of {name}")
    items = list(given if isinstance(given, Sized) else islice(given, _MOST_ITEMS + 1))
    if len(items) > _MOST_ITEMS and not isinstance(given, Sized):
        raise refusal("too_many", (), f"There are more than {_MOST_ITEMS:,} {name}.", limit=_MOST_ITEMS)
    least, most = between or (0, None)
    if most is not None and len(items) > most:
        raise too_many(name, most, len(items))
    if len(items) < least:
        detail = f'"{name}" needs at least {least}, and has {len(items)}.'
        raise refusal("invalid_value", (), detail, minimum=least, count=len(items))
    return items


@once_for_each_class
def _readers(kind: type) -> dict[str, tuple[Callable[[Any], Any], bool]]:
    return {name: (reader_of(name, shape), shape.required) for name, shape in shapes_of(kind).items()}
