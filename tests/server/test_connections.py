"""What depends on the server itself, so is tried on real ones with raw sockets."""

import http.client
import json
import os
import signal
import socket
from contextlib import ExitStack

import pytest
import requests

from tests.samples import KNOCKER
from tests.servers import BIN, Server, serve, wait_for

BODY = json.dumps({"hand": KNOCKER}).encode()
POST = b"POST /v1/analyze HTTP/1.1\r\nHost: localhost\r\n"
HALF_SENT = POST + b"Content-Length: %d\r\n\r\n" % len(BODY) + BODY[:10]
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


def send(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(data)
    return connection


def reply(connection):
    with connection:
        response = http.client.HTTPResponse(connection)
        response.begin()
        body = json.loads(response.read())
    if response.status == 200:
        return 200, body["deadwood"]
    assert response.headers["Content-Type"] == "application/problem+json"
    return response.status, body["errors"][0]["code"]


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


@pytest.mark.parametrize(
    ("request_bytes", "expected"),
    [
        (CHUNKED + chunk(BODY[:9]) + chunk(BODY[9:]) + chunk(b""), (200, 8)),
        (CHUNKED + chunk(BODY.ljust(1024 * 1024)) + chunk(b""), (200, 8)),
        (CHUNKED + chunk(BODY.ljust(1024 * 1024 + 1)) + chunk(b""), (413, "too_large")),
        (POST + b"Content-Length: 99999999999\r\n\r\n", (413, "too_large")),
        (CHUNKED + b"zz\r\n" + BODY, (400, "invalid_json")),
        (POST + b"\r\n", (400, "invalid_json")),
        (POST + b"Content-Length: many\r\n\r\n", (400, "bad_request")),
        (b"7H 8H\r\n\r\n", (400, "bad_request")),
        (b"GET /" + b"x" * 5000 + b" HTTP/1.1\r\n\r\n", (414, "bad_request")),
        (POST + b"X-Long: " + b"x" * 9000 + b"\r\n\r\n", (431, "bad_request")),
    ],
    ids=[
        *("chunks", "chunks at the limit", "chunks over the limit", "a length over the limit", "a malformed chunk"),
        *("no body", "a bad length", "not HTTP", "a long path", "a long header"),
    ],
)
def test_framing(server, request_bytes, expected):
    assert reply(send(server, request_bytes)) == expected
    assert "Traceback" not in server.stderr


def test_a_body_that_is_cut_off(server):
    connection = send(server, HALF_SENT)
    connection.shutdown(socket.SHUT_WR)
    assert reply(connection) == (400, "invalid_json")


def test_a_stalled_body_gets_408_under_every_way_of_serving(server):
    with (
        Server(BIN / "gunicorn", "app:app", "--bind", "127.0.0.1:{port}", "--no-control-socket") as plain,
        Server(BIN / "flask", "run", "--port", "{port}") as development,
    ):
        servers = server, plain, development
        assert [reply(send(each, HALF_SENT + BODY[10:])) for each in servers] == [(200, 8)] * 3
        stalled = [send(each, HALF_SENT) for each in servers]
        assert list(map(reply, stalled)) == [(408, "body_timeout")] * 3


def test_idle_and_stalled_connections_block_nobody(server):
    with ExitStack() as stack:
        held = [stack.enter_context(send(server, data)) for data in (b"", POST, HALF_SENT) for _ in range(30)]
        assert reply(send(server, HALF_SENT + BODY[10:])) == (200, 8)
        # That answer did not wait for them to be dropped: the first stalled one can still finish.
        held[60].sendall(BODY[10:])
        assert reply(held[60]) == (200, 8)


def test_a_busy_connection_takes_turns_with_another():
    busy = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Request-ID: %s\r\n\r\n"
    with serve() as server:
        (worker,) = server.workers()
        with send(server, busy % b"warm") as first, send(server, busy % b"warm") as second:
            wait_for(lambda: server.stdout.count("warm") == 2, "both connections")
            # Stopped, so that both have their requests waiting. There are many, since gevent polls only now and then.
            os.kill(worker, signal.SIGSTOP)
            first.sendall(busy % b"first" * 500)
            second.sendall(busy % b"second" * 500)
            os.kill(worker, signal.SIGCONT)
            wait_for(lambda: server.stdout.count("first") + server.stdout.count("second") == 1000, "every reply")
        order = [json.loads(line)["id"] for line in server.stdout.splitlines()[-1000:]]
    assert set(order[:500]) == {"first", "second"}


def test_sigterm_lets_a_running_request_finish():
    def refuses():
        try:
            socket.create_connection(("127.0.0.1", server.port), timeout=5).close()
        except ConnectionError:
            return True

    with serve() as server:
        running = send(server, HALF_SENT)
        assert requests.get(f"{server.url}/healthz", timeout=30).ok  # By now the first has been accepted.
        server.process.terminate()
        wait_for(refuses, "the server to stop listening")
        running.sendall(BODY[10:])
        assert reply(running) == (200, 8)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.stderr


def test_a_killed_worker_is_replaced():
    with serve() as server:
        (worker,) = server.workers()
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: server.workers() not in ([], [worker]), "a new worker")
        assert reply(send(server, HALF_SENT + BODY[10:])) == (200, 8)
