"""Speaking HTTP on raw sockets, to a server of our own."""

import http.client
import json
import socket

from tests.samples import KNOCKER

BODY = json.dumps({"hand": KNOCKER}).encode()
POST = b"POST /v1/analyze HTTP/1.1\r\nHost: localhost\r\n"
HALF_SENT = POST + b"Content-Length: %d\r\n\r\n" % len(BODY) + BODY[:10]
WHOLE = HALF_SENT + BODY[10:]


def send(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(data)
    return connection


def posting(path, request, size=0):
    body = json.dumps(request).encode().ljust(size)
    return b"POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s" % (path.encode(), len(body), body)


def receive(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    response.json = json.loads(response.read())
    return response


def reply(connection):
    """The status, with the deadwood or the first fault's code."""
    with connection:
        response = receive(connection)
    if response.status == 200:
        return 200, response.json["deadwood"]
    assert (response.headers["Content-Type"], response.json["title"]) == ("application/problem+json", response.reason)
    return response.status, response.json["errors"][0]["code"]
