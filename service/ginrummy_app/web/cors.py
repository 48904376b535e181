"""Which web pages may call the API. There are no credentials, so by default any may."""

import re
from collections.abc import Sequence

from flask import Flask, Response, request
from flask_cors import cross_origin

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_EXPOSED = ["ETag", "Retry-After", "X-Request-ID"]


def _pattern(origin: str) -> re.Pattern[str]:
    """Browsers leave out a default port. The library would read a plain string with brackets as a pattern."""
    port = _DEFAULT_PORTS.get(origin.partition(":")[0].lower(), "")
    has_another = re.search(r":[0-9]+\Z", origin := origin.removesuffix(port))
    return re.compile(re.escape(origin) + ("" if has_another else f"(?:{port})?") + r"\Z", re.IGNORECASE)


def allow_origins(app: Flask, origins: Sequence[str]) -> None:
    if not origins:
        return
    anyone = "*" in origins

    @cross_origin(
        origins="*" if anyone else list(map(_pattern, origins)),
        send_wildcard=anyone,
        methods=["GET", "POST"],
        allow_headers="*",
        expose_headers=_EXPOSED,
        max_age=86400,
        automatic_options=False,
        vary_header=False,
    )
    def with_headers(response: Response) -> Response:
        return response

    @app.after_request
    def answer_origin(response: Response) -> Response:
        environ = request.environ
        if environ["REQUEST_METHOD"] != "POST":  # Caches do not keep replies to POST.
            response.vary.add("Origin")
        # The library's work is expensive beside an analysis, and only a request with an Origin needs it.
        return with_headers(response) if "HTTP_ORIGIN" in environ else response
