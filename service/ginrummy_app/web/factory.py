"""The Flask app: a route for each operation, and the documents and pages beside them."""

from collections.abc import Callable, Sequence

from flask import Flask, Response, request

from ginrummy_app.answering import answer
from ginrummy_app.operations import OPERATIONS, Operation, health
from ginrummy_app.settings import read_settings
from ginrummy_app.web.body import read_body
from ginrummy_app.web.compression import LARGE_REPLY, compressed
from ginrummy_app.web.cors import allow_origins
from ginrummy_app.web.documents import add_documents
from ginrummy_app.web.metrics import add_metrics
from ginrummy_app.web.middleware import add_headers_and_log
from ginrummy_app.web.pools import LONG_WORK, MEDIUM_WORK
from ginrummy_app.web.query import refuse_fields_in_query
from ginrummy_app.web.responses import answer_errors, as_json, json_response, problem_response

SETTINGS = "ginrummy.settings"  # Their key in the app's `extensions`.


def create_app(
    *, cors_origins: Sequence[str] | None = None, request_log: bool | None = None, metrics: bool | None = None
) -> Flask:
    """The WSGI app. A setting that is left out comes from the environment."""
    settings = read_settings(cors_origins=cors_origins, request_log=request_log, metrics=metrics)
    app = Flask(__package__, static_folder=None)
    app.extensions[SETTINGS] = settings
    app.url_map.merge_slashes = False  # Otherwise "//" earns a redirect in HTML, and not a problem.
    for operation in OPERATIONS.values():
        app.add_url_rule(operation.path, operation.name, _view(operation), methods=["POST"])
    app.add_url_rule("/healthz", "health", lambda: json_response(as_json(health())))
    add_documents(app)
    if settings.metrics:
        add_metrics(app)
    answer_errors(app)
    allow_origins(app, settings.cors_origins)
    app.wsgi_app = add_headers_and_log(  # type: ignore[method-assign,assignment]
        app.wsgi_app, {rule.rule for rule in app.url_map.iter_rules()}, request_log=settings.request_log
    )
    return app


def _view(operation: Operation) -> Callable[[], Response]:
    def view() -> Response:
        environ = request.environ
        body = read_body(environ)
        if environ.get("QUERY_STRING"):
            refuse_fields_in_query(request.args, operation.request.fields)
        if operation.duration == "long" or len(body) > operation.large_body:
            status, reply = LONG_WORK.run(answer, operation, body)
        elif operation.duration == "medium":
            status, reply = MEDIUM_WORK.run(answer, operation, body)
        else:
            status, reply = answer(operation, body)
        if status != 200:
            return problem_response(reply)
        content = as_json(reply)
        response = json_response(content)
        return compressed(response) if len(content) >= LARGE_REPLY else response

    return view
