"""The Flask app: a route for each operation, and the documents and pages beside them."""

from collections.abc import Callable, Sequence
from importlib.resources import files

from flask import Flask, Response, request, send_from_directory

from ginrummy_app.operations import OPERATIONS, Operation, health, list_rules
from ginrummy_app.settings import origins_from_environment, request_log_from_environment
from ginrummy_app.strict_json import read_json
from ginrummy_app.web.body import read_body
from ginrummy_app.web.cors import allow_origins
from ginrummy_app.web.lean import LeanFlask
from ginrummy_app.web.middleware import envelop
from ginrummy_app.web.responses import answer_errors, json_response


def create_app(*, cors_origins: Sequence[str] | None = None, request_log: bool | None = None) -> Flask:
    """The WSGI app. A setting that is left out comes from the environment."""
    app = LeanFlask(__package__)
    app.url_map.merge_slashes = False  # Otherwise "//" earns a redirect in HTML, and not a problem.
    for operation in OPERATIONS.values():
        app.add_post(operation.path, operation.name, _view(operation))
    app.add_url_rule("/v1/rules", "rules", lambda: json_response(list_rules()))
    app.add_url_rule("/healthz", "health", lambda: json_response(health()))
    _add_documents(app)
    answer_errors(app)
    allow_origins(app, origins_from_environment() if cors_origins is None else cors_origins)
    app.wsgi_app = envelop(  # type: ignore[method-assign,assignment]
        app.wsgi_app,
        {rule.rule for rule in app.url_map.iter_rules()},
        request_log=request_log_from_environment() if request_log is None else request_log,
    )
    return app


def _view(operation: Operation) -> Callable[[], Response]:
    return lambda: json_response(operation.answer(read_json(read_body(request.environ))))


def _add_documents(app: Flask) -> None:
    # The spec is imported on first use: a worker that never serves it starts sooner and stays smaller.
    @app.get("/openapi.json")
    def spec_as_json() -> Response:
        from ginrummy_app.spec import document

        return json_response(document())

    @app.get("/openapi.yaml")
    def spec_as_yaml() -> Response:
        from ginrummy_app.spec import as_yaml

        return Response(as_yaml(), content_type="application/yaml")

    @app.get("/docs")
    def spec_browser() -> Response:
        return app.send_static_file("docs/index.html")

    @app.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
    def spec_browser_file(name: str) -> Response:
        return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")
