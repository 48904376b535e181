"""One operation: a request is loaded, is answered by the engine, and is written out."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

from ginrummy.data import written
from ginrummy.errors import GinRummyError
from ginrummy.rules.presets import STANDARD
from ginrummy_schemas.pointers import located
from ginrummy_schemas.requests import load

Reply = dict[str, Any]
# How long a request with a small body may take: milliseconds, a tenth of a second or two, or a second.
Duration = Literal["short", "medium", "long"]

_write_rules = lru_cache(maxsize=64)(written)  # Shared between replies, which never change it.


@dataclass(frozen=True)
class Operation:
    function: Callable[..., object]  # One of the library's, which `answers` a request.
    path: str
    summary: str
    description: str
    examples: Mapping[str, object]
    duration: Duration = "short"
    large_body: int = 16 * 1024  # A body of more bytes than this makes any request long.
    takes_query: bool = False  # Whether a GET with the flat fields is answered too.

    @cached_property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def request(self) -> type:
        kind: type = vars(self.function)["request"]
        return kind

    @cached_property
    def result(self) -> type:
        kind: type = inspect.signature(self.function).return_annotation
        return kind

    def answer(self, given: object) -> Reply:
        """The reply to a request that has been read from JSON, or a `GinRummyError`."""
        try:
            request: Any = load(self.request, given)
            reply: Reply = written(vars(self.function)["__wrapped__"](request))
        except GinRummyError as error:
            raise GinRummyError(*located(error.faults, given)) from None
        reply["rules"] = _write_rules(getattr(request, "applied_rules", request.rules) or STANDARD)
        return reply
