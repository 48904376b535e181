"""The serializer: results as the API's plain data."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from operator import attrgetter
from types import NoneType
from typing import Any, cast

from ginrummy.deck.card import cards_in
from ginrummy.deck.hand import Hand
from ginrummy.declaring import once_for_each_class, shapes_of

_PLAIN = (str, int, float, bool, NoneType)
Writer = Callable[[Any], Any]


def to_data(result: object) -> Any:
    """A result, or any part of one, as dicts, lists, strings and numbers: the API's reply, without `rules`.

    >>> to_data(analyze("7H 8H 9H 10H KC KD KS AS 2C 5C").melds[0])
    {'kind': 'set', 'cards': ['KC', 'KD', 'KS']}
    """
    return json.loads(json.dumps(_written(result)))


def written(result: object) -> dict[str, Any]:
    """As `to_data`, but a card keeps its rank and suit."""
    return cast("dict[str, Any]", _written(result))


def _written(value: object) -> Any:
    return _writer(type(value))(value)


@once_for_each_class
def _writer(kind: type) -> Writer:
    """Each class is looked into once, which makes this several times as fast as marshmallow's `dump`."""
    if issubclass(kind, _PLAIN):
        return lambda value: value
    if issubclass(kind, Hand):
        return lambda hand: cards_in(hand.bits)
    if issubclass(kind, Mapping):
        return lambda members: {name: _written(value) for name, value in members.items()}
    if issubclass(kind, list | tuple):
        return _written_items
    if not (shapes := shapes_of(kind)):
        raise TypeError(f"A {kind.__name__} is not one of this library's results.")
    names = tuple(shapes)
    values = attrgetter(*names, names[0])  # With one name alone, it would give no tuple.
    nested = [name for name, shape in shapes.items() if shape.kind not in _PLAIN]
    omits_nulls = getattr(kind, "omits_nulls", False)
    unlisted = [each.name for each in fields(cast(Any, kind)) if not each.metadata.get("declared", True)]

    def write(result: object) -> dict[str, Any]:
        data = dict(zip(names, values(result)))  # noqa: B905 - strict=True takes a third longer.
        for name in nested:
            if (value := data[name]) is not None:
                data[name] = _writer(type(value))(value)
        for name in unlisted:  # No reply has it, but a caller may have set it.
            if (value := getattr(result, name)) is not None:
                data[name] = value
        return {name: value for name, value in data.items() if value is not None} if omits_nulls else data

    return write


def _written_items(items: Sequence[object]) -> list[object]:
    if not items or isinstance(items[0], str):
        return list(items)
    return [_writer(type(item))(item) for item in items]
