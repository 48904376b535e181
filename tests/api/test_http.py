"""Headers, CORS, gzip, and the errors that are not about cards."""

import gzip
import json

import pytest

from ginrummy_app.web import create_app
from tests.samples import KNOCKER

ORIGIN = {"Origin": "https://cards.example"}


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/v1//analyze",
        "/v1/analyze/",
        "/static/../factory.py",
        "/docs/index.html",
        "/static/js",
        "/static/%00",
        "/metrics",
    ],
)
def test_an_unknown_path_is_a_problem(client, path):
    response = client.get(path)
    assert (response.status_code, response.content_type) == (404, "application/problem+json")
    assert response.json["errors"][0]["code"] == "not_found"


def test_a_wrong_method_is_a_problem_with_allow(client):
    response = client.get("/v1/game")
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


@pytest.mark.parametrize(("tag", "status"), [("*", 200), ('"another"', 412)])
def test_any_document_meets_if_match_star(client, tag, status):
    assert client.get("/v1/rules", headers={"If-Match": tag}).status_code == status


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
        ("https://cards.example:443", "https://cards.example", True),
        ("http://cards.example", "http://cards.example:80", True),
        ("https://cards.example:80", "https://cards.example", False),
        ("https://cards.example", "https://cards.example:8443", False),
        ("none", "https://cards.example", False),
    ],
)
def test_cors_can_be_restricted(monkeypatch, setting, origin, allowed):
    monkeypatch.setenv("GIN_RUMMY_CORS_ORIGINS", setting)
    response = create_app(request_log=False).test_client().get("/v1/rules", headers={"Origin": origin})
    assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


def test_trusted_hosts_apply_to_every_route():
    app = create_app(request_log=False)
    app.config["TRUSTED_HOSTS"] = ["cards.example"]
    client = app.test_client()
    assert client.post("/v1/deal", json={}, headers={"Host": "cards.example"}).status_code == 200
    refused = client.post("/v1/deal", json={}, headers={"Host": "other.example"})
    assert (refused.status_code, refused.json["errors"][0]["code"]) == (400, "bad_request")


@pytest.mark.parametrize(
    ("body", "status"), [(b"{", "400 Bad Request"), (b"{}", "422 Unprocessable Content")], ids=["400", "422"]
)
def test_a_title_is_the_status_phrase(client, body, status):
    response = client.post("/v1/analyze", data=body)
    assert response.status == f"{response.json['status']} {response.json['title']}" == status


@pytest.mark.parametrize(
    ("count", "accepted", "zipped"),
    [(30, "br, gzip", True), (30, "*", True), (30, "gzip;q=0", False), (30, "", False), (1, "gzip", False)],
)
def test_a_large_reply_is_zipped_for_a_client_that_asks(client, count, accepted, zipped):
    response = client.post(
        "/v1/analyze/batch", json={"hands": [KNOCKER] * count}, headers={"Accept-Encoding": accepted}
    )
    assert response.content_encoding == ("gzip" if zipped else None)
    assert len(json.loads(gzip.decompress(response.data) if zipped else response.data)["results"]) == count
