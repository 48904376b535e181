"""Many clients on one worker: none may shut out the rest."""

import json
import os
import signal
import socket
import sys
from contextlib import ExitStack

import pytest

from ginrummy_app.server.connections import Connections
from tests.server.wire import BODY, HALF_SENT, POST, WHOLE, posting, receive, reply, send
from tests.servers import Server, serve, wait_for

MOST = 8
LARGE = 20_000


@pytest.fixture(scope="module")
def rig():
    flags = ["--port", 0, "--workers", 1, "--connections", MOST, "--keep-alive", 60]
    with Server(sys.executable, "-m", "tests.server.rig", *flags, port=0) as running:
        yield running
        assert "Traceback" not in running.stderr


def ask(rig, path, request, size=0):
    with send(rig, posting(path, request, size)) as connection:
        return receive(connection)


def release(rig, name):
    wait_for(lambda: ask(rig, "/release", {"name": name}).json["released"], "the request to begin")


@pytest.mark.parametrize(("path", "size"), [("/spin_long", 0), ("/spin_medium", 0), ("/spin_short", LARGE)])
def test_slow_work_lets_other_requests_in(rig, path, size):
    with send(rig, posting(path, {"name": path}, size)) as slow:
        release(rig, path)
        assert receive(slow).json == {"released": True}


def test_beside_a_full_line_a_review_gets_503_and_advice_is_given(rig):
    with send(rig, posting("/spin_long", {"name": "full"})) as running:
        wait_for(lambda: ask(rig, "/begun", {"name": "full"}).json["begun"], "the request to begin")
        for refused in (ask(rig, "/v1/review", {}), ask(rig, "/v1/deal", {}, LARGE)):
            assert (refused.status, refused.json["errors"][0]["code"]) == (503, "busy")
            assert refused.headers["Retry-After"] == "2"
        assert ask(rig, "/v1/advice", {}).status == 422
        release(rig, "full")
        assert receive(running).json == {"released": True}
    assert ask(rig, "/v1/deal", {}, LARGE).status == 200


def test_a_failure_in_a_thread_is_a_500_that_quotes_nothing(rig):
    assert ask(rig, "/fail", {"name": "North"}).status == 500
    wait_for(lambda: '"exception":"KeyError"' in rig.stdout, "the log line")
    assert "North" not in rig.stdout + rig.stderr
    assert ask(rig, "/v1/deal", {}, LARGE).status == 200


def test_a_stalled_body_gets_408_and_its_connection_is_closed(rig):
    with send(rig, HALF_SENT) as connection:
        response = receive(connection)
    assert (response.json["errors"][0]["code"], response.headers["Connection"]) == ("body_timeout", "close")


def test_a_full_worker_makes_room_or_refuses_and_says_so(rig):
    with ExitStack() as stack:
        held = [stack.enter_context(send(rig, b"")) for _ in range(MOST)]
        wait_for(lambda: reply(send(rig, WHOLE)) == (200, 8), "room to be made")
        assert held[0].recv(1) == b""
        held[-1].sendall(WHOLE)
        assert reply(held[-1]) == (200, 8)
    wait_for(lambda: f"At the limit of {MOST} connections: closed" in rig.stderr, "the warning")


def test_a_client_that_is_being_answered_never_loses_its_place():
    near, far = socket.socketpair()
    with near, far:
        connections = Connections(1)
        far.sendall(b"GET")
        assert connections.admit(near).recv(3) == b"GET"
        assert connections.admit(far) is None


def test_unread_replies_are_bounded(rig):
    request = posting("/large_reply", {})
    with send(rig, request) as first:
        first.recv(1)
        with send(rig, request) as second:
            assert len(receive(second).json["text"]) == 12_000_000
        assert len(first.makefile("rb").read()) < 12_000_000
    wait_for(lambda: "waiting to be read" in rig.stderr, "the warning")


def test_idle_and_stalled_connections_block_nobody(server):
    with ExitStack() as stack:
        held = [stack.enter_context(send(server, data)) for data in (b"", POST, HALF_SENT) for _ in range(30)]
        assert reply(send(server, WHOLE)) == (200, 8)
        # That answer did not wait for them to be dropped: the first stalled one can still finish.
        held[60].sendall(BODY[10:])
        assert reply(held[60]) == (200, 8)


def test_a_busy_connection_takes_turns_with_another(rig):
    busy = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Request-ID: %s\r\n\r\n"
    (worker,) = rig.workers()
    with send(rig, busy % b"warm") as first, send(rig, busy % b"warm") as second:
        wait_for(lambda: rig.stdout.count('"warm"') == 2, "both connections")
        # Stopped, so that both have their requests waiting. There are many, since gevent polls only now and then.
        os.kill(worker, signal.SIGSTOP)
        first.sendall(busy % b"first" * 500)
        second.sendall(busy % b"second" * 500)
        os.kill(worker, signal.SIGCONT)
        wait_for(lambda: rig.stdout.count('"first"') + rig.stdout.count('"second"') == 1000, "every reply")
    order = [json.loads(line)["id"] for line in rig.stdout.splitlines()[-1000:]]
    assert set(order[:500]) == {"first", "second"}


def test_sigterm_closes_idle_connections_and_lets_a_running_request_finish():
    with serve("--keep-alive", 600, "--grace", 600) as server, ExitStack() as stack:
        running, silent, kept = (stack.enter_context(send(server, data)) for data in (HALF_SENT, b"", WHOLE))
        assert receive(kept).status == 200  # By now the others have been accepted.
        server.process.terminate()
        assert (silent.recv(1), kept.recv(1)) == (b"", b"")
        running.sendall(BODY[10:])
        assert reply(running) == (200, 8)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.stderr
        assert server.stdout.count("/v1/analyze") == 2
