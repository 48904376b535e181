"""gunicorn's gevent worker, made fair to its connections, and made to refuse bad HTTP with a problem."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any

import gevent
import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from ginrummy.errors import refusal
from ginrummy_app.problems import MEDIA_TYPE, problem
from ginrummy_app.web.middleware import SAFETY_HEADERS, log_request, new_request_id
from ginrummy_app.web.responses import internal_error

REPLY_SECONDS = 60
_STATUSES: dict[type, int] = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}


class Worker(GeventWorker):
    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        sock.settimeout(REPLY_SECONDS)  # A client that never reads would otherwise keep its reply in memory.
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's way to close a connection.
        sock.settimeout(None)
        gevent.sleep(0)  # Without this, one busy keep-alive connection can starve the others.

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """gunicorn's own answer is HTML, and its log line quotes the request."""
        if isinstance(exc, errors.ParseException):
            error = refusal("bad_request", (), f"The request is not valid HTTP ({type(exc).__name__}).")
            reply, failure = problem(error, _STATUSES.get(type(exc))), None
        else:
            reply, failure = problem(internal_error()), exc
        request_id, status, body = new_request_id(), reply["status"], orjson.dumps(reply)
        log_request(request_id, status, failure=failure)
        headers = [
            *SAFETY_HEADERS,
            ("X-Request-ID", request_id),
            ("Content-Type", MEDIA_TYPE),
            ("Content-Length", len(body)),
            ("Connection", "close"),
        ]
        head = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}", *(f"{name}: {value}" for name, value in headers)]
        with suppress(OSError):
            client.sendall("\r\n".join([*head, "", ""]).encode() + body)
