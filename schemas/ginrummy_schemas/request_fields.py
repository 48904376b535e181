"""The fields of requests: lenient about spelling, strict about meaning."""

import re
from collections.abc import Collection
from typing import Any

from marshmallow import ValidationError, fields

from ginrummy.deck import MOST_CARDS, Card, parse_card, parse_cards
from ginrummy.errors import GinRummyError, read_each, refusal
from ginrummy.pacing import paced
from ginrummy.ranges import whole_number_faults
from ginrummy.values import choose
from ginrummy_schemas.request import RequestSchema, wrong_type

LONGEST_NAME = 64
_WHOLE_NUMBER = re.compile(r"\s*(-?[0-9]{1,20})(?:\.0+)?\s*").fullmatch
_SURROGATE = re.compile(r"[\ud800-\udfff]").search


class Reads:
    """Lets a marshmallow field refuse a value with the engine's faults. The field's base class gives its spec."""

    def read(self, given: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return self.read(value)
        except GinRummyError as error:
            raise ValidationError(list(error.faults)) from None


class OneCard(Reads, fields.String):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata={"description": description}, **options)

    def read(self, given: object) -> Card:
        return parse_card(given)


class Cards(Reads, fields.List[str]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(fields.String(), metadata={"description": description, "maxItems": MOST_CARDS}, **options)

    def read(self, given: object) -> tuple[Card, ...]:
        return parse_cards(given)


class WholeNumber(Reads, fields.Integer):
    """marshmallow's own integer would read 1.5 as 1, and "1_0" as 10."""

    def __init__(self, description: str, least: int = 0, most: int | None = None, **options: Any) -> None:
        about: dict[str, Any] = {"description": description, "minimum": least}
        if most is not None:
            about |= {"maximum": most} if most < 2**31 else {"maximum": most, "format": "int64"}
        super().__init__(metadata=about, **options)
        self.least, self.most = least, most

    def read(self, given: Any) -> Any:
        if isinstance(given, float) and given.is_integer():
            given = int(given)
        elif isinstance(given, str) and (match := _WHOLE_NUMBER(given)):
            given = int(match[1])
        if faults := whole_number_faults(given, self.least, self.most):
            raise GinRummyError(*faults)
        return given


class Switch(Reads, fields.Boolean):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata={"description": description}, **options)

    def read(self, given: object) -> bool:
        return given if isinstance(given, bool) else choose(given, ("true", "false")) == "true"


class Choice(Reads, fields.String):
    def __init__(self, description: str, choices: Collection[str], **options: Any) -> None:
        super().__init__(metadata={"description": description, "enum": list(choices)}, **options)
        self.choices = choices

    def read(self, given: object) -> str:
        return choose(given, self.choices)


class Name(Reads, fields.String):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata={"description": description, "maxLength": LONGEST_NAME}, **options)

    def read(self, given: object) -> str:
        if not isinstance(given, str):
            raise wrong_type(given, "a name in quotes")
        if len(given) > LONGEST_NAME:
            detail = f"A name may take {LONGEST_NAME} characters, and this takes {len(given):,}."
            raise refusal("invalid_value", (), detail, limit=LONGEST_NAME, count=len(given))
        if _SURROGATE(given):
            raise wrong_type(given, "whole Unicode characters")
        return given


class Part(Reads, fields.Nested):
    """An object within a request."""

    def __init__(self, schema: type[RequestSchema], description: str | None = None, **options: Any) -> None:
        super().__init__(schema, metadata={"description": description} if description else {}, **options)
        self.reader = schema()

    def read(self, given: object) -> Any:
        return self.reader.read(given)


class Several(Reads, fields.List[Any]):
    """A list whose length is checked before any of its items is read."""

    def __init__(self, item: Name | Part, description: str, *, least: int = 0, most: int, **options: Any) -> None:
        about = {"description": description, "maxItems": most} | ({"minItems": least} if least else {})
        super().__init__(item, metadata=about, **options)
        self.item, self.least, self.most = item, least, most

    def read(self, given: object) -> list[Any]:
        return read_each(paced(self.within_limits(given)), self.item.read)

    def within_limits(self, given: object) -> list[Any]:
        if not isinstance(given, list):
            raise wrong_type(given, f"a list of {self.name}")
        if len(given) > self.most:
            detail = f"There may be {self.most:,} {self.name} at most, and there are {len(given):,}."
            raise refusal("too_many", (), detail, limit=self.most, count=len(given))
        if len(given) < self.least:
            detail = f'"{self.name}" needs at least {self.least}, and has {len(given)}.'
            raise refusal("invalid_value", (), detail, minimum=self.least, count=len(given))
        return given
