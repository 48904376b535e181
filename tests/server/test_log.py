"""What a log line holds, and what happens when nobody reads the log."""

import io
import json
import logging
import os
import sys

import pytest

from ginrummy_app.operations.operation import Operation
from ginrummy_app.web import background_stream, create_app
from tests.samples import KNOCKER

TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"


@pytest.fixture(scope="module")
def client():
    return create_app(request_log=True).test_client()


def test_the_log_has_one_line_a_request_and_no_card_or_name(client, capsys):
    sheet = {"players": ["North", "South"], "rounds": [{"knocker_name": "North", "knocker": KNOCKER}]}
    request_id = client.post("/v1/game?KD", json=sheet).headers["X-Request-ID"]
    client.open("/North/KD", method="KD")
    log = capsys.readouterr().out
    first, second = map(json.loads, log.splitlines())
    assert (first["id"], first["path"], first["status"], first["code"]) == (
        request_id,
        "/v1/game",
        422,
        "missing_field",
    )
    assert (second["status"], second["code"]) == (404, "not_found")
    assert "KD" not in log
    assert "North" not in log


@pytest.mark.parametrize(
    ("header", "logged"),
    [
        pytest.param(f"00-{TRACE}-00f067aa0ba902b7-01", TRACE, id="sane"),
        pytest.param(f"01-{TRACE}-00f067aa0ba902b7-01-more", TRACE, id="a later version"),
        pytest.param(f"00-{TRACE}-00f067aa0ba902b7-01-more", None, id="too many parts"),
        pytest.param(f"ff-{TRACE}-00f067aa0ba902b7-01", None, id="the forbidden version"),
        pytest.param(f"00-{'0' * 32}-00f067aa0ba902b7-01", None, id="a zero trace"),
        pytest.param(f"00-{TRACE}-{'0' * 16}-01", None, id="a zero parent"),
        pytest.param("North", None, id="other text"),
    ],
)
def test_a_trace_id_is_logged_only_when_sane(client, capsys, header, logged):
    client.get("/healthz", headers={"traceparent": header})
    assert json.loads(capsys.readouterr().out)["trace_id"] == logged


def test_a_hosts_own_handler_takes_the_log(client, capsys, monkeypatch):
    taken = io.StringIO()
    monkeypatch.setattr(logging.getLogger("ginrummy.requests"), "handlers", [logging.StreamHandler(taken)])
    client.get("/healthz")
    assert (json.loads(taken.getvalue())["path"], capsys.readouterr().out) == ("/healthz", "")


def test_an_unexpected_exception_is_always_logged_and_never_shown(monkeypatch, capsys):
    monkeypatch.setattr(Operation, "answer", lambda _, request: {}[request["hand"]])
    response = create_app(request_log=False).test_client().post("/v1/analyze", json={"hand": KNOCKER})
    assert (response.status_code, response.content_type) == (500, "application/problem+json")
    assert "KeyError" not in response.text
    logged = capsys.readouterr()
    assert json.loads(logged.out)["exception"] == "KeyError"
    assert KNOCKER not in logged.out + logged.err + response.text


@pytest.mark.parametrize("blocking", [True, False], ids=["a pipe", "a non-blocking pipe"])
def test_lines_that_are_not_read_are_dropped_and_counted(monkeypatch, blocking):
    monkeypatch.setattr(background_stream, "MOST_WAITING", 100 * 3001)
    reading, writing = os.pipe()
    os.set_blocking(writing, blocking)
    drops = []
    stream = background_stream.BackgroundStream("stdout", lambda: drops.append(1))
    with os.fdopen(reading) as reader, os.fdopen(writing, "w") as writer, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", writer)
        for index in range(1000):  # Far more than a pipe holds, so a stream that waited would never return.
            stream.write(f"{index:3000}\n")
        kept = [int(reader.readline()) for _ in range(1000 - len(drops))]
    assert kept[:100] == list(range(100))
    assert len(drops) > 800
