"""Headers, CORS, the log, and the errors that are not about cards."""

import json

import pytest

from ginrummy_app.operations import Operation
from ginrummy_app.web import create_app
from tests.samples import KNOCKER

ORIGIN = {"Origin": "https://cards.example"}


@pytest.mark.parametrize(
    "path", ["/nowhere", "/v1//analyze", "/v1/analyze/", "/static/../factory.py", "/docs/index.html"]
)
def test_an_unknown_path_is_a_problem(client, path):
    response = client.get(path)
    assert (response.status_code, response.content_type) == (404, "application/problem+json")
    assert response.json["errors"][0]["code"] == "not_found"


def test_a_wrong_method_is_a_problem_with_allow(client):
    response = client.get("/v1/score")
    assert (response.status_code, response.headers["Allow"]) == (405, "OPTIONS, POST")
    assert response.json["errors"][0]["code"] == "method_not_allowed"


@pytest.mark.parametrize("path", ["/", "/docs", "/docs/swagger-ui.css", "/healthz", "/nowhere"])
def test_every_reply_has_the_safety_headers(client, path):
    with client.get(path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


@pytest.mark.parametrize(("given", "echoed"), [("a1-B2_c3.4", True), ("x" * 65, False), ("<b> x", False), ("é", False)])
def test_a_request_id_is_echoed_only_when_sane(client, given, echoed):
    returned = client.get("/healthz", headers={"X-Request-ID": given}).headers["X-Request-ID"]
    assert returned == given if echoed else len(returned) == 16


def test_cors_is_open_by_default_for_errors_too(client):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    preflight = client.options("/v1/score", headers=ORIGIN | asking).headers
    assert (preflight["Access-Control-Allow-Origin"], preflight["Access-Control-Allow-Headers"]) == (
        "*",
        "content-type",
    )
    assert client.post("/v1/score", headers=ORIGIN).headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("https://cards.example/, http://[::1]:3000", "https://cards.example", True),
        ("https://cards.example/, http://[::1]:3000", "http://[::1]:3000", True),
        ("https://cards.example", "https://cards.example.other.example", False),
        ("https://cards.example", "https://cardsxexample", False),
        ("none", "https://cards.example", False),
    ],
)
def test_cors_can_be_restricted(monkeypatch, setting, origin, allowed):
    monkeypatch.setenv("GIN_RUMMY_CORS_ORIGINS", setting)
    response = create_app().test_client().get("/v1/rules", headers={"Origin": origin})
    assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


def test_the_log_has_one_line_a_request_and_no_card_or_name(capsys):
    client = create_app(request_log=True).test_client()
    sheet = {"players": ["North", "South"], "rounds": [{"knocker_name": "North", "knocker": KNOCKER}]}
    request_id = client.post("/v1/game?KD", json=sheet).headers["X-Request-ID"]
    client.open("/North/KD", method="KD")
    log = capsys.readouterr().out
    first, second = map(json.loads, log.splitlines())
    assert (first["id"], first["path"], first["status"], second["status"]) == (request_id, "/v1/game", 422, 404)
    assert "KD" not in log
    assert "North" not in log


def test_an_unexpected_exception_is_a_problem_with_no_traceback(client, monkeypatch, capsys):
    monkeypatch.setattr(Operation, "answer", lambda _, request: {}[request["hand"]])
    response = client.post("/v1/analyze", json={"hand": KNOCKER})
    assert (response.status_code, response.content_type) == (500, "application/problem+json")
    assert "KeyError" not in response.text
    logged = capsys.readouterr()
    assert json.loads(logged.out)["exception"] == "KeyError"
    assert KNOCKER not in logged.out + logged.err + response.text
