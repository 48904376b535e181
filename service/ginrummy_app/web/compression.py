"""gzip for large replies. Views ask for it, so that a small reply pays nothing."""

from flask import Flask, Response, request
from flask_compress import Compress

LARGE_REPLY = 4096  # Below this, a reply takes a packet or two either way.

_compress = Compress()


def set_up_compression(app: Flask) -> None:
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_ALGORITHM=["gzip"], COMPRESS_LEVEL=5)
    app.config["COMPRESS_MIMETYPES"] = [
        *("application/json", "application/manifest+json", "application/yaml", "image/svg+xml"),
        *("text/css", "text/html", "text/javascript", "text/plain"),
    ]
    _compress.init_app(app)


def compressed(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    # The library would take "gzip;q=0" for a yes.
    return _compress.after_request(response) if request.accept_encodings["gzip"] else response
