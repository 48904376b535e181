"""The fields of requests. Each reads its value as the engine does, and states its limits to the spec."""

from collections.abc import Collection
from typing import Any

from marshmallow import ValidationError, fields

from ginrummy import values
from ginrummy.checking import UNREAD
from ginrummy.deck import MOST_CARDS, Card, parse_card, parse_cards, parse_meld
from ginrummy.errors import MOST_FAULTS, GinRummyError, refusal
from ginrummy.values import HAS_SURROGATE, LONGEST_NAME, wrong_type
from ginrummy_schemas.request import RequestSchema, faults_in, invalid


class Reads:
    """Lets a marshmallow field refuse a value with the engine's faults. The field's base class gives its spec."""

    def read(self, given: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return self.read(value)
        except GinRummyError as error:
            raise invalid(error) from None


class OneCard(Reads, fields.String):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata={"description": description}, **options)

    def read(self, given: object) -> Card:
        return parse_card(given)


class Cards(Reads, fields.List[str]):
    def __init__(self, description: str, *, most_faults: int = MOST_FAULTS, **options: Any) -> None:
        super().__init__(fields.String(), metadata={"description": description, "maxItems": MOST_CARDS}, **options)
        self.most_faults = most_faults

    def read(self, given: object) -> tuple[Card, ...]:
        return parse_cards(given, self.most_faults)


class MeldCards(Cards):
    def read(self, given: object) -> tuple[Card, ...]:
        return parse_meld(given)


class WholeNumber(Reads, fields.Integer):
    """marshmallow's own integer would read 1.5 as 1, and "1_0" as 10."""

    def __init__(self, description: str, least: int = 0, most: int | None = None, **options: Any) -> None:
        about: dict[str, Any] = {"description": description, "minimum": least}
        if most is not None:
            about |= {"maximum": most} if most < 2**31 else {"maximum": most, "format": "int64"}
        super().__init__(metadata=about, **options)
        self.least, self.most = least, most

    def read(self, given: object) -> int:
        return values.whole_number(given, self.least, self.most)


class Switch(Reads, fields.Boolean):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata={"description": description}, **options)

    def read(self, given: object) -> bool:
        return values.switch(given)


class Choice(Reads, fields.String):
    def __init__(self, description: str, choices: Collection[str], **options: Any) -> None:
        super().__init__(metadata={"description": description, "enum": list(choices)}, **options)
        self.choices = choices

    def read(self, given: object) -> str:
        return values.choose(given, self.choices)


class Name(Reads, fields.String):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata={"description": description, "maxLength": LONGEST_NAME}, **options)

    def read(self, given: object) -> str:
        name = values.name(given)
        if len(name) > LONGEST_NAME:
            detail = f"A name may take {LONGEST_NAME} characters, and this takes {len(name):,}."
            raise refusal("invalid_value", (), detail, limit=LONGEST_NAME, count=len(name))
        if HAS_SURROGATE(name):
            raise wrong_type(name, "whole Unicode characters")
        return name


class Part(fields.Nested):
    """An object within a request."""

    def __init__(self, schema: type[RequestSchema], description: str | None = None, **options: Any) -> None:
        super().__init__(schema, metadata={"description": description} if description else {}, **options)


class Several(Reads, fields.List[Any]):
    """Unlike marshmallow's list, it checks its length first, and stops at the faults that will be returned."""

    def __init__(
        self, item: Name | Part | WholeNumber, description: str, *, least: int = 0, most: int, **options: Any
    ) -> None:
        about = {"description": description, "maxItems": most} | ({"minItems": least} if least else {})
        super().__init__(item, metadata=about, **options)
        self.least, self.most = least, most

    def read(self, given: object) -> list[Any]:
        items, messages, faults = [], {}, 0
        for index, item in enumerate(self.within_limits(given)):
            try:
                items.append(self.read_item(item))
            except ValidationError as error:
                items.append(UNREAD if error.valid_data is None else error.valid_data)
                messages[index] = error.messages
                faults += len(list(faults_in(error.messages)))
                if faults >= MOST_FAULTS:
                    break
        if messages:
            raise ValidationError(messages, valid_data=items)
        return items

    def read_item(self, item: object) -> Any:
        if item is None:
            raise invalid(wrong_type(item, f"one of the {self.name}"))
        return self.inner.deserialize(item)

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
