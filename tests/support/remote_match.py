"""A match on real services, as its clients reach it."""

import http.client
import json
import secrets
import socket
from urllib.parse import urlencode

from tests.support.service import fetch, wait_until


class RemoteMatch:
    """Its persons have joined. `service` is a service or a proxy, and any other may serve it."""

    def __init__(self, service, game="romans-go-home", seats=("person", "person"), **body):
        created = fetch(f"{service.url}/v1/games/{game}/matches", {"seats": seats, **body})
        assert created.status == 201, created.body
        self.id, self.path = created.json["match"], created.headers["Location"]
        self.tokens = {n: secrets.token_urlsafe(16) for n, s in enumerate(seats) if s == "person"}
        for seat in self.tokens:
            self.version = self.ok(service, seat, "join")["version"]

    def send(self, service, seat, route="", /, **fields):
        """For a spectator, `seat` is None. For the match itself, `route` is empty."""
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        url = f"{service.url}{self.path}/{route}".rstrip("/")
        if route in ("", "record"):
            return fetch(f"{url}?{urlencode(fields)}", headers=headers)
        return fetch(url, fields, headers)

    def ok(self, service, seat, route="", /, **fields):
        answer = self.send(service, seat, route, **fields)
        assert answer.status == 200, answer.body
        return answer.json

    def play(self, service, seat):
        seen = self.ok(service, seat)
        action = seen["view"]["legal_actions"][0]
        return self.ok(service, seat, "act", step=seen["step"], action=action)

    def begin_waiting(self, service, after, seconds=25):
        """A spectator's connection, on which `reply_on` reads the answer."""
        connection = socket.create_connection(("127.0.0.1", service.port), timeout=60)
        line = f"GET {self.path}?after={after}&wait={seconds} HTTP/1.1"
        connection.sendall(f"{line}\r\nHost: localhost\r\n\r\n".encode())
        return connection


def reply_on(connection):
    """The status and the document."""
    with connection, http.client.HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


def waiting_requests(service):
    """By its metrics."""
    lines = fetch(f"{service.url}/metrics").body.decode().splitlines()
    counts = (line.split()[1] for line in lines if line.startswith("iudex_match_waiting_requests "))
    return round(float(next(counts, 0)))


def wait_for_waiting(service, count, seconds=60):
    wait_until(lambda: waiting_requests(service) == count, f"{count} waiting requests", seconds)
