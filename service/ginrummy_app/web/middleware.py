"""What goes around every reply: safety headers, a request id and one log line."""

import random
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

SAFETY_HEADERS = [
    ("X-Content-Type-Options", "nosniff"),
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'",
    ),
]
FAILURE = "ginrummy.failure"  # Where the app leaves an unexpected exception for the log.

_SANE_ID = re.compile(r"[A-Za-z0-9._:-]{1,64}").fullmatch
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def envelop(app: WSGIApplication, paths: set[str], *, request_log: bool) -> WSGIApplication:
    """Only the known `paths` are logged: any other could hold cards or names."""

    def enveloped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = given if given and _SANE_ID(given) else new_request_id()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Callable[[bytes], object]:
            failure = environ.get(FAILURE)
            if request_log or failure:
                method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO")
                log_request(
                    request_id,
                    int(status[:3]),
                    method=method if method in _METHODS else None,
                    path=path if path in paths else None,
                    ms=round((time.perf_counter() - started) * 1000, 2),
                    failure=failure,
                )
            return start_response(status, [*headers, *SAFETY_HEADERS, ("X-Request-ID", request_id)], exc_info)

        return app(environ, start)

    return enveloped


def new_request_id() -> str:
    return f"{random.getrandbits(64):016x}"


def log_request(
    request_id: str,
    status: int,
    *,
    method: str | None = None,
    path: str | None = None,
    ms: float | None = None,
    failure: BaseException | None = None,
) -> None:
    line = {"time": round(time.time(), 3), "id": request_id, "method": method, "path": path, "status": status, "ms": ms}
    if failure:  # Its message may quote the request, so only its type and its frames are logged.
        frames = traceback.extract_tb(failure.__traceback__)
        line["exception"] = type(failure).__name__
        line["frames"] = " > ".join(f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames)
    with suppress(OSError):  # A full disk or a closed pipe must not cost the reply.
        sys.stdout.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE).decode())
        sys.stdout.flush()
