"""The schema of each reply, for the OpenAPI document. `ginrummy.data` writes the replies, from the same shapes."""

from collections.abc import Mapping
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from ginrummy.declaring import Shape, once_for_each_class, shapes_of
from ginrummy_schemas.fields import described, field_class, schema_named

# Generated clients name their classes after these. Any other has its class's name.
_NAMES = {"GameSheet": "GameReply", "Option": "MoveOption", "Row": "SheetRow"}


class ReplySchema(Schema):
    class Meta:
        unknown = EXCLUDE  # Leaves the spec open, since later releases may add fields.
        register = False


@once_for_each_class
def result_schema(kind: type) -> type[Schema]:
    return reply_schema(_NAMES.get(kind.__name__, kind.__name__), kind, {})


def reply_schema(name: str, kind: type, added: Mapping[str, Shape]) -> type[Schema]:
    """A result, with the fields that the service adds to it."""
    members = {field: _field(shape) for field, shape in {**shapes_of(kind), **added}.items()}
    return schema_named(name, ReplySchema, (kind.__doc__ or "").partition(">>>")[0], members)


def _field(shape: Shape) -> fields.Field[Any]:
    about = described(shape) | ({"enum": [*shape.choices, None]} if shape.choices and shape.nullable else {})
    options: dict[str, Any] = {"required": True, "allow_none": shape.nullable, "metadata": about}
    if shape.item:
        item = _field(shape.item._replace(description=""))
        return fields.List(item, **options) if shape.kind is list else fields.Dict(values=item, **options)
    if field_class(shape) is fields.Nested:
        return fields.Nested(result_schema(shape.kind), **options)
    return field_class(shape)(**options)
