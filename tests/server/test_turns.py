"""The line of large requests, on ordinary threads. test_connections.py tries it under gevent."""

import threading

import pytest

from ginrummy_app.web import create_app, turns
from ginrummy_app.web.turns import LARGE_BODY, Busy, Line, Turn
from tests.samples import KNOCKER


def begin(turn, size):
    turn.receive(size)
    turn.begin()


def test_a_large_request_waits_for_the_one_before_it():
    line, order = Line(), []

    def second():
        with Turn(line) as turn:
            begin(turn, LARGE_BODY + 1)
            order.append("second")

    with Turn(line) as first:
        begin(first, LARGE_BODY + 1)
        thread = threading.Thread(target=second)
        thread.start()
        thread.join(0.05)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]


def test_a_small_body_becomes_large_by_running_long(monkeypatch):
    for name in ("FIRST_SLICE", "SLICE", "WAIT_SECONDS"):
        monkeypatch.setattr(turns, name, 0)
    line = Line()
    with Turn(line) as large, Turn(line) as small:
        begin(large, LARGE_BODY + 1)
        begin(small, LARGE_BODY)
        for _ in range(turns.LARGE_SLICES - 1):
            small.pause()
        with pytest.raises(Busy):
            small.pause()


def test_uploads_are_bounded_by_what_has_arrived():
    line = Line()
    with Turn(line) as first:
        first.receive(turns.MOST_BYTES)
        with Turn(line) as second:
            second.receive(LARGE_BODY)
            with pytest.raises(Busy):
                second.receive(LARGE_BODY + 1)
    with Turn(line) as third:
        begin(third, turns.MOST_BYTES)


def test_no_room_in_the_middle_of_a_batch_refuses_the_whole(monkeypatch):
    for name in ("FIRST_SLICE", "SLICE", "MOST_LARGE"):
        monkeypatch.setattr(turns, name, 0)
    client = create_app(request_log=False).test_client()
    response = client.post("/v1/analyze/batch", json={"hands": [KNOCKER] * 20}, headers={"Origin": "https://a.example"})
    assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
    assert "Retry-After" in response.headers["Access-Control-Expose-Headers"]
