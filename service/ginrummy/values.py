"""Reading plain values: lenient about spelling, strict about meaning. Requests and library calls share these."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from numbers import Integral
from typing import TypeVar

from ginrummy.errors import Fault, GinRummyError, excerpt, quote, refusal

MOST_POINTS = 10_000
LONGEST_NAME = 64

_Choice = TypeVar("_Choice", bound=str)
_LONGEST_FOLDED = 4 * LONGEST_NAME
_PRINTABLE = 10**600  # Python refuses to write out a much longer number.
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,20})(?:\.0+)?").fullmatch
_MAYBE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.000").fullmatch
HAS_SURROGATE = re.compile(r"[\ud800-\udfff]").search


def fold(name: str) -> str:
    """Equal for names that differ only in letter case, surrounding spaces or Unicode normalization."""
    name = name.strip()
    if len(name) > _LONGEST_FOLDED:  # Normalizing takes quadratic time over a long run of combining marks.
        return name.casefold()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def choose(given: object, choices: Collection[_Choice]) -> _Choice:
    if isinstance(given, str):
        name = given if given in choices else fold(given)
        for choice in choices:
            if choice == name:
                return choice
    detail = f"{quote(given)} is not one of: {', '.join(choices)}."
    raise refusal("invalid_value", (), detail, given=excerpt(given), choices=list(choices))


def switch(given: object) -> bool:
    if isinstance(given, bool) or (type(given).__module__, type(given).__name__) == ("numpy", "bool"):
        return bool(given)
    return choose(given, ("true", "false")) == "true"


def whole_number(given: object, least: int = 0, most: int | None = None) -> int:
    """7, 7.0, "7", or an integer of another library's type."""
    wanted = f"of {least} or more" if most is None else f"from {least} to {most:,}"
    why = f"is not a whole number {wanted}"
    if isinstance(given, str) and _MAYBE_THOUSANDS(text := given.strip()):
        why = f"could be {text.removesuffix('.000')} or {text.replace('.', '')}: write one of those"
    elif (number := _integer(given)) is not None:
        if least <= number <= (_PRINTABLE if most is None else most):
            return number
        given = number
    raise refusal("invalid_value", (), f"{quote(given)} {why}.", given=excerpt(given), minimum=least, maximum=most)


def _integer(given: object) -> int | None:
    if isinstance(given, str):
        return int(match[1]) if (match := _WHOLE_NUMBER(given.strip())) else None
    if isinstance(given, float):
        return int(given) if given.is_integer() else None
    return int(given) if isinstance(given, Integral) and not isinstance(given, bool) else None


def name(given: object) -> str:
    if not isinstance(given, str):
        raise wrong_type(given, "a name in quotes")
    return given


def short_name(given: object) -> str:
    """A name as the service takes it."""
    text = name(given)
    if len(text) > LONGEST_NAME:
        detail = f"A name may take {LONGEST_NAME} characters, and this takes {len(text):,}."
        raise refusal("invalid_value", (), detail, limit=LONGEST_NAME, count=len(text))
    if HAS_SURROGATE(text):
        raise wrong_type(text, "whole Unicode characters")
    return text


def is_number(given: object) -> bool:
    """Whether it is meant as a number, for a field that may also be something else. It may still be no whole number."""
    if isinstance(given, str):
        return bool(_WHOLE_NUMBER(given.strip()))
    return isinstance(given, float) or _integer(given) is not None


def too_many(name: str, most: int, count: int) -> GinRummyError:
    detail = f"There may be {most:,} {name} at most, and there are {count:,}."
    return refusal("too_many", (), detail, limit=most, count=count)


def wrong_type(given: object, wanted: str) -> GinRummyError:
    return refusal("invalid_value", (), f"Expected {wanted}, not {quote(given)}.", given=excerpt(given))


def missing_field(field: str) -> Fault:
    return Fault("missing_field", (field,), f'"{field}" is required.')


def unknown_field(field: str, known: Collection[str]) -> Fault:
    given = excerpt(field)
    nearest = likely_meant(given, known)
    hint = f'Did you mean "{nearest}"?' if nearest else f"The fields are: {', '.join(known)}."
    step = given if HAS_SURROGATE(field) else field  # No reply can carry half a character.
    params = {"given": given, "nearest": nearest} if nearest else {"given": given}
    return Fault("unknown_field", (step,), f'There is no field "{given}" here. {hint}', params)


def likely_meant(given: str, names: Collection[str]) -> str | None:
    """The name that this is a misspelling of, or one word of."""
    folded = fold(given)
    with_that_word = [name for name in names if folded in name.split("_")]
    likely = get_close_matches(folded, names, 1, cutoff=0.75) or get_close_matches(folded, with_that_word, 1, cutoff=0)
    return likely[0] if likely else None
