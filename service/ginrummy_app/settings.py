"""The settings of the web app itself, which apply however it is served."""

import os
import re
from collections.abc import Callable
from typing import TypeVar

import click

from ginrummy.errors import quote

CORS_ORIGINS = "GIN_RUMMY_CORS_ORIGINS"
REQUEST_LOG = "GIN_RUMMY_REQUEST_LOG"
METRICS = "GIN_RUMMY_METRICS"
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # The name is prometheus_client's.

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(?:[a-z0-9._-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?").fullmatch
_T = TypeVar("_T")


def parse_origins(text: str) -> tuple[str, ...]:
    """`*`, `none`, or origins split by commas or spaces."""
    origins = tuple(origin.removesuffix("/") for origin in text.lower().replace(",", " ").split())
    if origins in (("*",), ("none",)):
        return origins if origins == ("*",) else ()
    for origin in origins or (text,):
        if not _ORIGIN(origin):
            raise ValueError(f"{quote(origin)} is not an origin. Write *, none, or a list like https://example.com.")
    return origins


def from_environment(name: str, parse: Callable[[str], _T], default: str) -> _T:
    try:
        return parse(os.environ.get(name) or default)
    except (ValueError, click.BadParameter) as error:
        raise ValueError(f"{name}: {error}") from None
