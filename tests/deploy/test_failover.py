"""Whole games through nginx, over two instances and Redis, while they fail."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import IncompleteRead

import pytest

import iudex
from iudex.games import BUILT_IN
from iudex.stores.redis_snapshots import RedisSnapshots
from tests.support.games import plain, playout
from tests.support.nginx import nginx
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.service import fetch, serving, wait_until
from tests.support.stores import patiently, state_of

pytestmark = pytest.mark.slow

PARTS = ["state", "legal_actions", "scores"]


class Table:
    """A host that plays one random game, and keeps its last state in case a snapshot is gone."""

    def __init__(self, url, game, seed, by_snapshot):
        self.url, self.game, self.seed, self.by_snapshot = url, game, seed, by_snapshot
        self.played = self.resumed = 0
        library = iudex.get_game(game)
        states = [after for _, _, after, _ in playout(library, library.new(2, seed), seed)]
        self.length, self.expected_scores = len(states), plain(library.scores(states[-1]))

    def play(self, may_pass):
        """Waits for `may_pass[n]` before its nth quarter, so that every fault strikes mid-game."""
        chance = random.Random(self.seed)
        reply = self._post("new", {"players": 2, "seed": self.seed}).json
        while reply["legal_actions"]:
            assert may_pass[4 * self.played // self.length].wait(60)
            reply = self._apply(reply, chance.choice(reply["legal_actions"]))
            self.played += 1
        return reply["scores"]

    def _apply(self, last, action):
        if self.by_snapshot:
            position = "snapshot" if "snapshot" in last else "state"
            body = {position: last[position], "action": action, "include": [*PARTS, "snapshot"]}
            answer = self._post("apply", body)
            if answer.status == 200:
                return answer.json
            assert answer.json["code"] in ("unknown_snapshot", "store_unavailable")
            self.resumed += 1
        answer = self._post("apply", {"state": last["state"], "action": action, "include": PARTS})
        assert answer.status == 200, answer.body
        return answer.json

    def _post(self, route, body):
        url = f"{self.url}/v1/games/{self.game}/{route}"
        try:
            return fetch(url, body)
        except IncompleteRead:
            # The instance died between a reply's head and its body, when nginx cannot try again.
            return fetch(url, body)


def test_games_end_as_in_process_while_an_instance_is_killed_and_redis_restarts():
    with ExitStack() as stack:
        redis = stack.enter_context(redis_server(ROOT / "deploy/redis.conf"))
        instances = [stack.enter_context(serving(IUDEX_REDIS_URL=redis.url)) for _ in range(2)]
        proxy = stack.enter_context(nginx(*(instance.port for instance in instances)))
        tables = [
            Table(proxy.url, game, seed, by_snapshot=seed > 0)
            for game in BUILT_IN
            for seed in range(3)
        ]
        may_pass = [threading.Event() for _ in range(4)]
        threads = stack.enter_context(ThreadPoolExecutor(len(tables)))
        stack.callback(lambda: [gate.set() for gate in may_pass])
        games = [threads.submit(table.play, may_pass) for table in tables]

        def await_quarter(quarter):
            def reached():
                assert not any(game.done() and game.exception() for game in games), games
                return all(4 * table.played // table.length > quarter for table in tables)

            wait_until(reached, "the games")

        may_pass[0].set()
        await_quarter(0)
        assert all("/apply" in instance.log.read_text() for instance in instances)

        may_pass[1].set()
        time.sleep(0.02)  # So that it dies with requests under way.
        instances[0].kill()
        await_quarter(1)

        with redis.stopped():
            may_pass[2].set()
            time.sleep(0.02)
        await_quarter(2)

        may_pass[3].set()
        assert [game.result() for game in games] == [table.expected_scores for table in tables]
        assert all(table.resumed for table in tables if table.by_snapshot)
        assert redis.client.dbsize() > 0


def test_redis_is_a_bounded_cache_that_evicts_rather_than_refuses():
    with redis_server(ROOT / "deploy/redis.conf") as redis:
        assert redis.client.config_get("bind", "maxmemory", "save", "appendonly") == {
            "bind": "127.0.0.1",  # The test's address replaces the shipped one.
            "maxmemory": str(256 << 20),
            "save": "",
            "appendonly": "no",
        }
        redis.client.config_set("maxmemory", "3mb")
        store = RedisSnapshots(redis.url, 600, "iudex:", 0.5)
        for number in range(1000):
            patiently(store.put, str(number), state_of(str(number)))
        assert store.get("999") == state_of("999")
        assert redis.client.dbsize() < 500
