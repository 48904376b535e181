"""What a long check is made of: parts that can run in any process."""

from collections.abc import Callable
from typing import NamedTuple


class Tally(NamedTuple):
    checked: int
    differences: list[str]


class Check(NamedTuple):
    """Its parts must come to `expected` cases in all, so that none goes missing unnoticed."""

    title: str
    expected: int
    parts: list[Callable[[], Tally]]
