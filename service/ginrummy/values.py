"""Matching what was typed to the names of presets, options and players."""

import unicodedata
from collections.abc import Collection

from ginrummy.errors import Fault, GinRummyError, Path, excerpt, quote


def fold(name: str) -> str:
    """Equal for names that differ only in letter case, surrounding spaces or Unicode normalization."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def choose(given: object, choices: Collection[str], path: Path = ()) -> str:
    if isinstance(given, str) and (name := given if given in choices else fold(given)) in choices:
        return name
    raise GinRummyError(not_a_choice(given, choices, path))


def not_a_choice(given: object, choices: Collection[str], path: Path = ()) -> Fault:
    detail = f"{quote(given)} is not one of: {', '.join(choices)}."
    return Fault("invalid_value", path, detail, {"given": excerpt(given), "choices": list(choices)})
