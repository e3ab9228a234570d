"""The POST routes that every game has, from a checked request to the parts of its reply."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from iudex.api import replies
from iudex.api.replies import Outcome
from iudex.bots import autoplay as bots
from iudex.core import play, views
from iudex.core.chance import fresh_seed
from iudex.core.errors import pointing_into
from iudex.core.parts import View
from iudex.core.rules import AnyRules
from iudex.reading import forms, states
from iudex.reading.mending import checked
from iudex.server.bot_queue import BotQueue
from iudex.snapshots.cache import Snapshots

Request = dict[str, Any]

AFTER_ACTING = ("state", "status", "legal_actions", "scores", "events")
_POSITION = ("state", "snapshot")
_SETUP = ("players", "seed", "options", "deal")
_SHAPING = ("include", "describe", "hints")


@dataclass(frozen=True)
class Referee:
    """One game's routes."""

    rules: AnyRules
    snapshots: Snapshots
    bot_queue: BotQueue

    def new(self, request: Request) -> object:
        options, deal = request.get("options"), request.get("deal")
        setup, state, log = play.start(
            self.rules, request["players"], _seed(request), options, deal
        )
        state, later = play.apply(self.rules, state, request.get("actions", ()))
        return self._reply(request, Outcome(state, log + later, setup), ("setup", *AFTER_ACTING))

    def apply(self, request: Request) -> object:
        actions = request["actions"] if "actions" in request else [request["action"]]
        state, log = play.apply(self.rules, self._position(request), actions)
        return self._reply(request, Outcome(state, log), _after_acting(request))

    def legal_actions(self, request: Request) -> object:
        state = self._position(request)
        if "seat" in request:
            # A neutral seat is at the table too, though it is never to act.
            checked("/seat", forms.seat, request["seat"], len(self.rules.scores(state)))
        outcome = Outcome(state, seat=request.get("seat"))
        return self._reply(request, outcome, ("status", "legal_actions"))

    def score(self, request: Request) -> object:
        outcome = Outcome(self._position(request))
        return self._reply(request, outcome, ("status", "scores", "projected_scores"))

    def validate(self, request: Request) -> object:
        return self._reply(request, Outcome(self._position(request)), ("status",))

    def view(self, request: Request) -> View:
        state = self._position(request)
        seat = self._player("/seat", state, request["seat"]) if "seat" in request else None
        return replies.view(self.rules, request, Outcome(state), seat)

    def snapshot(self, request: Request) -> dict[str, Any]:
        return self._reply(request, Outcome(self._position(request)), ("snapshot",))

    def sample(self, request: Request) -> object:
        with pointing_into("/view"):
            table, seat = states.read_view(self.rules, request["view"])
            return {"state": views.sample(self.rules, table, seat, _seed(request))}

    def autoplay(self, request: Request) -> object:
        state = self._position(request)
        seats = {
            self._player(f"/seats/{i}", state, seat) for i, seat in enumerate(request["seats"])
        }
        level = request.get("level", bots.DEFAULT_LEVEL)
        limit = request.get("limit", bots.MOST_ACTIONS)
        with self.bot_queue.turn():
            state, actions, log = bots.autoplay(
                self.rules, state, seats, level, _seed(request), limit
            )
        reply = self._reply(request, Outcome(state, log), _after_acting(request))
        return reply | {"actions": replies.actions(self.rules, request, actions)}

    def _position(self, request: Request) -> Any:
        if "snapshot" in request:
            return self.snapshots.load(self.rules, request["snapshot"])
        with pointing_into("/state"):
            return states.read_state(self.rules, request["state"])

    def _player(self, pointer: str, state: Any, seat: int) -> int:
        return checked(pointer, forms.seat, seat, self.rules.players(state))

    def _reply(
        self, request: Request, outcome: Outcome, default: tuple[str, ...]
    ) -> dict[str, Any]:
        wanted = request.get("include", default)
        if request.get("hints") and "views" not in wanted:
            wanted = (*wanted, "hints")
        reply = replies.parts(self.rules, request, outcome, wanted)
        # Stored last, so that a request which fails has changed nothing.
        if "snapshot" in wanted:
            reply |= self.snapshots.save(outcome.state)
        return reply


def _after_acting(request: Request) -> tuple[str, ...]:
    return (*AFTER_ACTING, "snapshot") if "snapshot" in request else AFTER_ACTING


def _seed(request: Request) -> str:
    return request.get("seed") or fresh_seed()


@dataclass(frozen=True)
class Operation:
    name: str
    run: Callable[[Referee, Request], object]
    fields: tuple[str, ...]
    required: tuple[str, ...] = ()
    # What `include` may name.
    parts: tuple[str, ...] = (*(name for name in replies.PARTS if name != "setup"), "snapshot")


_WITH_SETUP = (*replies.PARTS, "snapshot")
# Every route takes `describe`, so that a client can always send it.
OPERATIONS = (
    Operation("new", Referee.new, (*_SETUP, *_SHAPING), ("players",), _WITH_SETUP),
    Operation("apply", Referee.apply, (*_POSITION, "action", "actions", *_SHAPING)),
    Operation(
        "replay", Referee.new, (*_SETUP, "actions", *_SHAPING), ("players", "seed"), _WITH_SETUP
    ),
    Operation("legal-actions", Referee.legal_actions, (*_POSITION, "seat", *_SHAPING)),
    Operation("score", Referee.score, (*_POSITION, *_SHAPING)),
    Operation("validate", Referee.validate, (*_POSITION, *_SHAPING)),
    Operation("view", Referee.view, (*_POSITION, "seat", "describe", "hints")),
    Operation("snapshots", Referee.snapshot, ("state", "describe"), ("state",)),
    Operation("sample", Referee.sample, ("view", "seed", "describe"), ("view",)),
    Operation(
        "autoplay",
        Referee.autoplay,
        (*_POSITION, "seats", "level", "seed", "limit", *_SHAPING),
        ("seats",),
        (*Operation.parts, "actions"),
    ),
)
