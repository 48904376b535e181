"""Reading a request's body, within limits of size and time."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from socket import socket
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

from ginrummy.errors import refusal
from ginrummy_app.strict_json import LARGEST_BODY, too_large

BODY_SECONDS = 10


def read_body(environ: WSGIEnvironment) -> bytes:
    length = get_content_length(environ)
    if length is not None and length > LARGEST_BODY:
        raise too_large()
    # A chunked body has no length. One byte more than the limit shows that it is over, where a cut would not.
    wanted = length if length is not None else LARGEST_BODY + 1 if environ.get("wsgi.input_terminated") else 0
    body = b""
    try:
        with _deadline(environ):
            while len(body) < wanted and (more := environ["wsgi.input"].read(wanted - len(body))):
                body += more
    except TimeoutError:
        detail = f"The body did not arrive within {BODY_SECONDS} seconds."
        raise refusal("body_timeout", (), detail, seconds=BODY_SECONDS) from None
    except Exception:  # Each server has its own errors for a bad chunk or a dropped connection.
        raise refusal("invalid_json", (), "The body is cut off, or its chunks are malformed.") from None
    if length and len(body) < length:
        raise refusal("invalid_json", (), f"The body is cut off after {len(body):,} of its {length:,} bytes.")
    return body


def _deadline(environ: WSGIEnvironment) -> AbstractContextManager[object]:
    monkey = sys.modules.get("gevent.monkey")
    if monkey and monkey.is_module_patched("socket"):
        # An ordinary exception, so that gunicorn closes the connection and does not wait for the rest.
        timeout: AbstractContextManager[object] = sys.modules["gevent"].Timeout(BODY_SECONDS, TimeoutError)
        return timeout
    return _socket_timeout(environ.get("gunicorn.socket") or environ.get("werkzeug.socket"))


@contextmanager
def _socket_timeout(connection: socket | None) -> Iterator[None]:
    """Without gevent, the limit is on each wait for more of the body."""
    if connection is None:
        yield
        return
    before = connection.gettimeout()
    connection.settimeout(BODY_SECONDS)
    try:
        yield
    finally:
        connection.settimeout(before)
