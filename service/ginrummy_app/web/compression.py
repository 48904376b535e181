"""gzip for large replies. Views ask for it, so that a small reply pays nothing."""

import gzip
from functools import partial

from flask import Response, request

from ginrummy_app.web.pools import Pool

LARGE_REPLY = 4096  # Below this, a reply takes a packet or two either way.
_SLOW_TO_ZIP = 128 * 1024
_ZIPPING = Pool()


def compressed(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    zipped_already = response.mimetype in ("image/png", "font/woff2")
    if response.status_code == 200 and request.accept_encodings["gzip"] and not zipped_already:
        content = response.get_data()
        zip_content = partial(gzip.compress, content, compresslevel=5, mtime=0)
        response.set_data(_ZIPPING.run(zip_content) if len(content) > _SLOW_TO_ZIP else zip_content())
        response.content_encoding = "gzip"
    return response
