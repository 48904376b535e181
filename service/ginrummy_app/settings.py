"""The settings of the web app itself, which apply however it is served."""

import os
import re

from ginrummy.errors import quote

CORS_ORIGINS = "GIN_RUMMY_CORS_ORIGINS"
REQUEST_LOG = "GIN_RUMMY_REQUEST_LOG"
METRICS = "GIN_RUMMY_METRICS"
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # The name is prometheus_client's.

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(?:[a-z0-9._-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?").fullmatch
_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)


def parse_origins(text: str) -> tuple[str, ...]:
    """`*`, `none`, or origins split by commas or spaces."""
    origins = tuple(origin.removesuffix("/") for origin in text.lower().replace(",", " ").split())
    if origins in (("*",), ("none",)):
        return origins if origins == ("*",) else ()
    for origin in origins or (text,):
        if not _ORIGIN(origin):
            raise ValueError(f"{quote(origin)} is not an origin. Write *, none, or a list like https://example.com.")
    return origins


def origins_from_environment() -> tuple[str, ...]:
    try:
        return parse_origins(os.environ.get(CORS_ORIGINS) or "*")
    except ValueError as error:
        raise ValueError(f"{CORS_ORIGINS}: {error}") from None


def switch(variable: str, *, default: bool) -> bool:
    if not (text := os.environ.get(variable)):
        return default
    if (on := _SWITCH.get(text.strip().lower())) is None:
        raise ValueError(f"{variable}: {quote(text)} is neither on nor off.")
    return on
