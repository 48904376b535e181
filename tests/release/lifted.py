"""The refusals that a later release has lifted on purpose, because it can now answer the request."""

import re

_LISTS_THAT_MAY_BE_EMPTY = {
    *("hand", "melds", "unmatched", "layoffs"),
    *("dealer_hand", "non_dealer_hand", "stock"),
    *("players", "teams", "tables"),
}


def is_lifted(fault, path, request):
    code, pointer = fault["code"], fault["pointer"]
    if path == "/v1/dispute":  # An irregular round gets a ruling.
        miscount = code == "conflicting_fields" and re.fullmatch(r"/(knocker|defender)/(deadwood|unmatched)", pointer)
        if miscount or code in ("invalid_meld", "invalid_layoff"):
            return True
        if pointer == "/claims" and _value_at(pointer, request) in (None, []):  # A ruling needs no claim.
            return True
    if path == "/v1/layoffs" and code == "wrong_hand_size":  # Part of a hand will do.
        return 0 < fault["params"]["count"] < 10
    if path in ("/v1/replay", "/v1/review") and code == "missing_field":  # One side of a round will do.
        return pointer in ("/dealer_hand", "/non_dealer_hand")
    # Generated clients send an empty list for one that is left out.
    return pointer.rsplit("/", 1)[-1] in _LISTS_THAT_MAY_BE_EMPTY and _value_at(pointer, request) in ([], "")


def _value_at(pointer, request):
    for step in pointer.split("/")[1:]:
        try:
            request = request[int(step) if isinstance(request, list) else step]
        except (LookupError, TypeError, ValueError):
            return None
    return request
