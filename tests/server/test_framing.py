"""HTTP that is odd or broken, which only a real server meets."""

import socket

import pytest

from tests.server.wire import BODY, HALF_SENT, POST, WHOLE, receive, reply, send

CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
MEBIBYTE = 1024 * 1024


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


FRAMINGS = {
    "chunks": (CHUNKED + chunk(BODY[:9]) + chunk(BODY[9:]) + chunk(b""), 200, 8),
    "chunks at the limit": (CHUNKED + chunk(BODY.ljust(MEBIBYTE)) + chunk(b""), 200, 8),
    "chunks over the limit": (CHUNKED + chunk(BODY.ljust(MEBIBYTE + 1)) + chunk(b""), 413, "too_large"),
    "a length over the limit": (POST + b"Content-Length: 99999999999\r\n\r\n", 413, "too_large"),
    "a malformed chunk": (CHUNKED + b"zz\r\n" + BODY, 400, "invalid_json"),
    "no body": (POST + b"\r\n", 400, "invalid_json"),
}


@pytest.mark.parametrize("name", FRAMINGS)
def test_framing(server, name):
    data, *expected = FRAMINGS[name]
    assert list(reply(send(server, data))) == expected
    assert "Traceback" not in server.stderr


def test_malformed_http_is_refused_and_never_quoted_in_the_log(server):
    with send(server, b"GET /v1/analyze?hand=7h North HTTP/1.1\r\n\r\n") as connection:
        assert connection.recv(12) == b"HTTP/1.1 400"
    assert reply(send(server, WHOLE)) == (200, 8)
    assert "North" not in server.stderr + server.stdout


def test_a_body_that_is_cut_off(server):
    connection = send(server, HALF_SENT)
    connection.shutdown(socket.SHUT_WR)
    assert reply(connection) == (400, "invalid_json")


@pytest.mark.parametrize("head", [POST, POST.replace(b"analyze", b"nowhere")], ids=["too large", "an unknown path"])
def test_an_unwanted_upload_is_not_read_to_its_end(server, head):
    with send(server, head + b"Content-Length: %d\r\n\r\n" % (50 * MEBIBYTE)) as connection:
        assert receive(connection).status in (404, 413)
        connection.settimeout(3)  # Less than the wait for an idle connection.
        assert connection.recv(1) == b""


def test_a_client_that_sends_far_too_much_before_it_reads_gets_its_reply(server):
    data = POST + b"Content-Length: %d\r\n\r\n" % (50 * MEBIBYTE) + bytes(50 * MEBIBYTE)
    assert reply(send(server, data)) == (413, "too_large")


def test_a_refusal_of_what_a_body_says_keeps_the_connection(server):
    connection = send(server, WHOLE.replace(b"7H", b"1H"))
    assert receive(connection).status == 422
    connection.sendall(WHOLE)
    assert reply(connection) == (200, 8)
