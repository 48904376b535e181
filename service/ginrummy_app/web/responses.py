"""Replies and refusals as HTTP responses."""

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from ginrummy.errors import GinRummyError, excerpt, refusal
from ginrummy_app.problems import MEDIA_TYPE, problem
from ginrummy_app.web.lean import WholeResponse
from ginrummy_app.web.middleware import FAILURE


def json_response(reply: object, status: int = 200, media_type: str = "application/json") -> Response:
    return WholeResponse(orjson.dumps(reply, option=orjson.OPT_APPEND_NEWLINE), status, content_type=media_type)


def problem_response(error: GinRummyError, status: int | None = None) -> Response:
    reply = problem(error, status)
    return json_response(reply, reply["status"], MEDIA_TYPE)


def internal_error() -> GinRummyError:
    return refusal("internal_error", (), "The service failed. Its log has this reply's X-Request-ID and the cause.")


def answer_errors(app: Flask) -> None:
    @app.errorhandler(GinRummyError)
    def refused(error: GinRummyError) -> Response:
        return problem_response(error)

    @app.errorhandler(NotFound)
    def not_found(error: NotFound) -> Response:
        detail = f"There is nothing at {excerpt(request.path)}. The routes are listed at /docs."
        return problem_response(refusal("not_found", (), detail))

    @app.errorhandler(MethodNotAllowed)
    def wrong_method(error: MethodNotAllowed) -> Response:
        allowed = sorted(error.valid_methods or ())
        detail = (
            f"{excerpt(request.path)} takes {'POST' if 'POST' in allowed else 'GET'}, not {excerpt(request.method)}."
        )
        response = problem_response(refusal("method_not_allowed", (), detail, allowed=allowed))
        response.headers["Allow"] = ", ".join(allowed)
        return response

    @app.errorhandler(HTTPException)
    def other_http_error(error: HTTPException) -> Response:
        return problem_response(refusal("bad_request", (), f"The request was refused: {error.name}."), error.code)

    @app.errorhandler(Exception)
    def failed(error: Exception) -> Response:
        request.environ[FAILURE] = error
        return problem_response(internal_error())
