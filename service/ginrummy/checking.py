"""Checking what a request means: every independent fault is found before any work is done on it."""

from collections.abc import Callable
from typing import TypeVar

from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, Path, under

_T = TypeVar("_T")


class Check:
    """The faults of one request, as seen from one place in it."""

    __slots__ = ("_faults", "_faults_before", "_path")

    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._path: Path = ()
        self._faults_before = 0

    def within(self, *path: str | int) -> "Check":
        """The same check, for the part at this path."""
        part = Check.__new__(Check)
        part._faults, part._path, part._faults_before = self._faults, self._path + path, len(self._faults)
        return part

    @property
    def passed(self) -> bool:
        """Whether nothing has failed since this part was begun."""
        return len(self._faults) == self._faults_before

    @property
    def full(self) -> bool:
        """Whether any more faults would go unreported."""
        return len(self._faults) >= MOST_FAULTS

    def add(self, *faults: Fault) -> None:
        self._faults += under(self._path, faults)

    def refuse(self, code: str, path: Path, detail: str, **params: object) -> None:
        self.add(Fault(code, path, detail, params))

    def conflict(self, path: Path, detail: str, **params: object) -> None:
        self.add(conflict(path, detail, **params))

    def refuse_beside(self, why: str, request: object, *names: str) -> None:
        """Refuse each of these fields that was given, since another stands for it."""
        for name in names:
            if getattr(request, name) not in (None, ()):
                self.conflict((name,), f"{why}: leave out {name}.")

    def attempt(self, step: Callable[..., _T], *arguments: object) -> _T | None:
        """What the step gives; or None, with its faults added, if it refuses."""
        try:
            return step(*arguments)
        except GinRummyError as error:
            self.add(*error.faults)
            return None

    def stop_if_failed(self) -> None:
        if self._faults:
            raise GinRummyError(*self._faults)

    def finish(self, checked: _T | None) -> _T:
        """Refuse the request if anything failed, and otherwise hand back what was checked."""
        self.stop_if_failed()
        assert checked is not None, "Only a step that has failed gives nothing."
        return checked


def conflict(path: Path, detail: str, **params: object) -> Fault:
    return Fault("conflicting_fields", path, detail, params)
