"""The Flask app: a route for each operation, and the documents and pages beside them."""

from collections.abc import Sequence

import click
from flask import Flask

from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.about import health
from ginrummy_app.operations.photo import PHOTO_PATH
from ginrummy_app.settings import CORS_ORIGINS, METRICS, REQUEST_LOG, from_environment, parse_origins
from ginrummy_app.web.cors import allow_origins
from ginrummy_app.web.documents import add_documents
from ginrummy_app.web.metrics import add_metrics
from ginrummy_app.web.middleware import add_headers_and_log
from ginrummy_app.web.responses import answer_errors, json_response
from ginrummy_app.web.routes import photo_route, route_for


def create_app(
    *, cors_origins: Sequence[str] | None = None, request_log: bool | None = None, metrics: bool | None = None
) -> Flask:
    """The WSGI app. A setting that is left out comes from the environment."""
    if cors_origins is None:
        cors_origins = from_environment(CORS_ORIGINS, parse_origins, "*")
    request_log = from_environment(REQUEST_LOG, click.BOOL, "on") if request_log is None else request_log
    metrics = from_environment(METRICS, click.BOOL, "off") if metrics is None else metrics
    app = Flask(__package__, static_folder=None)
    app.url_map.merge_slashes = False  # Otherwise "//" earns a redirect in HTML, and not a problem.
    for operation in OPERATIONS.values():
        methods = ["GET", "POST"] if operation.takes_query else ["POST"]
        app.add_url_rule(operation.path, operation.name, route_for(operation), methods=methods)
    app.add_url_rule(PHOTO_PATH, "photo", photo_route, methods=["POST"])
    app.add_url_rule("/healthz", "health", lambda: json_response(health()))
    add_documents(app)
    if metrics:
        add_metrics(app)
    answer_errors(app)
    allow_origins(app, cors_origins)
    app.wsgi_app = add_headers_and_log(  # type: ignore[method-assign,assignment]
        app.wsgi_app, {rule.rule for rule in app.url_map.iter_rules()}, request_log=request_log
    )
    return app
