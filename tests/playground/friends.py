"""Visitors who play a match, each in a browser of their own, and rivals who use the API."""

import json
import secrets
from dataclasses import dataclass, field

from playwright.sync_api import expect

from tests.support.browser import HOME_HOST
from tests.support.service import Service, fetch


def invite(host, game, roles, name="Ann", title="", seconds="", clock=None, **options):
    """Makes a match, and takes its first seat. Gives the invitation."""
    host.page.get_by_role("radio", name="With friends").check()
    host.choose_game(game, roles, **options)
    host.page.get_by_label("Your name").fill(name)
    host.page.get_by_label("Title").fill(title)
    host.page.select_option("[name=move_seconds]", seconds)
    if clock:
        host.page.select_option("[name=clock]", clock)
    host.button("Invite friends").click()
    host.page.wait_for_url("**/#match=*/*")
    return host.page.locator(".invitation input").input_value()


def take_seat(guest, name):
    guest.page.locator("#room [name=name]").fill(name)
    guest.page.locator("#room form button").click()


def await_phase(visitor, phase):
    expect(visitor.page.locator("body")).to_have_attribute("data-phase", phase)


def answer(visitor, label, saying=""):
    """Answers the question that is open, which has to say that."""
    dialog = visitor.page.get_by_role("dialog")
    expect(dialog).to_contain_text(saying)
    visitor.end_gesture()
    dialog.get_by_role("button", name=label, exact=True).click()
    visitor.end_gesture()


def over_plain_http(service):
    return f"http://{HOME_HOST}:{service.port}"


@dataclass
class Table:
    """A match made through the API. `tokens` are by the players' names."""

    service: Service
    game: str
    id: str
    tokens: dict = field(default_factory=dict)

    @classmethod
    def made(cls, service, game, names, **terms):
        """The names take the first seats."""
        body = {"seats": ["person"] * len(names)} | terms
        table = cls(service, game, service.post(game, "matches", body).json["match"])
        for name in names:
            table.tokens[name] = secrets.token_urlsafe(16)
            table.send(name, "join", name=name)
        return table

    @property
    def hash(self):
        return f"#match={self.game}/{self.id}"

    def send(self, player, route, /, **body):
        reply = self.service.post(self.game, f"matches/{self.id}/{route}", body, self._as(player))
        assert reply.status == 200, reply.body
        return reply.json

    def seen_by(self, player):
        url = f"{self.service.url}/v1/games/{self.game}/matches/{self.id}"
        return fetch(url, headers=self._as(player)).json

    def move(self, player):
        seen = self.seen_by(player)
        return self.send(player, "act", step=seen["step"], action=seen["view"]["legal_actions"][0])

    def finish_turn(self, player):
        while self.move(player)["view"]["legal_actions"]:
            pass

    def _as(self, player):
        return {"Authorization": f"Bearer {self.tokens[player]}"}


def browser_of(player, *tables, url):
    """The `storage_state` of a browser that has this player's seats, as release 1.1.0 kept them."""
    kept = [
        {"id": table.id, "game": table.game, "token": table.tokens[player], "changed": 1}
        | {"names": list(table.tokens)}
        for table in tables
    ]
    items = [{"name": f"iudex.match.{each['id']}", "value": json.dumps(each)} for each in kept]
    return {"cookies": [], "origins": [{"origin": url, "localStorage": items}]}
