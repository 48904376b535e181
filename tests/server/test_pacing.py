"""A long request hands the worker over now and then. The clock is replaced, so that nothing here is timed."""

from itertools import count
from types import SimpleNamespace

import pytest

from ginrummy import pacing
from ginrummy_app.operations import OPERATIONS
from tests.samples import KNOCKER, ROUND


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("batch", {"hands": [KNOCKER] * 20}),
        ("game", {"players": ["North", "South"], "rounds": [{"knocker_name": "North", **ROUND}] * 20}),
        ("dispute", ROUND | {"claims": [{"points": 999}]}),
    ],
)
def test_long_requests_pause(monkeypatch, name, body):
    pauses = []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=count().__next__, sleep=pauses.append))
    OPERATIONS[name].answer(body)
    assert len(pauses) >= 20
