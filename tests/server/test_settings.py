import os
import re
import signal
import socket
import sys

import pytest
import requests
from click.testing import CliRunner

from ginrummy_app.cli.serve import serve as serve_command
from ginrummy_app.server import launch
from ginrummy_app.server.cores import usable_cores
from ginrummy_app.web import create_app
from tests.samples import ROOT
from tests.servers import GIN_RUMMY, Server, wait_for


@pytest.fixture
def run(monkeypatch):
    """Runs the command in this process, up to where gunicorn would start. It gives what gunicorn was to be given."""
    started = {}

    def note(app, listener, **settings):
        started.update(settings, app=app)
        listener.close()

    def invoke(*flags, **settings):
        unset = dict.fromkeys(option.envvar for option in serve_command.params)
        return CliRunner().invoke(serve_command, flags, env=unset | settings, catch_exceptions=False), started

    monkeypatch.setattr(launch, "serve", note)
    return invoke


def test_workers_set_by_the_environment_share_their_metrics_and_outlive_one_another():
    def counted():
        text = requests.get(f"{server.url}/metrics", timeout=30).text
        return float(re.search(r'^gin_rummy_requests_total\{.*code="missing_field".*\} (.*)', text, re.MULTILINE)[1])

    settings = {"PORT": "0", "WEB_CONCURRENCY": "2", "GIN_RUMMY_CORS_ORIGINS": "https://cards.example"}
    switches = {"GIN_RUMMY_METRICS": "on", "GIN_RUMMY_REQUEST_LOG": "off"}
    homeless = {"HOME": "/dev/null/none", "TMPDIR": "/dev/null/none"}
    with Server(GIN_RUMMY, "serve", "--grace", 0, port=0, **switches, **homeless, **settings) as server:
        wait_for(lambda: len(server.workers()) == 2, "two workers")
        first, second = server.workers()
        for count, (frozen, answering) in enumerate([(first, second), (second, first)], 1):
            os.kill(frozen, signal.SIGSTOP)
            os.kill(answering, signal.SIGCONT)
            response = requests.post(f"{server.url}/v1/score", "{}", headers={"Origin": "https://cards.example"})
            assert response.headers["Access-Control-Allow-Origin"] == "https://cards.example"
            assert counted() == count
        assert all("[INFO]" in line for line in server.stderr.splitlines())
        for worker in (first, second):
            os.kill(worker, signal.SIGKILL)
        wait_for(lambda: set(server.workers()) - {first, second}, "a new worker")
        assert counted() == 2
        server.process.send_signal(signal.SIGINT)  # So that it removes its folder, and writes out any log.
        server.process.wait(30)
        assert server.stdout == ""


def test_metrics_work_in_one_process_too():
    client = create_app(request_log=False, metrics=True).test_client()
    client.get("/North")
    text = client.get("/metrics").text
    assert 'gin_rummy_requests_total{code="not_found",path="other",status="404"}' in text
    assert 'gin_rummy_request_duration_seconds_count{path="other"}' in text
    assert "North" not in text


def test_a_flag_beats_the_environment(run, capsys):
    flags = "--port", "0", "--workers", "3", "--no-request-log"
    _, started = run(*flags, PORT="none", WEB_CONCURRENCY="many", GIN_RUMMY_REQUEST_LOG="on", GIN_RUMMY_GRACE="7")
    assert started["app"].test_client().get("/healthz").status_code == 200
    assert (started["workers"], started["graceful_timeout"], capsys.readouterr().out) == (3, 7, "")


def test_off_means_off(run, monkeypatch):
    served = run("--port", "0", GIN_RUMMY_METRICS="off")[1]["app"]
    monkeypatch.setenv("GIN_RUMMY_METRICS", "Off")
    for app in (served, create_app()):
        assert app.test_client().get("/metrics").status_code == 404
    monkeypatch.setenv("GIN_RUMMY_METRICS", "maybe")
    with pytest.raises(ValueError, match="GIN_RUMMY_METRICS: 'maybe'"):
        create_app()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("PORT", "http"), ("PORT", "70000"), ("WEB_CONCURRENCY", "0"), ("WEB_CONCURRENCY", "many")],
        *[("GIN_RUMMY_CORS_ORIGINS", "cards.example"), ("GIN_RUMMY_REQUEST_LOG", "maybe"), ("GIN_RUMMY_GRACE", "-1")],
        *[("GIN_RUMMY_METRICS", "maybe"), ("GIN_RUMMY_CONNECTIONS", "0")],
    ],
)
def test_a_bad_value_is_named(run, name, value):
    result, started = run(**{name: value})
    assert (result.exit_code, started) == (2, {})
    assert name in result.stderr
    assert value in result.stderr


def test_a_busy_port_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in run("--port", str(port))[0].stderr


def test_windows_gets_a_sentence(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "fcntl", None)
    result, started = run("--port", "0")
    assert (result.exit_code, started) == (1, {})
    assert "does not run on Windows" in result.stderr


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_every_ipv6_address_includes_ipv4():
    with launch.listen("::", 0) as listener, socket.create_connection(("127.0.0.1", listener.getsockname()[1])):
        accepted, address = listener.accept()
        accepted.close()
    assert address[0] == "::ffff:127.0.0.1"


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
