"""A refusal as an RFC 9457 problem, for the API and for the command line's `--json`."""

from http import HTTPStatus
from typing import Any

from ginrummy.errors import GinRummyError, refusal
from ginrummy_schemas.problems import Fault
from ginrummy_schemas.reply import writer

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2

# The status phrases of RFC 9110, written out because Python's own differ between versions.
TITLES = {
    400: "Bad Request",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    413: "Content Too Large",
    414: "URI Too Long",
    415: "Unsupported Media Type",
    417: "Expectation Failed",
    422: "Unprocessable Content",
    431: "Request Header Fields Too Large",
    500: "Internal Server Error",
    501: "Not Implemented",
    503: "Service Unavailable",
}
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
    "busy": 503,
}
_write_fault = writer(Fault())


def problem(error: GinRummyError, status: int | None = None) -> dict[str, Any]:
    first = error.faults[0]
    status = status or _STATUSES.get(first.code, 422)
    return {
        "title": TITLES.get(status) or HTTPStatus(status).phrase,
        "status": status,
        "detail": first.detail,
        "errors": [_write_fault(fault) for fault in error.faults],
    }


def busy(why: str) -> GinRummyError:
    return refusal("busy", (), f"{why} Send this again in {RETRY_SECONDS} seconds.", seconds=RETRY_SECONDS)
