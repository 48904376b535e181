"""The Flask app: a route for each operation, and the documents and pages beside them."""

from collections.abc import Callable, Sequence

from flask import Flask, Response, request

from ginrummy.pacing import pausing
from ginrummy_app import settings
from ginrummy_app.operations import OPERATIONS, Operation, health
from ginrummy_app.strict_json import read_json
from ginrummy_app.web.body import read_body
from ginrummy_app.web.compression import LARGE_REPLY, compressed, set_up_compression
from ginrummy_app.web.cors import allow_origins
from ginrummy_app.web.documents import add_documents
from ginrummy_app.web.green import once_aside
from ginrummy_app.web.metrics import add_metrics
from ginrummy_app.web.middleware import add_headers_and_log
from ginrummy_app.web.query import refuse_fields_in_query
from ginrummy_app.web.responses import answer_errors, as_json, json_response
from ginrummy_app.web.turns import Line, Turn

NEED_THE_ADVISOR = {"advice", "play", "review"}


def create_app(
    *, cors_origins: Sequence[str] | None = None, request_log: bool | None = None, metrics: bool | None = None
) -> Flask:
    """The WSGI app. A setting that is left out comes from the environment."""
    app = Flask(__package__, static_folder=None)
    app.url_map.merge_slashes = False  # Otherwise "//" earns a redirect in HTML, and not a problem.
    line = Line()
    for operation in OPERATIONS.values():
        app.add_url_rule(operation.path, operation.name, _view(operation, line), methods=["POST"])
    app.add_url_rule("/healthz", "health", lambda: json_response(as_json(health())))
    add_documents(app, line.give_way)
    if settings.switch(settings.METRICS, default=False) if metrics is None else metrics:
        add_metrics(app)
    set_up_compression(app)
    answer_errors(app)
    allow_origins(app, settings.origins_from_environment() if cors_origins is None else cors_origins)
    app.wsgi_app = add_headers_and_log(  # type: ignore[method-assign,assignment]
        app.wsgi_app,
        {rule.rule for rule in app.url_map.iter_rules()},
        request_log=settings.switch(settings.REQUEST_LOG, default=True) if request_log is None else request_log,
    )
    return app


def _view(operation: Operation, line: Line) -> Callable[[], Response]:
    def answer() -> Response:
        environ = request.environ
        with Turn(line) as turn, pausing(turn.pause):
            body = read_body(environ, turn.receive)
            if environ.get("QUERY_STRING"):
                refuse_fields_in_query(request.args, operation.request.fields)
            if operation.name in NEED_THE_ADVISOR:
                _load_advisor()
            turn.begin()
            reply = as_json(operation.answer(read_json(body)))
            if len(reply) < LARGE_REPLY:
                return json_response(reply)
            line.give_way()
            return compressed(json_response(reply))

    return answer


@once_aside
def _load_advisor() -> None:
    """The first advice imports numpy and reads the weights. A worker that gives none never pays for them."""
    advice = OPERATIONS["advice"]
    advice.answer(next(iter(advice.examples.values())))
