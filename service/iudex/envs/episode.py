"""One game, played in numbered steps. The adapters for all three libraries share it."""

from collections.abc import Collection, Iterable
from copy import copy
from operator import sub
from typing import Any, Self

import msgspec

from iudex.core.engine import play
from iudex.core.errors import InvalidRequest
from iudex.core.model.actions import Action
from iudex.core.model.events import Acted, Event
from iudex.core.model.parts import Setup
from iudex.core.viewing import views
from iudex.envs.layout import Mask, Observation
from iudex.envs.settings import EnvSettings
from iudex.envs.steps import Picker, Steps
from iudex.referee import State

LOSS = -1.0


class Episode:
    """Seats that may act at once are asked in turn. A `position`, once read, never changes."""

    def __init__(
        self,
        settings: EnvSettings,
        position: State,
        events: Iterable[Event] = (),
        setup: Setup | None = None,
    ) -> None:
        self.settings = settings
        self.events = list(events)
        self._setup = setup
        self._rules = settings.game.rules
        self._layout = settings.layout
        self._paid = [0.0] * settings.players
        # Made when it is first needed, since a bot's move needs none.
        self._picker: Picker | None = None
        self._move_to(position)

    @classmethod
    def dealt(cls, settings: EnvSettings, seed: str) -> Self:
        rules = settings.game.rules
        setup, state, events = play.start(rules, settings.players, seed, settings.options)
        return cls(settings, state, events, setup)

    def __deepcopy__(self, memo: object) -> Self:
        # Only the list of events is changed in place.
        twin = copy(self)
        twin.events = self.events.copy()
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_rules": None, "_layout": None}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self._rules, self._layout = self.settings.game.rules, self.settings.layout

    def picked(self, seat: int) -> Steps:
        """The steps that a seat has taken towards its action. Nobody else knows them."""
        return self._picker.picked if self._picker and seat == self.seat else ()

    def allowed(self, seat: int) -> Collection[int]:
        return self._asked().allowed if seat == self.seat else ()

    def observation(self, seat: int) -> Observation:
        table = self._rules.table(self.position, seat)
        return self._layout.observation(table, seat, self.picked(seat))

    def mask(self, seat: int) -> Mask:
        return self._layout.mask(self.allowed(seat))

    def pick(self, number: object) -> None:
        """One step of the seat that is asked. A number outside its mask changes nothing."""
        result = self._layout.pick(self._asked(), number)
        if isinstance(result, Action):
            self.play(result)
        else:
            self._picker = result

    def play(self, action: Action) -> None:
        position = self._rules.copy(self.position)
        self.events += play.step(self._rules, position, action)
        self._move_to(position)

    def resampled(self, seat: int, seed: str) -> "Episode":
        """One that a seat cannot tell from this, with all that its table hides dealt anew."""
        state = views.sample(self._rules, self._rules.table(self.position, seat), seat, seed)
        twin = Episode(self.settings, state, views.events_seen_by(self._rules, self.events, seat))
        if seat == self.seat:
            twin._picker = self._picker
        return twin

    def earned(self) -> list[float]:
        """What each player's rewards add up to by now."""
        players = range(self.settings.players)
        if self.settings.reward == "points":
            scores = self._rules.scores(self.position)
            return [float(scores[seat].points) for seat in players]
        if self.seat is not None:
            return [0.0] * len(players)
        winners = play.status(self._rules, self.position).winners
        return [2 / len(winners) - 1 if seat in winners else LOSS for seat in players]

    def pay(self) -> list[float]:
        """Each player's reward since the last call."""
        before, self._paid = self._paid, self.earned()
        return list(map(sub, self._paid, before))

    def record(self) -> dict[str, Any]:
        if self._setup is None:
            raise InvalidRequest.at("", "A game that started from a position has no record.")
        actions = [event.action for event in self.events if isinstance(event, Acted)]
        record = msgspec.to_builtins(self._setup) | {"actions": actions}
        return msgspec.json.decode(msgspec.json.encode(record), type=dict[str, Any])

    def _move_to(self, position: State) -> None:
        self.position = position
        to_act = self._rules.to_act(position)
        # The one that is asked, and None at the end.
        self.seat = to_act[0].seat if to_act else None
        self._picker = None

    def _asked(self) -> Picker:
        if self._picker is None:
            legal = play.legal_actions(self._rules, self.position, self.seat)
            self._picker = self._layout.picker(legal)
        return self._picker
