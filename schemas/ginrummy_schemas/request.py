"""What every request schema shares: nulls, short forms, and errors that are the engine's faults."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, ClassVar

from marshmallow import RAISE, Schema, ValidationError, pre_load
from marshmallow.exceptions import SCHEMA

from ginrummy.checking import UNREAD
from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, under
from ginrummy.values import missing_field, unknown_field, wrong_type


class RequestSchema(Schema):
    """The messages of its `ValidationError` are `Fault`s, and `valid_data` has `UNREAD` for each refused field."""

    class Meta:
        unknown = RAISE

    # The field that a bare list or string stands for, such as a side's hand.
    shorthand: ClassVar[str | None] = None
    most_faults: ClassVar[int] = MOST_FAULTS

    @pre_load
    def in_full(self, given: object, **_: Any) -> dict[str, Any]:
        """The short forms written out, and the nulls left out."""
        try:
            members = self.as_object(given)
        except GinRummyError as error:
            raise invalid(error) from None
        known = {name: value for name, value in members.items() if name in self.fields and value is not None}
        if len(known) == len(members):
            return known
        # No more unknown fields than can be reported, since marshmallow takes quadratic time over its errors.
        unknown = (item for item in members.items() if item[0] not in self.fields and item[1] is not None)
        return known | dict(islice(unknown, self.most_faults))

    def as_object(self, given: object) -> dict[str, Any]:
        if isinstance(given, dict):
            return given
        if self.shorthand and isinstance(given, list | str):
            return {self.shorthand: given}
        raise wrong_type(given, f"a JSON object, or its {self.shorthand} alone" if self.shorthand else "a JSON object")

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Put faults in place of marshmallow's own messages, which here can only say "unknown" or "required"."""
        messages: dict[str, Any] = error.messages_dict
        worded = {name for name, said in messages.items() if isinstance(said, list) and isinstance(said[0], str)}
        unknown = worded - set(self.fields)
        faults = [unknown_field(name, self.fields) for name in data if name in unknown] if unknown else []
        found: dict[object, Any] = {fault.path[0]: [_beside(fault)] for fault in faults}
        valid = error.valid_data if isinstance(error.valid_data, dict) else None
        for name, said in messages.items():
            if name not in unknown:
                found[name] = [_beside(missing_field(name))] if name in worded else said
                if valid is not None and name in self.fields and not isinstance(valid.get(name), dict | list):
                    valid[name] = UNREAD
        raise ValidationError(found, data=data, valid_data=valid)


def _beside(fault: Fault) -> Fault:
    """The fault as it is filed under its field's name, unless that is the name for the object as a whole."""
    return fault if fault.path[0] == SCHEMA else replace(fault, path=())


def invalid(error: GinRummyError) -> ValidationError:
    return ValidationError(list(error.faults))


def faults_in(messages: Any) -> Iterator[Fault]:
    """marshmallow's tree of messages, as faults with whole paths."""
    if not isinstance(messages, Mapping):
        yield from messages
        return
    for step, inner in messages.items():
        yield from under(() if step == SCHEMA else (step,), faults_in(inner))
