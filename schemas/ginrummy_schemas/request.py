"""What every request schema shares: nulls, unknown fields, and marshmallow's errors as the engine's faults."""

from collections.abc import Callable, Collection
from copy import copy
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, ClassVar

from marshmallow import EXCLUDE, RAISE, Schema, ValidationError

from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, excerpt, quote, refusal, under
from ginrummy.values import fold


class RequestSchema(Schema):
    class Meta:
        unknown = RAISE

    builds: ClassVar[Callable[..., Any]] = dict
    # The field that a bare list or string stands for, such as a side's hand.
    shorthand: ClassVar[str | None] = None
    most_faults: ClassVar[int] = MOST_FAULTS

    def read(self, given: object, *, partial: bool = False) -> Any:
        """The domain value, or a `GinRummyError` with every fault in the shape."""
        known = {}
        faults: list[Fault] = []
        for name, value in self.as_object(given).items():
            if value is None:
                continue
            if name in self.fields:
                known[name] = value
            elif len(faults) < self.most_faults:
                faults.append(unknown_field(name, self.fields))
        try:  # Of the ways to tell marshmallow that all is required and nothing unknown, these are the quickest.
            loaded = _narrowed(self, frozenset(known), partial).load(known, partial=(), unknown=EXCLUDE)
        except ValidationError as error:
            faults += _faults_in(error)
        if faults:
            raise GinRummyError(*faults[: self.most_faults])
        return type(self).builds(**loaded)

    def as_object(self, given: object) -> dict[str, Any]:
        if isinstance(given, dict):
            return given
        if self.shorthand and isinstance(given, list | str):
            return {self.shorthand: given}
        raise wrong_type(given, f"a JSON object, or its {self.shorthand} alone" if self.shorthand else "a JSON object")


@lru_cache(maxsize=256)
def _narrowed(schema: RequestSchema, sent: frozenset[str], partial: bool) -> RequestSchema:
    """marshmallow visits every field, sent or not, and most requests send few."""
    narrow = copy(schema)
    narrow.load_fields = {
        name: field for name, field in schema.fields.items() if name in sent or (field.required and not partial)
    }
    return narrow


def wrong_type(given: object, wanted: str) -> GinRummyError:
    return refusal("invalid_value", (), f"Expected {wanted}, not {quote(given)}.", given=excerpt(given))


def unknown_field(name: str, known: Collection[str]) -> Fault:
    given = excerpt(name)
    matcher = SequenceMatcher(b=fold(given))

    def likeness(candidate: str) -> float:
        matcher.set_seq1(candidate)
        return matcher.ratio()

    nearest = max(known, key=likeness)
    hint = f'Did you mean "{nearest}"?' if likeness(nearest) >= 0.5 else f"The fields are: {', '.join(known)}."
    return Fault(
        "unknown_field", (given,), f'There is no field "{given}" here. {hint}', {"given": given, "nearest": nearest}
    )


def _faults_in(error: ValidationError) -> list[Fault]:
    faults = []
    for name, messages in error.messages_dict.items():
        if isinstance(messages[0], Fault):
            faults += under((name,), messages)
        else:  # Our fields raise faults, and nulls never reach them. That leaves marshmallow one thing to say.
            faults.append(Fault("missing_field", (name,), f'"{name}" is required.'))
    return faults
