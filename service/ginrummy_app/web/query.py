"""The query string: the whole request of a GET, and no part of a POST's."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ginrummy.checking import Check
from ginrummy.declaring import shapes_of
from ginrummy.errors import excerpt, quote
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import changed_rules

_PART = re.compile(r"[.\[]")  # As in rules.preset and hand[0].
_IS_ADDED_ON_THE_WAY = re.compile(r"_|utm_\w+|fbclid|gclid").fullmatch  # By a cache buster, or by sharing a link.


def read_query(query: Mapping[str, list[str]], fields: Collection[str]) -> dict[str, Any]:
    """The request that a GET stands for. A key that is no field is kept, to be refused."""
    check = Check()
    request: dict[str, Any] = {}
    changes = {}
    for key, values in query.items():
        group, _, rule = key.partition(".")
        if key in ("claim", "claims") and "claims" in fields:
            request["claims"] = request.get("claims", []) + values
        elif len(values) > 1:
            check.conflict((key,), f"The query has {quote(key)} {len(values)} times. Give it once.")
        elif key in shapes_of(Rules):
            detail = f'There is no field "{key}" here. Did you mean "rule.{key}"?'
            check.refuse("unknown_field", (key,), detail, given=key, nearest=f"rule.{key}")
        elif group == "rule" and rule:
            changes[rule] = values[0]
        elif not _IS_ADDED_ON_THE_WAY(key):
            request[key] = values[0] or None  # As a form sends a box that was left empty.
    check.stop_if_failed()
    return request | {"rules": changed_rules(request.get("rules"), changes)}


def refuse_fields_in_query(keys: Iterable[str], fields: Collection[str]) -> None:
    """Ignoring one would answer another question. Other keys, such as a gateway's token, are ignored."""
    check = Check()
    for key in keys:
        if (name := re.sub("^(rule|claim)$", r"\1s", _PART.split(key, maxsplit=1)[0])) in fields:
            detail = f'The query string has {quote(key)}, which is not read there. Send "{name}" in the JSON body.'
            check.refuse("unknown_field", (), detail, given=excerpt(key), nearest=name)
    check.stop_if_failed()
