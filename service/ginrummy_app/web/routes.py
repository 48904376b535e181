"""The route of an operation: from the HTTP request to the response."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from flask import Response, request

from ginrummy.declaring import shapes_of
from ginrummy.photos.photo import LARGEST_PHOTO
from ginrummy_app.answering import answer
from ginrummy_app.operations.operation import Operation, Reply
from ginrummy_app.operations.photo import answer_photo
from ginrummy_app.views import VIEWS
from ginrummy_app.web.body import read_body
from ginrummy_app.web.compression import LARGE_REPLY, compressed
from ginrummy_app.web.pools import LONG_WORK, MEDIUM_WORK
from ginrummy_app.web.query import read_query, refuse_fields_in_query
from ginrummy_app.web.responses import json_response, problem_response, text_response, wants_text

_T = TypeVar("_T")
_KEPT_SECONDS = 3600  # A release always gives the same answer, and the next may correct it.


def route_for(operation: Operation) -> Callable[[], Response]:
    fields = shapes_of(operation.request)

    def route() -> Response:
        environ = request.environ
        if environ["REQUEST_METHOD"] != "POST":
            asked = read_query(request.args.to_dict(flat=False), fields)
            response = _respond(operation.name, _in_its_turn(operation, partial(operation.answer, asked)))
            response.vary.add("Accept")
            response.cache_control.public, response.cache_control.max_age = True, _KEPT_SECONDS
            return response
        body = read_body(environ)
        if environ.get("QUERY_STRING"):
            refuse_fields_in_query(request.args, fields)
        status, reply = _in_its_turn(operation, partial(answer, operation, body), len(body))
        return _respond(operation.name, reply) if status == 200 else problem_response(reply)

    return route


def photo_route() -> Response:
    contents = read_body(request.environ, LARGEST_PHOTO)
    return _respond("photo", LONG_WORK.run(partial(answer_photo, contents), request.environ.get("gunicorn.socket")))


def _in_its_turn(operation: Operation, job: Callable[[], _T], size: int = 0) -> _T:
    if operation.duration == "long" or size > operation.large_body:
        return LONG_WORK.run(job, request.environ.get("gunicorn.socket"))
    return MEDIUM_WORK.run(job) if operation.duration == "medium" else job()


def _respond(name: str, reply: Reply) -> Response:
    if wants_text():
        response = text_response(MEDIUM_WORK.run(lambda: list(VIEWS[name](reply))))
    else:
        response = json_response(reply)
    return compressed(response) if len(response.data) >= LARGE_REPLY else response
