"""Whole games across two instances, with every request sent twice, while processes are killed."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException
from types import SimpleNamespace

import pytest

from tests.matches.tables import QUICK, ROMANS, TRAJAN, Follower
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.remote_match import RemoteMatch
from tests.support.service import free_port, serving, wait_until

# A fault strikes when the matches have had so many changes together, whatever the machine's speed.
FAULTS_AT = (30, 80, 130, 180)


class Seat:
    """A client that knows of its requests only what the replies say."""

    def __init__(self, match, seat, addresses, given_up):
        self.match, self.seat, self.addresses, self.given_up = match, seat, addresses, given_up
        self.chance, self.follower = random.Random(seat), Follower()
        self.standing, self.undos, self.failures = [], 0, 0

    def play(self):
        reply = self.follower.take(self.ask(after=0).json)
        while not reply["view"]["status"]["finished"]:
            if reply["can_undo"] and self.chance.random() < 0.15:
                if self.twice("undo", step=reply["step"]):
                    self.standing.pop()
                    self.undos += 1
            elif actions := reply["view"]["legal_actions"]:
                action = self.chance.choice(actions)
                if self.twice("act", step=reply["step"], action=action):
                    self.standing.append(action)
            reply = self.follower.take(self.ask(after=self.follower.version, wait=25).json)

    def twice(self, route, **body):
        """Whether it was accepted. Only a rival's action or undo can have it refused."""
        first, second = (self.ask(route, **body) for _ in range(2))
        assert {first.json.get("code"), second.json.get("code")} <= {
            None,
            "stale_step",
            "cannot_undo",
        }
        assert second.status == 200 or first.status != 200
        # An undo that was refused is allowed again once the rival's action is undone too.
        return second.status == 200

    def ask(self, route="", **fields):
        """Repeats the request, on either instance, after a 503 or no reply."""
        while not self.given_up.is_set():
            try:
                answer = self.match.send(
                    self.chance.choice(self.addresses), self.seat, route, **fields
                )
                if answer.status != 503:
                    return answer
            except (OSError, HTTPException):
                pass
            self.failures += 1
            time.sleep(0.05)
        raise TimeoutError


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_each_accepted_action_is_in_the_record_once_and_each_event_was_told(kind, tmp_path):
    with ExitStack() as stack:
        redis = kind == "redis" and stack.enter_context(
            redis_server(ROOT / "deploy/redis-matches.conf")
        )
        settings = {
            "IUDEX_MATCHES": redis.url if redis else str(tmp_path),
            "IUDEX_REDIS_TIMEOUT": "10",
        }
        ports = [free_port(), free_port()]
        addresses = [SimpleNamespace(url=f"http://127.0.0.1:{port}") for port in ports]
        instances = [stack.enter_context(serving(port=port, **settings)) for port in ports]
        matches = {
            TRAJAN: RemoteMatch(instances[0], TRAJAN, options=QUICK),
            ROMANS: RemoteMatch(instances[1], ROMANS, ["person", "greedy", "person", "person"]),
        }
        given_up = threading.Event()
        seats = [Seat(m, seat, addresses, given_up) for m in matches.values() for seat in m.tokens]
        pool = stack.enter_context(ThreadPoolExecutor(len(seats)))
        stack.callback(given_up.set)
        games = [pool.submit(seat.play) for seat in seats]

        def has_come_to(changes):
            for game in games:
                assert not (game.done() and game.result())  # Raises what a seat has raised.
            return seats[0].follower.version + seats[-1].follower.version >= changes

        for number, changes in enumerate(FAULTS_AT):
            wait_until(lambda changes=changes: has_come_to(changes), "the games to go on", 180)
            if redis and number % 2:
                redis.restart()
            else:
                victim = number // 2 if redis else number % 2
                instances[victim].kill()
                instances.append(stack.enter_context(serving(port=ports[victim], **settings)))
                instances[victim], instances[-1] = instances[-1], instances[victim]
        for game in games:
            game.result(timeout=300)

        for game_id, match in matches.items():
            for seat in (seat for seat in seats if seat.match is match):
                record = seat.ask("record").json
                views = instances[0].post(game_id, "replay", record | {"include": ["views"]}).json
                assert [a for a in record["actions"] if a["seat"] == seat.seat] == seat.standing
                assert seat.follower.events == views["views"]["seats"][seat.seat]["events"]
        logs = "".join(instance.log.read_text() for instance in instances)

    assert sum(seat.undos for seat in seats) > 5
    assert sum(seat.failures for seat in seats) > 0
    assert '"status":500' not in logs
    assert "Traceback" not in logs
    for match in matches.values():
        assert not any(secret in logs for secret in (match.id, *match.tokens.values()))
