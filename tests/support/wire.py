"""HTTP written by hand, for what a client library will not send."""

import http.client
import socket

from tests.support.service import Answer


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=60)


def receive(connection):
    with http.client.HTTPResponse(connection) as reply:
        reply.begin()
        return Answer(reply.status, reply.headers, reply.read())


def exchange(port, request):
    with connect(port) as connection:
        connection.sendall(request.encode("latin-1"))
        return receive(connection)
