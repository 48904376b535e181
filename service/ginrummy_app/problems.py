"""A refusal as an RFC 9457 problem, for the API and for the command line's `--json`."""

from typing import Any

from ginrummy.errors import GinRummyError
from ginrummy_schemas.problems import Fault
from ginrummy_schemas.reply import writer

MEDIA_TYPE = "application/problem+json"

# Written out, because Python's own phrases differ between versions.
TITLES = {
    400: "Unreadable request",
    404: "Not found",
    405: "Method not allowed",
    408: "Request timeout",
    413: "Request too large",
    422: "Invalid request",
    500: "Internal error",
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
    "internal_error": 500,
}
_write_fault = writer(Fault())


def problem(error: GinRummyError, status: int | None = None) -> dict[str, Any]:
    first = error.faults[0]
    status = status or _STATUSES.get(first.code, 422)
    return {
        "title": TITLES.get(status, TITLES[400]),
        "status": status,
        "detail": first.detail,
        "errors": [_write_fault(fault) for fault in error.faults],
    }
