"""The log: a JSON line for each request on standard output, and warnings on standard error."""

import logging
import time
import traceback
from pathlib import Path

import orjson

from ginrummy_app.web.log_handler import BackgroundHandler
from ginrummy_app.web.metrics import count_dropped_line

_REPORT_SECONDS = 5


def _logger(name: str, handler: logging.Handler) -> logging.Logger:
    """A host that has given the logger a handler of its own keeps it."""
    logger = logging.getLogger(name)
    logger.setLevel(logger.level or logging.INFO)
    if not logger.handlers:
        logger.addHandler(handler)
        logger.propagate = False
    return logger


def _as_gunicorn_writes(handler: logging.Handler) -> logging.Handler:
    layout = "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s"
    handler.setFormatter(logging.Formatter(layout, "%Y-%m-%d %H:%M:%S %z"))
    return handler


class _DroppedLines:
    """Counts them, and warns of them now and then."""

    def __init__(self) -> None:
        self._count = 0
        self._next_report = 0.0

    def add(self) -> None:
        count_dropped_line()
        self._count += 1
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _REPORT_SECONDS
            server_logger.warning("Standard output is not taking the request log. Dropped lines: %d.", self._count)


server_logger = _logger("ginrummy.server", _as_gunicorn_writes(BackgroundHandler("stderr")))
request_logger = _logger("ginrummy.requests", BackgroundHandler("stdout", on_drop=_DroppedLines().add))


def log_request(
    request_id: str,
    status: int,
    code: str | None,
    *,
    method: str | None = None,
    path: str | None = None,
    ms: float | None = None,
    trace_id: str | None = None,
    failure: BaseException | None = None,
) -> None:
    line = {
        "time": round(time.time(), 3),
        "id": request_id,
        "method": method,
        "path": path,
        "status": status,
        "ms": ms,
        "code": code,
        "trace_id": trace_id,
    }
    if failure:  # Its message may quote the request, so only its type and its frames are logged.
        frames = traceback.extract_tb(failure.__traceback__)
        line["exception"] = type(failure).__name__
        line["frames"] = " > ".join(f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames)
    request_logger.log(logging.ERROR if failure else logging.INFO, orjson.dumps(line).decode())
