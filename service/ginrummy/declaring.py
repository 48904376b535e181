"""Each field of a request or a result is declared once, as an annotation on a dataclass:

    deadwood: Annotated[int | None, "What the unmatched cards count.", Between(0, 98)] = None

The library's reading of its arguments, the marshmallow schemas, the OpenAPI document and the serializer all follow
from that. A field with no description is no part of a request or a reply.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, Union, get_args, get_origin

_T = TypeVar("_T")

# To the engine it is a `_T`, since it has been read. To a caller it is anything that can be read as one.
Loose: TypeAlias = _T | Any
Sentences = Annotated[tuple[str, ...], "The working, as sentences to read aloud. Later releases may reword them."]


class Between(NamedTuple):
    """The range of a whole number, or of a list's length."""

    least: int
    most: int | None


class AtMost(NamedTuple):
    """A list's length in a request to the service. `screen` may refuse it for what it holds, before it is read."""

    limit: int
    screen: Callable[[list[Any]], None] | None = None


class ReadBy(NamedTuple):
    """The function that reads a value, where its type does not say how."""

    reader: Callable[[Any], Any]


class Shape(NamedTuple):
    """What a field's annotation says. `kind` is a plain type, a dataclass, `list` or `dict`."""

    kind: type
    description: str = ""
    required: bool = True
    nullable: bool = False
    choices: tuple[str, ...] = ()
    item: "Shape | None" = None  # Of a list, or the values of a dict.
    between: Between | None = None
    at_most: AtMost | None = None
    reader: Callable[[Any], Any] | None = None


def once_for_each_class(function: Callable[[type], _T]) -> Callable[[type], _T]:
    """`cache`, whose own type does not let mypy see that a class is hashable."""
    return cache(function)


@once_for_each_class
def shapes_of(kind: type) -> Mapping[str, Shape]:
    """By field. A subclass that narrows a field's type keeps its description."""
    if not is_dataclass(kind):
        return {}
    inherited, shapes = shapes_of(kind.__mro__[1]), {}
    for each in fields(kind):
        if not each.metadata.get("declared", True):
            continue
        shape = _with_notes(shape_of(each.type), each.metadata.get("notes", ()))
        if not shape.description and each.name in inherited:
            shape = shape._replace(description=inherited[each.name].description)
        if shape.description:
            shapes[each.name] = shape._replace(required=each.default is MISSING)
    return shapes


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _with_notes(shape_of(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        first = next(argument for argument in arguments if argument not in (NoneType, Any))
        return shape_of(first)._replace(nullable=NoneType in arguments)
    if origin is Literal:
        return Shape(str, choices=arguments)
    if origin is Mapping:
        return Shape(dict, item=None if arguments[1] is object else shape_of(arguments[1]))
    if origin:
        return Shape(list, item=shape_of(arguments[0]))
    if issubclass(annotation, str):
        return Shape(str)
    return Shape(list, item=Shape(str)) if issubclass(annotation, Iterable) else Shape(annotation)


def _with_notes(shape: Shape, notes: Iterable[object]) -> Shape:
    for note in notes:
        match note:
            case str():
                shape = shape._replace(description=note)
            case Between():
                shape = shape._replace(between=note)
            case AtMost():
                shape = shape._replace(at_most=note)
            case ReadBy():
                shape = shape._replace(reader=note.reader)
    return shape


def as_given(given: object) -> object:
    """For `ReadBy`, where the engine reads the value later, and a fault in it need not refuse the request."""
    return given


def one_of_codes(codes: Iterable[str]) -> str:
    """A code is no `Literal`, since a generated client would reject one that is added later."""
    return f"One of {', '.join(f'`{code}`' for code in codes)}. Later releases may add more."
