"""The requests that a new user tries before reading anything."""

import pytest
from click.testing import CliRunner

from ginrummy_app.cli import main
from ginrummy_app.operations import OPERATIONS
from tests.cli.running import run
from tests.samples import DEFENDER, KNOCKER

TEXT = {"Accept": "text/plain"}


@pytest.mark.parametrize(
    ("address", "body"),
    [
        (f"/v1/analyze?hand={KNOCKER.replace(' ', '+')}&taken=&utm_source=x", {"hand": KNOCKER}),
        (f"/v1/analyze?hand={KNOCKER}&rule.knock_limit=5", {"hand": KNOCKER, "rules": {"knock_limit": 5}}),
        (f"/v1/score?knocker={KNOCKER}&defender={DEFENDER}", {"knocker": KNOCKER, "defender": DEFENDER}),
        (
            "/v1/dispute?knocker=9&defender=5&rules=classic&claim=39&claim=defender:14",
            {"knocker": 9, "defender": 5, "rules": "classic", "claims": [39, {"winner": "defender", "points": 14}]},
        ),
    ],
)
def test_a_get_is_answered_as_the_post_and_may_be_cached(client, address, body):
    got = client.get(address)
    assert (got.status_code, got.json) == (200, client.post(address.partition("?")[0], json=body).json)
    assert (got.cache_control.public, "Accept" in got.vary) == (True, True)


@pytest.mark.parametrize(
    ("more", "code", "nearest"),
    [
        ("knock_limit=5", "unknown_field", "rule.knock_limit"),
        ("rule.knock_limt=5", "unknown_field", "knock_limit"),
        ("opponent=5", "unknown_field", None),
        ("knocker=2", "conflicting_fields", None),
    ],
)
def test_no_key_of_a_query_is_passed_over(client, more, code, nearest):
    refused = client.get(f"/v1/score?knocker=9&defender=5&{more}")
    (fault,) = refused.json["errors"]
    assert (refused.status_code, fault["code"], fault["params"].get("nearest")) == (422, code, nearest)


@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)
def test_text_is_what_the_command_prints_and_a_body_that_is_not_json_gets_an_example(client, operation):
    refused = client.post(operation.path, data="hand=7h")
    example = refused.json["errors"][0]["params"]["example"]
    assert (refused.status_code, refused.json["detail"].endswith(example)) == (400, True)
    shown = client.post(operation.path, data=example, headers=TEXT)
    printed = CliRunner().invoke(main, [operation.name, "--file", "-"], input=example).stdout
    assert (shown.status_code, shown.content_type, shown.text) == (200, "text/plain; charset=utf-8", printed)


def test_a_refusal_is_text_too(client):
    refused = client.get("/v1/analyze?hand=1h", headers=TEXT)
    assert (refused.status_code, refused.text) == (422, run("analyze", "1h").stderr)


@pytest.mark.parametrize("accepted", ["*/*", "application/json, text/plain, */*", "text/html,*/*;q=0.8"])
def test_a_client_that_does_not_prefer_text_gets_json(client, accepted):
    assert client.get("/v1/score?knocker=9&defender=5", headers={"Accept": accepted}).json["points"] == 29


@pytest.mark.parametrize(
    ("path", "nearest"),
    [("/analyze", "/v1/analyze"), ("/v1/analyze/", "/v1/analyze"), ("/v1/scores", "/v1/score"), ("/wp-admin", None)],
)
def test_an_unknown_path_names_the_nearest_route(client, path, nearest):
    refused = client.post(path)
    assert (refused.status_code, refused.json["errors"][0]["params"].get("nearest")) == (404, nearest)


def test_a_failed_precondition_is_a_problem(client):
    refused = client.get("/v1/rules", headers={"If-Match": '"old"'})
    assert (refused.status_code, refused.mimetype, refused.json["status"]) == (412, "application/problem+json", 412)


def test_a_second_file_is_refused(tmp_path):
    (tmp_path / "a").write_text("{}")
    result = run("deal", "--file", str(tmp_path / "a"), "--file", str(tmp_path / "a"))
    assert (result.exit_code, "Only one file" in result.stderr) == (2, True)
