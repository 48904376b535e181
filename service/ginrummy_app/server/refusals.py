"""Problems for requests that never reach the app. gunicorn's own are HTML, and its log line quotes the request."""

from contextlib import suppress
from typing import Any

from gunicorn.http import errors

from ginrummy.errors import GinRummyError, refusal
from ginrummy_app.problems import problem
from ginrummy_app.settings import Settings
from ginrummy_app.web.cors import headers_for_unknown_origin
from ginrummy_app.web.log import log_request
from ginrummy_app.web.metrics import count_request
from ginrummy_app.web.middleware import SAFETY_HEADERS, new_request_id
from ginrummy_app.web.responses import as_json, internal_error, problem_headers

_KNOWN: dict[type, tuple[int, str, str]] = {
    errors.ConfigurationProblem: (404, "not_found", "There is nothing here: the path lacks the service's prefix."),
    errors.LimitRequestLine: (414, "bad_request", "The request line is too long. Send the fields in a JSON body."),
    errors.ExpectationFailed: (417, "bad_request", 'The only Expect header that is supported is "100-continue".'),
    errors.LimitRequestHeaders: (431, "bad_request", "The headers are too long, or too many."),
    errors.UnsupportedTransferCoding: (501, "bad_request", 'The only Transfer-Encoding supported is "chunked".'),
}
_OUR_OWN = (errors.InvalidResponseHeader, errors.InvalidResponseHeaderName)


def answer_exception(client: Any, settings: Settings, exception: BaseException) -> None:
    if isinstance(exception, errors.ParseException) and not isinstance(exception, _OUR_OWN):
        otherwise = 400, "bad_request", f"The request is not valid HTTP ({type(exception).__name__})."
        status, code, detail = _KNOWN.get(type(exception), otherwise)
        refuse(client, settings, refusal(code, (), detail), status)
    else:
        refuse(client, settings, internal_error(), failure=exception)


def refuse(
    client: Any,
    settings: Settings,
    error: GinRummyError,
    status: int | None = None,
    failure: BaseException | None = None,
) -> None:
    reply, request_id, code = problem(error, status), new_request_id(), error.faults[0].code
    number, body = reply["status"], as_json(reply)
    if settings.request_log or failure:
        log_request(request_id, number, code, failure=failure)
    count_request(None, number, code)
    headers = [
        *SAFETY_HEADERS,
        *problem_headers(number),
        *headers_for_unknown_origin(settings.cors_origins),
        ("X-Request-ID", request_id),
        ("Content-Length", len(body)),
        ("Connection", "close"),
    ]
    head = [f"HTTP/1.1 {number} {reply['title']}", *(f"{name}: {value}" for name, value in headers)]
    with suppress(OSError):
        client.sendall("\r\n".join([*head, "", ""]).encode() + body)
