"""Long loops offer to pause, so that a host with other work to do is not kept waiting."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

_T = TypeVar("_T")
_pause: ContextVar[Callable[[], object] | None] = ContextVar("pause", default=None)


@contextmanager
def pausing(pause: Callable[[], object]) -> Iterator[None]:
    """Within this, `pause` is called after each step of a long loop. It decides whether a pause is due."""
    token = _pause.set(pause)
    try:
        yield
    finally:
        _pause.reset(token)


def paced(items: Iterable[_T]) -> Iterator[_T]:
    pause = _pause.get()
    for item in items:
        yield item
        if pause:
            pause()
