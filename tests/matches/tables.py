"""The service in process, with a clock that the test sets and bots that move when it says.

Only moves that are overdue are made unasked.
"""

import json
import secrets

from iudex.matches import bot_driver, clock, codec
from iudex.matches.bot_driver import BotDriver
from iudex.matches.service import MatchService
from iudex.referee import get_game

ROMANS, TRAJAN = "romans-go-home", "trajan"
QUICK = {"quick_setup": True}
# What a seat shows until something befalls it.
PLAIN_SEAT = {
    "name": None,
    "seconds_left": None,
    "resigned": False,
    "bot_actions": 0,
    "abandon": False,
}


class Site:
    def __init__(self, client, monkeypatch):
        self.client = client
        self.store = client.matches
        self.time = 1_800_000_000_000
        self.store.clock = lambda: self.time
        monkeypatch.setattr(BotDriver, "notice", lambda *_, **__: None)
        for beat in ("QUICK_BEAT_SECONDS", "SLOW_BEAT_SECONDS"):
            monkeypatch.setattr(bot_driver, beat, 1e-6)
        self.restart()

    def restart(self):
        """From now on, requests reach an instance that has just started."""
        parts = self.client.app.extensions
        self.service = MatchService(self.store, parts["iudex.bot_queue"], parts["iudex.metrics"])
        parts["iudex.matches"] = self.service

    def pass_seconds(self, seconds):
        self.time += round(seconds * 1000)

    def pass_days(self, days):
        self.pass_seconds(days * 86_400)

    def poll(self, *entries, **body):
        data = json.dumps({"matches": entries, **body})
        return self.client.request("POST", "/v1/matches/poll", data=data)

    def create(self, game=ROMANS, seats=("person", "person"), **body):
        return Table(self, game, self.client.ok(game, "matches", seats=seats, **body)["match"])

    def start(self, game=ROMANS, seats=("person", "person"), **body):
        """A match that has started, and its persons."""
        table = self.create(game, seats, **body)
        return table, *(table.join() for player in seats if player == "person")

    def start_trajan(self, seats=("person", "person"), **body):
        return self.start(TRAJAN, seats, options=QUICK, **body)


class Table:
    def __init__(self, site, game, match):
        self.site, self.game, self.id = site, game, match
        self.key = codec.key_of(match)
        self.path = f"/v1/games/{game}/matches/{match}"
        self.spectator = Caller(self, None)

    def guest(self):
        """Somebody with a token of their own, and no seat."""
        return Caller(self, secrets.token_urlsafe(16))

    def join(self, **body):
        person = self.guest()
        person.seat = person.ok("join", **body)["seat"]
        return person

    def seats(self, field):
        return [seat[field] for seat in self.spectator.look()["seats"]]

    def players(self):
        return self.seats("player")

    def seconds_left(self):
        return self.seats("seconds_left")

    def bot_moves(self):
        """Makes one move that is due, and says whether there was one."""
        loaded = self.loaded()
        if (seat := clock.due_bot(loaded.match)) is not None:
            self.site.service._bots.move(loaded, seat)
        return seat is not None

    def loaded(self):
        """The match with all its secrets."""
        return self.site.service._repository.load(get_game(self.game), self.key)

    def told(self, **query):
        """A spectator's events, from the start."""
        return self.spectator.look(after=0, **query)["view"]["events"]

    def stored(self):
        return self.site.store.read([self.key])[0].match, self.site.store.log(self.key)

    def play_out(self, *persons):
        while any(person.play_if_asked() for person in persons) or self.bot_moves():
            pass


class Caller:
    def __init__(self, table, token):
        self.table, self.token, self.seat = table, token, None

    def send(self, route, **fields):
        """`route` is empty for the match itself."""
        headers = {} if self.token is None else {"Authorization": f"Bearer {self.token}"}
        client, path = self.table.site.client, f"{self.table.path}/{route}".rstrip("/")
        if route in ("", "record"):
            return client.get(path, query_string=fields, headers=headers)
        return client.request("POST", path, data=json.dumps(fields), headers=headers)

    def ok(self, route, **fields):
        response = self.send(route, **fields)
        assert response.status_code == 200, response.text
        return response.json

    def refused(self, route, code, **fields):
        """The problem. No refusal may change what is stored."""
        self.table.spectator.look()  # Time has its effect first.
        before = self.table.stored()
        response = self.send(route, **fields)
        assert response.json.get("code") == code, response.text[:300]
        assert self.table.stored() == before
        return response.json

    def look(self, **query):
        return self.ok("", **query)

    def next_request(self, choice=0):
        seen = self.look()
        return {"step": seen["step"], "action": seen["view"]["legal_actions"][choice]}

    def play(self, choice=0, **body):
        return self.ok("act", **self.next_request(choice), **body)

    def play_if_asked(self):
        seen = self.look()
        actions = seen["view"]["legal_actions"]
        return actions and self.ok("act", step=seen["step"], action=actions[-1])

    def finish_turn(self):
        """Plays Trajan until a rival is asked, in a way that reveals nothing."""
        while actions := self.look()["view"]["legal_actions"]:
            calm = [n for n, action in enumerate(actions) if action["type"] in ("skip", "drop")]
            self.play(calm[0] if calm else 0)

    def undo(self, **body):
        return self.ok("undo", step=self.look()["step"], **body)

    def cannot_undo(self):
        seen = self.look()
        assert not seen["can_undo"]
        return self.refused("undo", "cannot_undo", step=seen["step"])["detail"]


class Follower:
    """Collects events as a client does."""

    def __init__(self):
        self.version, self.events = 0, []

    def take(self, reply):
        assert reply["events_after"] in (0, self.version)
        kept = self.events if reply["events_after"] else []
        self.events = kept + (reply["view"]["events"] if reply["view"] else [])
        self.version = reply["version"]
        return reply
