"""The schema of each request. It judges the shape, and hands the engine a request whose meaning is left to check."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from marshmallow import RAISE, Schema, ValidationError, fields

from ginrummy import values
from ginrummy.asking import items_of, members_of, reader_of, unknown_among
from ginrummy.declaring import Shape, once_for_each_class, shapes_of
from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, read_each, under
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import PRESETS
from ginrummy.values import LONGEST_NAME, missing_field, too_many, unknown_field
from ginrummy_schemas.fields import described, field_class, schema_named

_T = TypeVar("_T")
# Generated clients name their classes after these. Any other is its class's name, with "Request" after it.
_NAMES = {"DeclaredMeld": "Meld", "HandAlone": "BatchHand", "SeenPosition": "Position", "TableRound": "Table"}
_PRESET = Shape(str, "The rules to start from; `standard` if left out.", required=False, choices=tuple(PRESETS))


def load(kind: type[_T], given: object) -> _T:
    """A request, or a part of one, in full or in a short form."""
    schema, members = _loader(kind), members_of(kind, given)
    if len(members) > MOST_FAULTS:  # marshmallow takes quadratic time over its errors.
        for name in list(unknown_among(members, schema.fields))[MOST_FAULTS:]:
            del members[name]
    try:
        return kind(**schema.load(members))
    except ValidationError as error:
        # As they were written, since marshmallow lists them in no fixed order.
        faults = [unknown_field(name, schema.fields) for name in unknown_among(members, schema.fields)]
        for name, said in error.messages_dict.items():
            if name in schema.fields:
                faults += under((name,), cast(list[Fault], said)) if name in members else [missing_field(name)]
        raise GinRummyError(*faults) from None


class RequestSchema(Schema):
    class Meta:
        unknown = RAISE
        register = False


@once_for_each_class
def request_schema(kind: type) -> type[Schema]:
    shapes = {"preset": _PRESET, **shapes_of(kind)} if kind is Rules else shapes_of(kind)
    name = _NAMES.get(kind.__name__, kind.__name__).removesuffix("Request") + "Request"
    members = {name: _field(name, shape) for name, shape in shapes.items()}
    about = "A preset, and any rules that differ from it." if kind is Rules else kind.__doc__
    return schema_named(name, RequestSchema, about, members)


@once_for_each_class
def _loader(kind: type) -> Schema:
    """Told which fields may be left out, marshmallow spends no time on those that are."""
    return request_schema(kind)(partial={name for name, shape in shapes_of(kind).items() if not shape.required})


class _ReadByEngine(fields.Field[Any]):
    """Goes before one of marshmallow's classes, which gives the spec. Its own integer would read 1.5 as 1."""

    read: Callable[[Any], Any]

    def _deserialize(self, value: Any, attr: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return self.read(value)
        except GinRummyError as error:
            raise ValidationError(list(error.faults)) from None


@once_for_each_class
def _read_by_engine(base: type) -> type:
    return type(base.__name__, (_ReadByEngine, base), {})


def _field(name: str, shape: Shape) -> Any:
    base = field_class(shape)
    within: list[object] = [request_schema(shape.kind)] if base is fields.Nested else []
    if shape.item:
        within = [_field(name, shape.item._replace(reader=shape.item.reader or shape.reader))]
    made = _read_by_engine(base)(*within, required=shape.required, metadata=described(shape) | _limits(shape))
    made.read = _reader(name, shape)
    return made


def _reader(name: str, shape: Shape) -> Callable[[Any], Any]:
    """As the library's, but within the service's limits."""
    if shape.reader:
        return shape.reader
    if shape.item:
        return partial(_read_list, name, shape, _reader(name, shape.item))
    if _is_name(shape):
        return values.short_name
    return partial(load, shape.kind) if shapes_of(shape.kind) else reader_of(name, shape)


def _read_list(name: str, shape: Shape, read_item: Callable[[Any], Any], given: object) -> tuple[Any, ...]:
    """Unlike marshmallow's list, it checks the length first, and stops at the faults that will be returned."""
    items = items_of(given, name, shape.between)
    if shape.at_most and len(items) > shape.at_most.limit:
        raise too_many(name, shape.at_most.limit, len(items))
    if shape.at_most and shape.at_most.screen:
        shape.at_most.screen(items)
    return tuple(read_each(items, read_item))


def _is_name(shape: Shape) -> bool:
    return shape.kind is str and not shape.choices and not shape.reader


def _limits(shape: Shape) -> dict[str, Any]:
    least, most = shape.between or (0, None)
    if shape.kind is int:
        limits = {"minimum": least, "maximum": most, "format": "int64" if most and most >= 2**31 else None}
    elif shape.kind is list:
        limits = {"minItems": least or None, "maxItems": shape.at_most.limit if shape.at_most else most}
    else:
        limits = {"maxLength": LONGEST_NAME if _is_name(shape) else None}
    return {name: limit for name, limit in limits.items() if limit is not None}
