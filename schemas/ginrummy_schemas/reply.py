"""The fields of replies, and a fast way to fill them. Every field is always present."""

from collections.abc import Callable, Iterable, Sequence
from inspect import isroutine
from operator import attrgetter
from typing import Any

from marshmallow import EXCLUDE, Schema, fields, missing

from ginrummy.deck import cards_in
from ginrummy.deck.hand import Hand

Writer = Callable[[Any], dict[str, Any]]

_WRITTEN_FIELDS = {fields.String, fields.Integer, fields.Float, fields.Boolean, fields.Dict, fields.List, fields.Nested}
_IGNORED_OPTIONS = ("data_key", "attribute", "as_string", "many", "key_field", "value_field")


class ReplySchema(Schema):
    class Meta:
        unknown = EXCLUDE  # Leaves the spec open, since later releases may add fields.


def _about(description: str, null: bool, **spec: Any) -> dict[str, Any]:
    return {"required": True, "allow_none": null, "metadata": {"description": description, **spec}}


def text(description: str, *, null: bool = False) -> fields.String:
    return fields.String(**_about(description, null))


def one_of(choices: Iterable[str], description: str, *, null: bool = False) -> fields.String:
    return fields.String(**_about(description, null, enum=[*choices, None] if null else list(choices)))


def number(description: str, *, null: bool = False) -> fields.Integer:
    return fields.Integer(**_about(description, null))


def fraction(description: str, *, null: bool = False) -> fields.Float:
    return fields.Float(**_about(description, null))


def flag(description: str) -> fields.Boolean:
    return fields.Boolean(**_about(description, False))


def facts(description: str) -> fields.Dict:
    return fields.Dict(**_about(description, False))


def texts(description: str, *, null: bool = False) -> fields.List[str]:
    return fields.List(fields.String(), **_about(description, null))


def numbers(description: str, *, null: bool = False) -> fields.List[int]:
    return fields.List(fields.Integer(), **_about(description, null))


def part(schema: type[Schema], description: str, *, null: bool = False) -> fields.Nested:
    return fields.Nested(schema, **_about(description, null))


def parts(schema: type[Schema], description: str, *, null: bool = False) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **_about(description, null))


def sentences() -> fields.List[str]:
    return texts("The working, as sentences to read aloud. Later releases may reword them.")


def writer(schema: Schema) -> Writer:
    """Does what `schema.dump` does, but walks the schema once and not for every reply.

    It knows only the fields above, and raises `TypeError` for any feature of marshmallow that it would ignore.
    """
    _refuse_what_is_ignored(schema)
    names = tuple(schema.dump_fields)
    values = attrgetter(*names) if len(names) > 1 else lambda result: (getattr(result, names[0]),)
    converted = [(name, convert) for name, field in schema.dump_fields.items() if (convert := _converter(field))]

    def write(result: Any) -> dict[str, Any]:
        reply = dict(zip(names, values(result)))  # noqa: B905 - strict=True takes a third longer.
        for name, convert in converted:
            if (value := reply[name]) is not None:
                reply[name] = convert(value)
        return reply

    return write


def _refuse_what_is_ignored(schema: Schema) -> None:
    own = [kind for kind in type(schema).__mro__ if kind is not Schema and issubclass(kind, Schema)]
    # A hook or an override is a method, and a reply schema needs none.
    methods = [name for kind in own for name in vars(kind) if isroutine(getattr(kind, name))]
    if methods or schema.many:
        raise TypeError(f"The writer would ignore {type(schema).__name__}.{methods[0] if methods else 'many'}.")


def _converter(field: fields.Field[Any]) -> Callable[[Any], Any] | None:
    ignored = [name for name in _IGNORED_OPTIONS if getattr(field, name, None)]
    if field.dump_default is not missing:
        ignored.append("dump_default")
    if type(field) not in _WRITTEN_FIELDS:
        ignored.append(f"type, {type(field).__name__}")
    if ignored:
        raise TypeError(f"The writer would ignore {field.name}'s {ignored[0]}.")
    if isinstance(field, fields.Nested):
        return writer(field.schema)
    if isinstance(field, fields.List):
        convert = _converter(field.inner)
        return (lambda items: list(map(convert, items))) if convert else _plain_list
    return None


def _plain_list(items: Iterable[object]) -> Sequence[object]:
    return cards_in(items.bits) if type(items) is Hand else list(items)
