"""Results as the API's plain JSON data."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from ginrummy.errors import Fault


def to_data(result: object) -> Any:
    """A result, or any part of one, as dicts, lists, strings and numbers: the API's reply, without `rules`.

    >>> to_data(analyze("7H 8H 9H 10H KC KD KS AS 2C 5C").melds[0])
    {'kind': 'set', 'cards': ['KC', 'KD', 'KS']}
    """
    if result is None or isinstance(result, int | float):
        return result
    if isinstance(result, str):
        return str(result)  # A card loses its rank and suit.
    if isinstance(result, Fault):
        return {name: to_data(getattr(result, name)) for name in ("code", "pointer", "detail", "params")}
    if isinstance(result, Mapping):
        return {key: to_data(value) for key, value in result.items()}
    if isinstance(result, Iterable):
        return list(map(to_data, result))
    if is_dataclass(result):
        return _fields_of(result)
    raise TypeError(f"A {type(result).__name__} is not one of this library's results.")


def _fields_of(result: Any, without: Iterable[str] = ()) -> dict[str, Any]:
    """A field that is kept out of the repr is no part of a reply, unless a caller has set it."""
    data = {}
    for field in fields(result):
        value, trimmed = getattr(result, field.name), field.metadata.get("without")
        if field.name not in without and (field.repr or (field.init and value is not None)):
            data[field.name] = _fields_of(value, trimmed) if trimmed and value else to_data(value)
    return data
