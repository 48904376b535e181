"""What differs under gevent, where threads are greenlets and any blocking call stops every request.

The app also runs on servers with ordinary threads, so nothing here imports gevent.
"""

import sys
import threading
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

_T = TypeVar("_T")


def running_gevent() -> ModuleType | None:
    monkey = sys.modules.get("gevent.monkey")
    return sys.modules["gevent"] if monkey and monkey.is_module_patched("socket") else None


def native(module: str, name: str) -> Any:
    """A name from the standard library, as it was before gevent replaced it."""
    monkey = sys.modules.get("gevent.monkey")
    return monkey.get_original(module, name) if monkey else getattr(import_module(module), name)


def once_aside(make: Callable[[], _T]) -> Callable[[], _T]:
    """For slow work that cannot pause, such as an import: it is done once, in a thread, while requests go on."""

    @cache
    def made() -> _T:
        gevent = running_gevent()
        result: _T = gevent.get_hub().threadpool.apply(make) if gevent else make()
        return result

    @cache
    def made_by_one() -> _T:
        with _aside_lock():
            return made()

    return made_by_one


@cache
def _aside_lock() -> threading.Lock:
    """Made on first use, by when gevent has replaced the class. Shared, since two jobs may import one module."""
    return threading.Lock()
