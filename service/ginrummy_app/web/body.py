"""Reading a request's body, within limits of size and time."""

import time
import zlib
from contextlib import nullcontext
from wsgiref.types import WSGIEnvironment

from gevent import Timeout
from gevent.monkey import is_module_patched
from werkzeug.wsgi import get_content_length

from ginrummy.errors import excerpt, quote, refusal
from ginrummy_app.problems import busy, too_large

LARGEST_BODY = 1024 * 1024
BODY_SECONDS = 10
_BODY_READ = "ginrummy.body_read"  # In the environ: false once reading has begun, and true once it has ended.
MOST_UPLOADING = 64 * 1024 * 1024  # In all. Bytes count as they arrive, so a stalled upload holds only what it sent.
_PIECE = 16 * 1024  # A body that comes in one piece is too small to count.

_uploads: dict[int, int] = {}  # How much of each large body has arrived, by the id of its request.


def read_body(environ: WSGIEnvironment, limit: int = LARGEST_BODY) -> bytes:
    """The body, unzipped."""
    environ[_BODY_READ] = False
    try:
        with Timeout(BODY_SECONDS, TimeoutError) if is_module_patched("socket") else nullcontext():
            body = _receive(environ, limit)
    finally:
        _uploads.pop(id(environ), None)
    coding = environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    # Some clients name a character set in Content-Encoding, or a coding that they never applied.
    if coding in ("", "identity") or _looks_like_json(body):
        return body
    if coding in ("gzip", "x-gzip"):
        return _unzip(body, limit)
    detail = f"The Content-Encoding {quote(coding)} is not supported. Send the JSON as it is, or with gzip."
    raise refusal("unsupported_encoding", (), detail, given=excerpt(coding))


def body_left_unread(environ: WSGIEnvironment) -> bool:
    """Apart from a small one that was not wanted, which the server can pass over at no cost."""
    if _BODY_READ in environ:
        return not environ[_BODY_READ]
    return "HTTP_TRANSFER_ENCODING" in environ or (get_content_length(environ) or 0) > LARGEST_BODY


def _looks_like_json(body: bytes) -> bool:
    return body[:64].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")


def _receive(environ: WSGIEnvironment, limit: int) -> bytes:
    length = get_content_length(environ)
    if length is not None and length > limit:
        raise too_large(limit)
    # A chunked body has no length. One byte more than the limit shows that it is over, where a cut would not.
    wanted = length if length is not None else limit + 1 if environ.get("wsgi.input_terminated") else 0
    body = bytearray()
    while len(body) < wanted and (more := _read(environ, min(_PIECE, wanted - len(body)))):
        body += more
        if len(body) > _PIECE:
            time.sleep(0)  # A body in tiny chunks is slow to parse, and others must not wait for all of it.
            _uploads[id(environ)] = len(body)
            if sum(_uploads.values()) > MOST_UPLOADING:
                raise busy("Too many large requests are arriving.")
    if len(body) > limit:
        raise too_large(limit)
    if length and len(body) < length:
        raise refusal("invalid_json", (), f"The body is cut off after {len(body):,} of its {length:,} bytes.")
    environ[_BODY_READ] = True
    return bytes(body)


def _read(environ: WSGIEnvironment, size: int) -> bytes:
    try:
        piece: bytes = environ["wsgi.input"].read(size)
    except TimeoutError:
        detail = f"The body did not arrive within {BODY_SECONDS} seconds."
        raise refusal("body_timeout", (), detail, seconds=BODY_SECONDS) from None
    except Exception:  # Each server has its own errors for a bad chunk or a dropped connection.
        raise refusal("invalid_json", (), "The body is cut off, or its chunks are malformed.") from None
    return piece


def _unzip(zipped: bytes, limit: int) -> bytes:
    stream = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        body = stream.decompress(zipped, limit + 1)
    except zlib.error:
        raise refusal("invalid_json", (), "Content-Encoding says gzip, but the body is not valid gzip.") from None
    if len(body) > limit:
        raise too_large(limit)
    if not stream.eof or stream.unused_data:
        why = "has more after its end; send one stream" if stream.eof else "is cut off"
        raise refusal("invalid_json", (), f"The body's gzip stream {why}.")
    return body
