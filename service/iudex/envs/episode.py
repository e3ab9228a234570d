"""One game, played in numbered steps. The three libraries' environments are thin covers for it."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from numbers import Integral
from operator import sub
from typing import Any, Self

import msgspec

from iudex.core.engine import play
from iudex.core.errors import InvalidRequest, pointing_into
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream
from iudex.core.model.events import Acted, Event
from iudex.core.model.parts import Setup
from iudex.core.model.shapes import Record
from iudex.core.viewing import views
from iudex.envs.layout import Layout, Mask, Observation, layout_of
from iudex.envs.steps import Picker, Steps
from iudex.parsing import forms, setups
from iudex.parsing.diagnostics import checked
from iudex.referee import Game, Json, State, get_game

REWARDS = ("result", "points")
LOSS = -1.0


@dataclass(frozen=True)
class EnvSettings:
    """What all episodes of an environment share."""

    game: Game
    players: int
    # With the neutral ones.
    seats: int
    options: Record | None
    reward: str

    @classmethod
    def read(cls, game_id: str, players: int | None, options: Json | None, reward: str) -> Self:
        game = get_game(game_id)
        setup, state, _ = game.start(
            usual_players(game) if players is None else players, 0, options
        )
        given = None if options is None else setups.read_options(game.rules, options)
        reward = checked("/reward", forms.word, reward, REWARDS, typed=False)
        return cls(game, setup.players, len(game.scores(state)), given, reward)

    @property
    def layout(self) -> Layout:
        return layout_of(self.game.rules, self.seats)

    def read_position(self, position: State | Json | str | bytes) -> State:
        """A state to start from, as an object or as JSON."""
        with pointing_into("/position"):
            if isinstance(position, Mapping | str | bytes):
                position = self.game.load(position)
            if self.game.status(position).finished:
                raise InvalidRequest.at("", "This game is over, so no episode can start from it.")
            players, seats = self.game.rules.players(position), len(self.game.scores(position))
            if (players, seats) != (self.players, self.seats):
                raise InvalidRequest.at(
                    "",
                    f"The environment is for {self.players} players in {self.seats} seats, "
                    f"but this state has {players} in {seats}.",
                )
        return self.game.rules.copy(position)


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


def usual_players(game: Game) -> int:
    counts = game.rules.player_counts
    return 2 if 2 in counts else counts[0]


def read_seed(seed: object) -> str:
    """As the library reads one, but of any size: NumPy's generators draw seeds of 64 bits."""
    if isinstance(seed, Integral) and int(seed) > forms.MAX_WHOLE:
        return str(seed)
    return checked("/seed", forms.seed, seed)


def seed_after(seed: str) -> str:
    """The seed of the next deal, so that one seed fixes a whole run of them."""
    return f"{Stream(seed, 'next deal').below(2**128):032x}"
