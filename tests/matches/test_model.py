"""Joins, acts, undos, leaves and lapsed clocks in random order, against a simple model."""

import json
import random
from collections import Counter

import pytest

import iudex
from iudex.games import GAMES
from iudex.matches.match import standing
from tests.matches.model import Model
from tests.matches.tables import Follower
from tests.support.games import nearest, plain

MOVE_SECONDS = 60
WEIGHTS = {
    "act": 14,
    "undo": 6,
    "repeat": 2,
    "stray": 2,
    "join": 5,
    "leave": 1,
    "time": 2,
    "bot": 3,
}


class Walk:
    def __init__(self, site, game_id, seed):
        self.chance = random.Random(seed)
        players = ["person", "person", "random"][: nearest(game_id, 2 + seed % 2)]
        self.site, self.table = site, site.create(game_id, players, move_seconds=MOVE_SECONDS)
        deal_seed = self.table.loaded().match.deal_seed
        self.model = Model(iudex.get_game(game_id), players, deal_seed, MOVE_SECONDS)
        self.callers = [self.table.guest() for _ in range(3)]
        self.followers = {
            caller.token: Follower() for caller in (*self.callers, self.table.spectator)
        }
        self.sent = [(self.callers[0], 0, None)]
        self.answers = Counter()

    def take_a_step(self):
        [kind] = self.chance.choices(list(WEIGHTS), WEIGHTS.values())
        getattr(self, kind)()
        # Only one looks each time, so the others fall behind by all sorts of changes.
        self.compare(self.chance.choice([*self.callers, self.table.spectator]))

    def compare(self, caller):
        if caller.token not in self.model.tokens:
            caller = self.table.spectator
        follower = self.followers[caller.token]
        reply = follower.take(caller.look(after=follower.version))
        if reply["view"]:
            reply["view"]["events"] = follower.events
        expected = self.model.shown(caller.token)
        assert {name: reply[name] for name in expected} == expected

    def act(self):
        if actions := self.model.game.legal_actions(self.model.state):
            action = plain(self.chance.choice(actions))
            self._request(self._holder(action["seat"]), self.model.steps[action["seat"]], action)

    def undo(self):
        seat = self.model.done[-1].seat if self.model.done else 0
        self._request(self._holder(seat), self.model.steps[seat], None)

    def repeat(self):
        self._request(*self.chance.choice(self.sent[-3:]))

    def stray(self):
        caller, _, action = self.chance.choice(self.sent)
        self._request(caller, self.model.steps[self.model.tokens.get(caller.token, 0)], action)

    def join(self):
        caller = self.chance.choice(self.callers)
        owed = self.model.is_owed_a_move(caller.token)
        response = caller.send("join")
        if owed:
            self._follow_the_bot(self.model.tokens[caller.token])
        self._expect(response, self.model.join(caller.token))

    def leave(self):
        caller = self.chance.choice(self.callers)
        self._expect(caller.send("leave", level="random"), self.model.leave(caller.token))

    def time(self):
        seconds = self.chance.choice([1, 20, 45])
        self.site.pass_seconds(seconds)
        if self.model.pass_seconds(seconds):
            self.table.spectator.look()
            while (seat := self.model.due_bot()) is not None:
                self._follow_the_bot(seat)

    def bot(self):
        if self.model.started:
            seat = self.model.due_bot()
            assert self.table.bot_moves() == (seat is not None)
            if seat is not None:
                self._follow_the_bot(seat)

    def _follow_the_bot(self, seat):
        played = standing(self.table.loaded().read_log())[len(self.model.done)]
        action = json.loads(bytes(played.action))
        assert action["seat"] == seat
        assert self.model.play(action) is None

    def _request(self, caller, step, action):
        self.sent.append((caller, step, action))
        response = (
            caller.send("act", step=step, action=action)
            if action
            else caller.send("undo", step=step)
        )
        self._expect(response, self.model.request(caller.token, step, action))
        self.answers["undone"] += not action and response.status_code == 200

    def _expect(self, response, code):
        assert response.json.get("code") == code, response.text[:300]
        self.answers[code] += 1

    def _holder(self, seat):
        holders = (caller for caller in self.callers if self.model.tokens.get(caller.token) == seat)
        return next(holders, self.chance.choice(self.callers))


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_a_match_follows_the_model(site, game_id, monkeypatch):
    answers = Counter()
    for seed in range(3):
        for module in ("referee", "matches.service"):
            monkeypatch.setattr(f"iudex.{module}.fresh_seed", lambda s=f"{module}{seed}": s)
        walk = Walk(site, game_id, seed)
        for _ in range(150):
            walk.take_a_step()
        answers += walk.answers
    assert answers.keys() >= {None, "not_your_seat", "cannot_undo", "seat_taken", "unknown_token"}
    if game_id in ("trajan", "romans-go-home"):
        assert answers.keys() >= {"undone", "stale_step", "illegal_action"}
