"""Many clients on one worker: none may shut out the rest."""

import json
import os
import signal
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.server.wire import BODY, HALF_SENT, POST, WHOLE, posting, receive, reply, send
from tests.servers import Server, serve, wait_for

LARGE = 20_000


def rigged():
    return Server(sys.executable, "-m", "tests.server.rig", "--port", 0, "--workers", 1, "--grace", 60, port=0)


@pytest.fixture(scope="module")
def rig():
    with rigged() as running:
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


@contextmanager
def full_line(rig, name):
    """One long request that runs, and two that wait."""
    with ExitStack() as stack:
        running = stack.enter_context(send(rig, posting("/spin_long", {"name": name})))
        wait_for(lambda: ask(rig, "/begun", {"name": name}).json["begun"], "the request to begin")
        waiting = [stack.enter_context(send(rig, posting("/spin_long", {"name": f"{name} {n}"}))) for n in (1, 2)]
        assert ask(rig, "/v1/deal", {}).status == 200  # By now they are in line.
        yield running, waiting


def test_beside_a_full_line_a_review_gets_503_and_advice_is_given_and_a_client_that_goes_frees_its_place(rig):
    with full_line(rig, "full") as (running, waiting):
        for refused in (ask(rig, "/v1/review", {}), ask(rig, "/v1/deal", {}, LARGE)):
            assert (refused.status, refused.json["errors"][0]["code"]) == (503, "busy")
            assert refused.headers["Retry-After"] == "2"
        assert ask(rig, "/v1/advice", {}).status == 422
        for connection in waiting:
            connection.close()
        wait_for(lambda: rig.stdout.count('"/spin_long","status":503') == 2, "their places")
        release(rig, "full")
        assert receive(running).json == {"released": True}
    assert ask(rig, "/v1/deal", {}, LARGE).status == 200
    assert not ask(rig, "/begun", {"name": "full 1"}).json["begun"]


def test_on_sigterm_the_requests_in_line_get_503():
    with rigged() as rig, full_line(rig, "stop") as (_, waiting):
        rig.process.terminate()
        assert [receive(connection).status for connection in waiting] == [503, 503]


def test_a_failure_in_a_thread_is_a_500_that_quotes_nothing(rig):
    assert ask(rig, "/fail", {"name": "North"}).status == 500
    wait_for(lambda: '"exception":"KeyError"' in rig.stdout, "the log line")
    assert "North" not in rig.stdout + rig.stderr
    assert ask(rig, "/v1/deal", {}, LARGE).status == 200


def test_a_stalled_body_gets_408_and_its_connection_is_closed(rig):
    with send(rig, HALF_SENT) as connection:
        assert receive(connection).json["errors"][0]["code"] == "body_timeout"
        connection.settimeout(3)  # Less than the wait for an idle connection.
        assert connection.recv(1) == b""


def test_idle_and_stalled_connections_block_nobody(server):
    with ExitStack() as stack:
        held = [stack.enter_context(send(server, data)) for data in (b"", POST, HALF_SENT) for _ in range(170)]
        assert reply(send(server, WHOLE)) == (200, 8)
        # That answer did not wait for them to be dropped: the first stalled one can still finish.
        held[340].sendall(BODY[10:])
        assert reply(held[340]) == (200, 8)


def test_a_busy_connection_takes_turns_with_another(rig):
    busy = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Request-ID: %s\r\n\r\n"
    (worker,) = rig.workers()
    with send(rig, busy % b"warm") as first, send(rig, busy % b"warm") as second:
        wait_for(lambda: rig.stdout.count('"warm"') == 2, "both connections")
        # Stopped, so that both have their requests waiting. There are many, since it may not stop at once.
        os.kill(worker, signal.SIGSTOP)
        first.sendall(busy % b"first" * 500)
        second.sendall(busy % b"second" * 500)
        os.kill(worker, signal.SIGCONT)
        wait_for(lambda: rig.stdout.count('"first"') + rig.stdout.count('"second"') == 1000, "every reply")
    order = [json.loads(line)["id"] for line in rig.stdout.splitlines()[-1000:]]
    assert set(order[:500]) == {"first", "second"}


def test_sigterm_lets_a_running_request_finish():
    with serve("--grace", 600) as server, send(server, HALF_SENT) as running:
        assert reply(send(server, WHOLE)) == (200, 8)  # By now the other has been accepted.
        server.process.terminate()
        wait_for(lambda: "Handling signal" in server.stderr, "the signal")
        running.sendall(BODY[10:])
        assert reply(running) == (200, 8)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.stderr
        assert server.stdout.count("/v1/analyze") == 2
