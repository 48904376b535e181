"""Flask without the work that it does for every request on behalf of features that this app does not use."""

from collections.abc import Callable, Iterable
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response
from werkzeug.routing import MapAdapter


class LeanFlask(Flask):
    def __init__(self, import_name: str) -> None:
        super().__init__(import_name)
        self._bound: dict[str, MapAdapter] = {}

    def add_post(self, path: str, name: str, view: Callable[[], Response]) -> None:
        self.add_url_rule(path, name, view, methods=["POST"])
        self._bound[path] = self.url_map.bind("localhost", default_method="POST", path_info=path)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route depends on the host and none builds a URL, so a POST route is bound once."""
        if request is not None and request.method == "POST" and request.path in self._bound:
            return self._bound[request.path]
        return super().create_url_adapter(request)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async, so there is no need to inspect each view and hook."""
        return func


class WholeResponse(Response):
    """A body held in memory, with no location to correct and nothing to close."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else cast("list[bytes]", self.response)
