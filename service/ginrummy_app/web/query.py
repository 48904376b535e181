"""A field put in the query string is refused: ignoring it would answer another question than the one asked."""

import re
from collections.abc import Collection, Iterable

from ginrummy.errors import Fault, GinRummyError, excerpt, quote

_PART = re.compile(r"[.\[]")  # As in rules.preset and hand[0].


def refuse_fields_in_query(keys: Iterable[str], fields: Collection[str]) -> None:
    """Other keys, such as a cache buster or a gateway's token, are ignored."""
    faults = [
        Fault(
            "unknown_field",
            (),
            f'The query string has {quote(key)}, which is not read there. Send "{name}" in the JSON body.',
            {"given": excerpt(key), "nearest": name},
        )
        for key in keys
        if (name := _PART.split(key, maxsplit=1)[0]) in fields
    ]
    if faults:
        raise GinRummyError(*faults)
