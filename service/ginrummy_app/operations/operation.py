"""One operation: a request goes in, is checked, is worked on, and comes out, once each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

from ginrummy.errors import GinRummyError
from ginrummy.rules.presets import STANDARD
from ginrummy_schemas.loading import checked
from ginrummy_schemas.pointers import located
from ginrummy_schemas.reply import Writer, writer
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.rules import RuleSet, WithRules

Reply = dict[str, Any]
# How long a request with a small body may take: milliseconds, a tenth of a second or two, or a second.
Duration = Literal["short", "medium", "long"]

write_rules = lru_cache(maxsize=64)(writer(RuleSet()))  # Shared between replies, which never change it.


@dataclass(frozen=True)
class Operation:
    name: str
    path: str
    summary: str
    description: str
    request: RequestSchema
    check: Callable[..., object]
    work: Callable[[Any], object]
    reply: type[WithRules]
    examples: Mapping[str, object]
    duration: Duration = "short"
    large_body: int = 16 * 1024  # A body of more bytes than this makes any request long.

    def answer(self, request: object) -> Reply:
        """The reply to a request that has been read from JSON, or a `GinRummyError`."""
        question, fields = checked(self.request, self.check, request)
        try:
            reply = self._write(self.work(question))
        except GinRummyError as error:  # A few faults show only as a round's moves are played.
            raise GinRummyError(*located(error.faults, request)) from None
        reply["rules"] = write_rules(fields.get("rules", STANDARD))
        return reply

    @cached_property
    def _write(self) -> Writer:
        return writer(self.reply(exclude=["rules"]))
