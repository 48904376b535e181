"""Replies and refusals as HTTP responses."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

import click
import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, SecurityError

from ginrummy.errors import GinRummyError, excerpt, refusal
from ginrummy_app.operations.operation import Reply
from ginrummy_app.problems import MEDIA_TYPE, RETRY_SECONDS, problem
from ginrummy_app.views.text import show_problem
from ginrummy_app.web.middleware import CODE, FAILURE

_ADVICE = {415: {"Accept-Encoding": "gzip"}, 503: {"Retry-After": str(RETRY_SECONDS)}}


def as_json(reply: object) -> bytes:
    return orjson.dumps(reply, option=orjson.OPT_APPEND_NEWLINE)


def json_response(reply: object) -> Response:
    return Response(as_json(reply), content_type="application/json")


def wants_text() -> bool:
    """Only where text is preferred: many clients accept both, and mean JSON."""
    if "text/" not in request.environ.get("HTTP_ACCEPT", ""):  # Parsing it would slow every request.
        return False
    return request.accept_mimetypes.best_match(["application/json", "text/plain"]) == "text/plain"


def text_response(lines: Iterable[str]) -> Response:
    return Response(click.unstyle("\n".join(lines)) + "\n", mimetype="text/plain")


def problem_response(reply: Reply) -> Response:
    request.environ[CODE] = reply["errors"][0]["code"]
    response = text_response(show_problem(reply)) if wants_text() else Response(as_json(reply), content_type=MEDIA_TYPE)
    response.status = f"{reply['status']} {reply['title']}"
    response.headers.update(_ADVICE.get(reply["status"], {}))
    return response


def _refuse(error: GinRummyError, status: int | None = None) -> Response:
    return problem_response(problem(error, status))


def _nearest(path: str, routes: Iterable[str]) -> str | None:
    """Every route begins alike, so that part is not compared."""

    def own_part(route: str) -> str:
        return re.sub(r"^(/api)?(/v\d+)?", "", route[:100].lower()).strip("/")

    by_own_part = {own_part(route): route for route in routes if route != "/"}
    return next(map(by_own_part.get, get_close_matches(own_part(path), by_own_part, 1, cutoff=0.7)), None)


def answer_errors(app: Flask) -> None:
    app.register_error_handler(GinRummyError, _refuse)

    @app.errorhandler(NotFound)
    def not_found(error: NotFound) -> Response:
        root, routes = request.script_root, [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
        detail = f"There is nothing at {excerpt(root + request.path)}. The routes are listed at {excerpt(root)}/docs."
        if route := _nearest(request.path, routes):
            nearest = excerpt(root + route)
            return _refuse(refusal("not_found", (), f"{detail} Did you mean {nearest}?", nearest=nearest))
        return _refuse(refusal("not_found", (), detail))

    @app.errorhandler(MethodNotAllowed)
    def wrong_method(error: MethodNotAllowed) -> Response:
        allowed = sorted(error.valid_methods or ())
        takes = " or ".join(method for method in ("GET", "POST") if method in allowed)
        detail = f"{excerpt(request.path)} takes {takes}, not {excerpt(request.method)}."
        response = _refuse(refusal("method_not_allowed", (), detail, allowed=allowed))
        response.headers["Allow"] = ", ".join(allowed)
        return response

    @app.errorhandler(HTTPException)
    def other_http_error(error: HTTPException) -> Response:
        why = "its Host header is not one that this service answers" if isinstance(error, SecurityError) else error.name
        return _refuse(refusal("bad_request", (), f"The request was refused: {why}."), error.code)

    @app.errorhandler(Exception)
    def failed(error: Exception) -> Response:
        request.environ[FAILURE] = error
        detail = "The service failed. Its log has this reply's X-Request-ID and the cause."
        return _refuse(refusal("internal_error", (), detail))
