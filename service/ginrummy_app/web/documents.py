"""What is fetched with GET and may be kept: the page, its service worker, the rules and the spec."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, request
from werkzeug.exceptions import NotFound, PreconditionFailed
from werkzeug.security import safe_join

from ginrummy_app.operations.about import list_rules
from ginrummy_app.views.rules import show_rules
from ginrummy_app.web import release
from ginrummy_app.web.compression import compressed
from ginrummy_app.web.pools import MEDIUM_WORK
from ginrummy_app.web.responses import as_json, text_response, wants_text

STATIC = Path(__file__).with_name("static")
# `make spec` writes it at the top of a clone, and a wheel has it in the package.
_IN_A_WHEEL, _IN_A_CLONE = (Path(__file__).parents[up] / "openapi.yaml" for up in (1, 3))
_SPEC = _IN_A_WHEEL if _IN_A_WHEEL.exists() else _IN_A_CLONE
# Written out, because the system's own table varies, and with nosniff a wrong type stops the page.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".yaml": "application/yaml",
}


def add_documents(app: Flask) -> None:
    def send(content: bytes, suffix: str) -> Response:
        response = Response(content, mimetype=_MEDIA_TYPES.get(suffix, "application/octet-stream"))
        # From the content, so that replicas agree; weak, so that it holds zipped or not.
        response.set_etag(hashlib.sha256(content).hexdigest()[:24], weak=True)
        response.cache_control.no_cache = True
        if request.if_match.star_tag:  # Any document meets it, but Werkzeug would answer 412.
            del request.environ["HTTP_IF_MATCH"]
        if response.make_conditional(request).status_code == PreconditionFailed.code:
            raise PreconditionFailed
        return compressed(response)

    def send_file(folder: Path, name: str) -> Response:
        try:
            path = Path(safe_join(str(folder), name) or "")
            content = path.read_bytes()
        except (OSError, ValueError):
            raise NotFound from None
        return send(content, path.suffix)

    @app.get("/")
    def page() -> Response:
        return send_file(STATIC, "index.html")

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        return send_file(STATIC, filename)

    @app.get("/sw.js")
    def service_worker() -> Response:
        """It is served from the top, since a service worker controls only what is beneath it."""
        # The forms are made from the list of rules, so they need it with no network too.
        kept = release.page_files(STATIC) | {"v1/rules": as_json(list_rules())}
        return send(release.service_worker(STATIC, files=kept, downloads={}, on_demand={}), ".js")

    @app.get("/v1/rules")
    def rules() -> Response:
        response = text_response(show_rules(list_rules())) if wants_text() else send(as_json(list_rules()), ".json")
        response.vary.add("Accept")
        return response

    @app.get("/openapi.json")
    def spec_as_json() -> Response:
        return send(MEDIUM_WORK.run(_spec_as_json), ".json")

    @app.get("/openapi.yaml")
    def spec_as_yaml() -> Response:
        return send(_SPEC.read_bytes(), ".yaml")

    @app.get("/docs")
    @app.get("/docs/")
    def spec_browser() -> Response:
        """Its links are relative, so that they hold under a path prefix."""
        html = (STATIC / "docs/index.html").read_bytes()
        return send(html.replace(b'="./', b'="../') if request.path.endswith("/") else html, ".html")

    @app.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
    def spec_browser_file(name: str) -> Response:
        return send_file(Path(str(files("flask_swagger_ui")), "dist"), name)


@cache
def _spec_as_json() -> bytes:
    import yaml  # Not at the top: a worker that never needs it starts sooner and stays smaller.

    return as_json(yaml.load(_SPEC.read_bytes(), yaml.CSafeLoader))
