"""gunicorn's hooks. Under your own gunicorn, add `--config python:ginrummy_app.server.hooks`."""

import socket
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent

from ginrummy_app.web.body import body_left_unread

_LINGER_SECONDS = 2
_NEXT_TURN = 1  # A priority above that of sockets, so that it does not wait until all of them are quiet.


def post_request(worker: object, request: Any, environ: WSGIEnvironment, response: object) -> None:
    if body_left_unread(environ):  # gunicorn would parse all the rest, to keep the connection.
        request.force_close()
        _linger(environ["gunicorn.socket"])
    # Lets the worker look at its other connections, which a busy one would starve. `sleep(0)` does not look.
    gevent.idle(_NEXT_TURN)


def _linger(client: socket.socket) -> None:
    """A client that is still sending would lose the reply to an abrupt close."""
    with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, TimeoutError):
        client.shutdown(socket.SHUT_WR)
        while client.recv(1024 * 1024):
            gevent.sleep(0)
