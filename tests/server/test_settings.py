import json
import subprocess

import pytest
import requests

from ginrummy_app.cli.serve import serve as serve_command
from ginrummy_app.server.cores import usable_cores
from tests.samples import ROOT
from tests.servers import GIN_RUMMY, Server, clean_environment, serve, wait_for


def failure(*flags, **settings):
    run = subprocess.run(
        [GIN_RUMMY, "serve", *flags], env=clean_environment(**settings), capture_output=True, text=True, timeout=60
    )
    assert run.returncode != 0
    assert "Traceback" not in run.stderr
    return run.stderr


def test_settings_come_from_the_environment_and_no_home_is_needed():
    settings = {"PORT": "{port}", "WEB_CONCURRENCY": "3", "GIN_RUMMY_CORS_ORIGINS": "https://cards.example"}
    with Server(GIN_RUMMY, "serve", HOME="/dev/null/none", TMPDIR="/dev/null/none", **settings) as server:
        wait_for(lambda: len(server.workers()) == 3, "three workers")
        response = requests.get(f"{server.url}/healthz", headers={"Origin": "https://cards.example"}, timeout=30)
        assert response.headers["Access-Control-Allow-Origin"] == "https://cards.example"
        assert json.loads(server.stdout.splitlines()[-1])["id"] == response.headers["X-Request-ID"]
        assert all("[INFO]" in line for line in server.stderr.splitlines())


def test_a_flag_beats_the_environment():
    with serve("--no-request-log", PORT="none", WEB_CONCURRENCY="many", GIN_RUMMY_REQUEST_LOG="on") as server:
        assert (len(server.workers()), server.stdout) == (1, "")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("PORT", "http"), ("PORT", "70000"), ("WEB_CONCURRENCY", "0"), ("WEB_CONCURRENCY", "many")],
        *[("GIN_RUMMY_CORS_ORIGINS", "cards.example"), ("GIN_RUMMY_REQUEST_LOG", "maybe"), ("GIN_RUMMY_GRACE", "-1")],
    ],
)
def test_a_bad_value_is_named(name, value):
    message = failure(**{name: value})
    assert name in message
    assert value in message


def test_a_busy_port_is_named(server):
    assert f"Port {server.port} is already in use" in failure("--port", str(server.port))


@pytest.mark.parametrize(("quota", "most"), [("50000 100000", 1), ("max 100000", None), ("99900000 100000", None)])
def test_a_containers_quota_caps_the_workers(tmp_path, quota, most):
    unlimited = usable_cores(tmp_path)
    (tmp_path / "cpu.max").write_text(quota)
    assert usable_cores(tmp_path) == (most or unlimited)


def test_every_setting_is_documented():
    page = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    for option in serve_command.params:
        assert f"`{option.opts[0]}`" in page
        assert f"`{option.envvar}`" in page
