"""The log: a JSON line for each request on standard output, and warnings on standard error."""

import logging
import time
import traceback
from pathlib import Path

import orjson

from ginrummy_app.web.background_stream import BackgroundStream
from ginrummy_app.web.metrics import count_dropped_line

_REPORT_SECONDS = 5
_AS_GUNICORN_WRITES = "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s"

server_logger = logging.getLogger("ginrummy.server")
request_logger = logging.getLogger("ginrummy.requests")
request_logger.setLevel(request_logger.level or logging.INFO)
server_logger.setLevel(server_logger.level or logging.INFO)
if not server_logger.handlers:  # A host that has given it a handler keeps that.
    _handler = logging.StreamHandler(BackgroundStream("stderr"))
    _handler.setFormatter(logging.Formatter(_AS_GUNICORN_WRITES, "%Y-%m-%d %H:%M:%S %z"))
    server_logger.addHandler(_handler)
    server_logger.propagate = False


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


_standard_output = BackgroundStream("stdout", on_drop=_DroppedLines().add)


def log_request(line: dict[str, object], failure: BaseException | None) -> None:
    if failure:  # Its message may quote the request, so only its type and its frames are logged.
        frames = traceback.extract_tb(failure.__traceback__)
        line["exception"] = type(failure).__name__
        line["frames"] = " > ".join(f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames)
    level, text = logging.ERROR if failure else logging.INFO, orjson.dumps(line).decode()
    if request_logger.handlers:  # The host takes the log.
        request_logger.log(level, text)
    elif request_logger.isEnabledFor(level):  # A log record would cost a quarter as much as analyzing a hand.
        _standard_output.write(text + "\n")
