"""The settings of the web app itself, which apply however it is served."""

import os
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import click

from ginrummy.errors import quote

CORS_ORIGINS = "GIN_RUMMY_CORS_ORIGINS"
REQUEST_LOG = "GIN_RUMMY_REQUEST_LOG"
METRICS = "GIN_RUMMY_METRICS"
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # The name is prometheus_client's.

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(?:[a-z0-9._-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?").fullmatch
_T = TypeVar("_T")


class Settings(NamedTuple):
    cors_origins: Sequence[str]
    request_log: bool
    metrics: bool


def read_settings(
    *, cors_origins: Sequence[str] | None = None, request_log: bool | None = None, metrics: bool | None = None
) -> Settings:
    """A setting that is left out comes from the environment."""
    return Settings(
        cors_origins=_variable(CORS_ORIGINS, parse_origins, "*") if cors_origins is None else cors_origins,
        request_log=_variable(REQUEST_LOG, click.BOOL, "on") if request_log is None else request_log,
        metrics=_variable(METRICS, click.BOOL, "off") if metrics is None else metrics,
    )


def parse_origins(text: str) -> tuple[str, ...]:
    """`*`, `none`, or origins split by commas or spaces."""
    origins = tuple(origin.removesuffix("/") for origin in text.lower().replace(",", " ").split())
    if origins in (("*",), ("none",)):
        return origins if origins == ("*",) else ()
    for origin in origins or (text,):
        if not _ORIGIN(origin):
            raise ValueError(f"{quote(origin)} is not an origin. Write *, none, or a list like https://example.com.")
    return origins


def _variable(name: str, parse: Callable[[str], _T], default: str) -> _T:
    try:
        return parse(os.environ.get(name) or default)
    except (ValueError, click.BadParameter) as error:
        raise ValueError(f"{name}: {error}") from None
