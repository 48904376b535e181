"""What goes around every reply: safety headers, a request id, one log line and the metrics."""

import random
import re
import time
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from ginrummy_app.web.log import log_request
from ginrummy_app.web.metrics import count_request

_SAFETY_HEADERS = [
    ("X-Content-Type-Options", "nosniff"),
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'",
    ),
]
# Where the app leaves, for the log, a refusal's first code and an unexpected exception.
CODE, FAILURE = "ginrummy.code", "ginrummy.failure"

_SANE_ID = re.compile(r"[A-Za-z0-9._:-]{1,64}").fullmatch
# W3C Trace Context: neither id is all zeros, and only a later version than 00 may add parts.
_TRACEPARENT = re.compile(
    r"(?:(00)|(?!00|ff)[0-9a-f]{2})-(?!0{32})(?P<id>[0-9a-f]{32})-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}(?(1)|(?:-.*)?)"
).fullmatch
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def add_headers_and_log(app: WSGIApplication, paths: set[str], *, request_log: bool) -> WSGIApplication:
    """Only the known `paths` are logged: any other could hold cards or names."""

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = given if given and _SANE_ID(given) else f"{random.getrandbits(64):016x}"

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Callable[[bytes], object]:
            seconds, number = time.perf_counter() - started, int(status[:3])
            path = environ["PATH_INFO"] if environ.get("PATH_INFO") in paths else None
            code, failure = environ.get(CODE), environ.pop(FAILURE, None)
            count_request(path, number, code, seconds)
            if request_log or failure:
                method, parent = environ["REQUEST_METHOD"], environ.get("HTTP_TRACEPARENT")
                trace = parent and _TRACEPARENT(parent)
                line = {
                    "time": round(time.time(), 3),
                    "id": request_id,
                    "method": method if method in _METHODS else None,
                    "path": path,
                    "status": number,
                    "ms": round(seconds * 1000, 2),
                    "code": code,
                    "trace_id": trace["id"] if trace else None,
                }
                log_request(line, failure)
            return start_response(status, [*headers, *_SAFETY_HEADERS, ("X-Request-ID", request_id)], exc_info)

        return app(environ, start)

    return wrapped
