"""The marshmallow field for a declared shape, with what the OpenAPI document says of it."""

from collections.abc import Mapping
from typing import Any

from marshmallow import Schema, fields

from ginrummy.declaring import Shape

_PLAIN: dict[type, type[fields.Field[Any]]] = {
    str: fields.String,
    int: fields.Integer,
    float: fields.Float,
    bool: fields.Boolean,
    dict: fields.Dict,
    list: fields.List,
}


def field_class(shape: Shape) -> type[fields.Field[Any]]:
    return _PLAIN.get(shape.kind, fields.Nested)


def described(shape: Shape) -> dict[str, Any]:
    about: dict[str, Any] = {"description": shape.description} if shape.description else {}
    return about | {"enum": list(shape.choices)} if shape.choices else about


def schema_named(name: str, base: type[Schema], about: str | None, members: Mapping[str, object]) -> type[Schema]:
    """`dataclass` gives a class with no docstring its signature for one, which describes nothing."""
    made_up = about is None or about.split("(")[0].isidentifier()
    return type(name, (base,), {"__doc__": None if made_up else about, **members})
