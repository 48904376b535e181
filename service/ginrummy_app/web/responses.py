"""Replies and refusals as HTTP responses."""

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, SecurityError

from ginrummy.errors import GinRummyError, excerpt, refusal
from ginrummy_app.operations import Reply
from ginrummy_app.problems import MEDIA_TYPE, RETRY_SECONDS, problem
from ginrummy_app.web.middleware import CODE, FAILURE


def as_json(reply: object) -> bytes:
    return orjson.dumps(reply, option=orjson.OPT_APPEND_NEWLINE)


def json_response(content: bytes) -> Response:
    return Response(content, content_type="application/json")


def internal_error() -> GinRummyError:
    return refusal("internal_error", (), "The service failed. Its log has this reply's X-Request-ID and the cause.")


def problem_headers(status: int) -> list[tuple[str, str]]:
    advice = {415: [("Accept-Encoding", "gzip")], 503: [("Retry-After", str(RETRY_SECONDS))]}
    return [("Content-Type", MEDIA_TYPE), *advice.get(status, ())]


def problem_response(reply: Reply) -> Response:
    request.environ[CODE] = reply["errors"][0]["code"]
    return Response(as_json(reply), f"{reply['status']} {reply['title']}", problem_headers(reply["status"]))


def _refuse(error: GinRummyError, status: int | None = None) -> Response:
    return problem_response(problem(error, status))


def answer_errors(app: Flask) -> None:
    app.register_error_handler(GinRummyError, _refuse)

    @app.errorhandler(NotFound)
    def not_found(error: NotFound) -> Response:
        root = request.script_root
        detail = f"There is nothing at {excerpt(root + request.path)}. The routes are listed at {excerpt(root)}/docs."
        return _refuse(refusal("not_found", (), detail))

    @app.errorhandler(MethodNotAllowed)
    def wrong_method(error: MethodNotAllowed) -> Response:
        allowed = sorted(error.valid_methods or ())
        detail = (
            f"{excerpt(request.path)} takes {'POST' if 'POST' in allowed else 'GET'}, not {excerpt(request.method)}."
        )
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
        return _refuse(internal_error())
