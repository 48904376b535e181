"""Reading a request's body, within limits of size and time."""

import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from socket import socket
from wsgiref.types import WSGIEnvironment

from gevent import Timeout
from gevent.monkey import is_module_patched
from werkzeug.wsgi import get_content_length

from ginrummy.errors import GinRummyError, excerpt, quote, refusal
from ginrummy_app.problems import busy
from ginrummy_app.strict_json import LARGEST_BODY, too_large

BODY_SECONDS = 10
BODY_READ = "ginrummy.body_read"  # Set in the environ once the whole body is read.
MOST_UPLOADING = 24 * 1024 * 1024  # In all. Bytes count as they arrive, so a stalled upload holds only what it sent.
_PIECE = 16 * 1024  # A body that comes in one piece is too small to count.

_uploads: dict[int, int] = {}  # How much of each large body has arrived, by the id of its request.


def read_body(environ: WSGIEnvironment) -> bytes:
    """The body, unzipped."""
    try:
        with _deadline(environ):
            body = _receive(environ)
    finally:
        _uploads.pop(id(environ), None)
    coding = environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    # Some clients name a character set in Content-Encoding, or a coding that they never applied.
    if coding in ("", "identity") or _looks_like_json(body):
        return body
    if coding in ("gzip", "x-gzip"):
        return _unzip(body)
    detail = f"The Content-Encoding {quote(coding)} is not supported. Send the JSON as it is, or with gzip."
    raise refusal("unsupported_encoding", (), detail, given=excerpt(coding))


def body_left_unread(environ: WSGIEnvironment) -> bool:
    return BODY_READ not in environ and ("HTTP_TRANSFER_ENCODING" in environ or bool(get_content_length(environ)))


def _looks_like_json(body: bytes) -> bool:
    return body[:64].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")


def _receive(environ: WSGIEnvironment) -> bytes:
    length = get_content_length(environ)
    if length is not None and length > LARGEST_BODY:
        raise too_large()
    # A chunked body has no length. One byte more than the limit shows that it is over, where a cut would not.
    wanted = length if length is not None else LARGEST_BODY + 1 if environ.get("wsgi.input_terminated") else 0
    body = bytearray()
    while len(body) < wanted and (more := _read(environ, min(_PIECE, wanted - len(body)))):
        body += more
        if len(body) > _PIECE:
            _uploads[id(environ)] = len(body)
            if sum(_uploads.values()) > MOST_UPLOADING:
                raise busy("Too many large requests are arriving.")
    if len(body) > LARGEST_BODY:
        raise too_large()
    if length and len(body) < length:
        raise refusal("invalid_json", (), f"The body is cut off after {len(body):,} of its {length:,} bytes.")
    environ[BODY_READ] = True
    return bytes(body)


def _read(environ: WSGIEnvironment, size: int) -> bytes:
    try:
        piece: bytes = environ["wsgi.input"].read(size)
    except TimeoutError:
        detail = f"The body did not arrive within {BODY_SECONDS} seconds."
        raise refusal("body_timeout", (), detail, seconds=BODY_SECONDS) from None
    except GinRummyError:
        raise
    except Exception:  # Each server has its own errors for a bad chunk or a dropped connection.
        raise refusal("invalid_json", (), "The body is cut off, or its chunks are malformed.") from None
    return piece


def _unzip(zipped: bytes) -> bytes:
    stream = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        body = stream.decompress(zipped, LARGEST_BODY + 1)
    except zlib.error:
        raise refusal("invalid_json", (), "Content-Encoding says gzip, but the body is not valid gzip.") from None
    if len(body) > LARGEST_BODY:
        raise too_large()
    if not stream.eof or stream.unused_data:
        why = "has more after its end; send one stream" if stream.eof else "is cut off"
        raise refusal("invalid_json", (), f"The body's gzip stream {why}.")
    return body


def _deadline(environ: WSGIEnvironment) -> AbstractContextManager[object]:
    if is_module_patched("socket"):
        return Timeout(BODY_SECONDS, TimeoutError)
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
