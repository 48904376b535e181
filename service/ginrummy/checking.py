"""Checking is a step of its own: it finds every independent fault of a question before any work is done on it."""

from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import MISSING, dataclass, fields
from itertools import islice
from typing import Any, TypeVar

from ginrummy.errors import MOST_FAULTS, Fault, GinRummyError, Path, refusal, under
from ginrummy.values import missing_field, unknown_field, wrong_type

_T = TypeVar("_T")
_MOST_ITEMS = 100_000


class _Unread:
    def __repr__(self) -> str:
        return "UNREAD"


UNREAD: Any = _Unread()
"""Stands for a value that has been refused already, so that the rest can still be checked."""

# How fields fit together can be judged only when all were understood: a missing one may be the misspelt one.
_BETWEEN_FIELDS = {"missing_field", "conflicting_fields"}


@dataclass(slots=True)
class _Findings:
    faults: list[Fault]
    misread: set[object]  # The names of the fields whose meaning is in doubt.
    failures: int = 0


class Check:
    """The faults of one question, as seen from one place in it. A value that fails a check reads as None."""

    __slots__ = ("_failures_before", "_findings", "_path")

    def __init__(self) -> None:
        self._findings = _Findings([], set())
        self._path: Path = ()
        self._failures_before = 0

    def within(self, *path: str | int) -> "Check":
        """The same check, for the part at this path."""
        part = Check.__new__(Check)
        part._findings, part._path, part._failures_before = self._findings, self._path + path, self._findings.failures
        return part

    @property
    def passed(self) -> bool:
        """Whether nothing has failed since this part was begun."""
        return self._findings.failures == self._failures_before

    @property
    def understood(self) -> bool:
        """Whether every field of the whole question had a known name and the right shape."""
        return not self._findings.misread

    @property
    def full(self) -> bool:
        """Whether any more faults would go unreported."""
        return len(self._findings.faults) >= MOST_FAULTS

    def knows(self, *rules: str) -> bool:
        """False if one of these rules could not be read, so that nothing can be judged by it."""
        misread = self._findings.misread
        return not misread or misread.isdisjoint(("rules", *rules))

    def add(self, *faults: Fault) -> None:
        findings = self._findings
        findings.failures += len(faults)
        findings.faults += under(self._path, (f for f in faults if self.understood or f.code not in _BETWEEN_FIELDS))

    def refuse(self, code: str, path: Path, detail: str, **params: object) -> None:
        self.add(Fault(code, path, detail, params))

    def misread(self, *faults: Fault) -> None:
        """Add faults of shape: an unknown or required field, or a value of the wrong kind."""
        findings = self._findings
        findings.failures += len(faults)
        findings.faults += under(self._path, faults)
        for fault in faults:
            findings.misread |= {(None, *self._path, *fault.path)[-1], fault.params.get("nearest")}

    def read(self, reader: Callable[..., _T], given: object, path: Path, *limits: object) -> _T | None:
        """What `reader(given, *limits)` gives; if it refuses, its faults are added under the path."""
        if given is UNREAD:
            self._findings.failures += 1
            return None
        try:
            return reader(given, *limits)
        except GinRummyError as error:
            self.add(*under(path, error.faults))
            return None

    def optional(self, reader: Callable[..., _T], given: object, path: Path, *limits: object) -> _T | None:
        return None if given is None else self.read(reader, given, path, *limits)

    def items(self, given: object, path: Path, wanted: str) -> list[Any]:
        return self.read(_listed, given, path, wanted) or []

    def part(self, kind: type[_T], given: object, path: Path = ()) -> _T | None:
        """A dataclass such as `Move`, given as one or as the API's object. Its values are still to be read."""
        if isinstance(given, kind):
            return given
        if (members := self.read(_members, given, path, kind)) is None:
            return None
        known = {field.name: field.default for field in fields(kind)}  # type: ignore[arg-type]
        absent = [name for name, default in known.items() if default is MISSING and name not in members]
        unknown = [name for name in members if name not in known][:MOST_FAULTS]
        self.within(*path).misread(*(unknown_field(name, known) for name in unknown), *map(missing_field, absent))
        return kind(**{name: members[name] for name in known if name in members}, **dict.fromkeys(absent, UNREAD))

    def finish(self, checked: _T | None) -> _T:
        """Refuse the question if anything failed, and otherwise hand back what was checked."""
        if self._findings.faults or checked is None:
            raise GinRummyError(*self._findings.faults)
        return checked


def conflict(path: Path, detail: str, **params: object) -> Fault:
    return Fault("conflicting_fields", path, detail, params)


def _listed(given: object, wanted: str) -> list[Any]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise wrong_type(given, f"a list of {wanted}")
    if isinstance(given, Sized):
        return list(given)
    items = list(islice(given, _MOST_ITEMS + 1))  # An iterator may have no end.
    if len(items) > _MOST_ITEMS:
        raise refusal("too_many", (), f"There are more than {_MOST_ITEMS:,} {wanted}.", limit=_MOST_ITEMS)
    return items


def _members(given: object, kind: type) -> dict[str, object]:
    if not isinstance(given, Mapping):
        raise wrong_type(given, f"an object, or in Python a {kind.__name__}")
    return {str(name): value for name, value in given.items() if value is not None}
