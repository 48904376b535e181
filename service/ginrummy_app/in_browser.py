"""The API as the static site's web worker calls it, in Pyodide. It has few libraries: see pyproject.toml."""

import json
import traceback

from ginrummy.data import written
from ginrummy.errors import GinRummyError, excerpt, refusal
from ginrummy.photos.sightings import cards_at
from ginrummy_app.answering import answer
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.about import health, list_rules
from ginrummy_app.operations.operation import Reply
from ginrummy_app.operations.photo import PHOTO_PATH
from ginrummy_app.problems import problem

_OPERATIONS_BY_PATH = {operation.path: operation for operation in OPERATIONS.values()}
_DOCUMENTS = {"/v1/rules": list_rules, "/healthz": health}


def respond(path: str, body: str) -> tuple[int, str]:
    """The status and the JSON that the server would send."""
    try:
        status, reply = _route(path, body)
    except Exception as error:
        status, reply = _failed(error)
    return status, json.dumps(reply, ensure_ascii=False, separators=(",", ":")) + "\n"


def _route(path: str, body: str) -> tuple[int, Reply]:
    if path in _DOCUMENTS:
        return 200, _DOCUMENTS[path]()
    if path == PHOTO_PATH:  # The worker has run the graph, and sends what it gave, or null.
        if isinstance(seen := json.loads(body or "null"), dict) and "places" in seen:
            return 200, written(cards_at(**seen))
        return _refused(422, refusal("invalid_image", (), "This is no image that the browser can open."))
    if path in _OPERATIONS_BY_PATH:
        return answer(_OPERATIONS_BY_PATH[path], body.encode())
    return _refused(404, refusal("not_found", (), f"There is nothing at {excerpt(path)}."))


def _failed(error: Exception) -> tuple[int, Reply]:
    # The page takes this status as its cue to install numpy and ask again.
    if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
        return _refused(501, refusal("no_advisor", (), "The advisor needs numpy, which is not installed yet."))
    traceback.print_exception(error)
    return _refused(500, refusal("internal_error", (), "The engine failed. The browser's console has the cause."))


def _refused(status: int, error: GinRummyError) -> tuple[int, Reply]:
    return status, problem(error, status)
