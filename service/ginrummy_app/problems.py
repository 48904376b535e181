"""A refusal as an RFC 9457 problem, for the API and for the command line's `--json`."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any

from ginrummy.data import written
from ginrummy.errors import Fault, GinRummyError, refusal

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2

_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}  # Older Pythons have other names for these.
# Every other code is a fault in the contents: 422.
_STATUSES = {
    "bad_request": 400,
    "invalid_json": 400,
    "too_deep": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "body_timeout": 408,
    "too_large": 413,
    "unsupported_encoding": 415,
    "internal_error": 500,
    "not_installed": 501,
    "busy": 503,
}


@dataclass(frozen=True)
class Problem:
    """Why a request was refused."""

    title: Annotated[str, "The kind of problem."]
    status: Annotated[int, "The HTTP status."]
    detail: Annotated[str, "The first fault's sentence."]
    errors: Annotated[tuple[Fault, ...], "The independent faults, 20 at most."]


def problem(error: GinRummyError, status: int | None = None) -> dict[str, Any]:
    first = error.faults[0]
    status = status or _STATUSES.get(first.code, 422)
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    return written(Problem(title, status, first.detail, error.faults))


def too_large(limit: int) -> GinRummyError:
    return refusal("too_large", (), f"This request may take {limit:,} bytes ({limit >> 20} MiB) at most.", limit=limit)


def busy(why: str) -> GinRummyError:
    return refusal("busy", (), f"{why} Send this again in {RETRY_SECONDS} seconds.", seconds=RETRY_SECONDS)
