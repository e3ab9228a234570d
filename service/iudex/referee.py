"""The one facade over a game's rules. The library, HTTP and matches all go through it.

Each method takes JSON, which it reads and checks, or the objects that other methods gave.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Integral
from typing import Any

import msgspec

from iudex.bots import autoplay as bots
from iudex.bots import expanding, playouts
from iudex.bots.custom import Bot, CustomBot
from iudex.bots.levels import default_level, levels_of, read_level
from iudex.bots.playouts import Prospect
from iudex.bots.sampling import MAX_SAMPLES, Sampler
from iudex.core.definition.rules import AnyRules
from iudex.core.engine import composing, play
from iudex.core.errors import IllegalAction, InvalidRequest, pointing_into
from iudex.core.model.actions import Action
from iudex.core.model.chance import fresh_seed
from iudex.core.model.events import Event
from iudex.core.model.parts import Hints, Score, Setup, Status, View
from iudex.core.translator import Translator
from iudex.core.viewing import hints, narration, views
from iudex.core.viewing.about import GameDetails, RuleList, game_details, rule_list
from iudex.core.viewing.views import Views
from iudex.games import GAMES, rules_of
from iudex.parsing import forms, json_text, packing, questions, setups, states, tolerant, words
from iudex.parsing.actions import read_action, read_actions
from iudex.parsing.arguments import as_list, gathered, is_action, is_event, is_refusal, read_events
from iudex.parsing.diagnostics import checked
from iudex.parsing.lookahead import read_known, read_lines
from iudex.text.languages import ENGLISH

# Each game has its own. Its attributes are the fields of its JSON.
State = Any
Json = Mapping[str, Any]
AnyView = View | Json | str | bytes
Seed = str | int | None
# By seat. None keeps "seat 2".
Names = Sequence[str | None]


class Game:
    """One game's referee. No method changes a state that it is given."""

    def __init__(self, rules: AnyRules) -> None:
        # For the layers above. It is no part of the public surface.
        self.rules = rules

    def __repr__(self) -> str:
        return f"iudex.get_game({self.id!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return get_game, (self.id,)

    @property
    def id(self) -> str:
        return self.rules.id

    def about(self, language: str = ENGLISH) -> GameDetails:
        """The player counts, options, decisions and components, and what they are called."""
        # Who can play a seat. These ids have labels too, though no game knows them.
        players = {"level": levels_of(self.rules), "player": ["person", "open"]}
        return game_details(self.rules, self._translator(language), players)

    def rulebook(self, language: str = ENGLISH) -> RuleList:
        """Every rule that an error can name."""
        return rule_list(self.rules, self._translator(language))

    def new(
        self, players: int, seed: Seed = None, options: Json | None = None, deal: Json | None = None
    ) -> State:
        return self.start(players, seed, options, deal)[1]

    def start(
        self, players: int, seed: Seed = None, options: Json | None = None, deal: Json | None = None
    ) -> tuple[Setup, State, list[Event]]:
        """Like `new`, but also gives the set-up, with the seed that was drawn, and the events."""
        given = {"players": players, "seed": seed, "options": options, "deal": deal}
        setup = setups.read_setup(self.rules, given)
        return play.start(self.rules, seed=setup.pop("seed", None) or fresh_seed(), **setup)

    def replay(self, record: Json | str | bytes) -> tuple[State, list[Event]]:
        """The state at the end of a record, and all the events from its start."""
        setup = setups.read_record(self.rules, json_text.parsed(record))
        actions = setup.pop("actions", ())
        _, state, first = self.start(**setup)
        state, later = self.apply_all(state, actions)
        return state, first + later

    def compose(
        self, players: int, given: Json, seed: Seed = None, options: Json | None = None
    ) -> State:
        """A valid state with all that is `given`, and the rest filled in to fit."""
        setup = setups.read_setup(self.rules, {"players": players, "options": options})
        with pointing_into("/given"):
            described = questions.read_given(self.rules, given)
        return composing.compose(self.rules, described, seed=_seed(seed), **setup)

    def calculate(self, name: str, question: Json | str | bytes) -> Any:
        """The answer of one of the game's calculators, to a question that needs no state."""
        calculator = questions.read_calculator(self.rules, name)
        asked = tolerant.read(json_text.parsed(question), calculator.question, typed=True)
        return calculator.calculate(asked)

    def load(self, state: Json | str | bytes) -> State:
        """A state from its JSON, as text or parsed, once it has passed every check."""
        if isinstance(state, str | bytes):
            return states.read_state(self.rules, json_text.encoded(state))
        return states.read_state(self.rules, state)

    def pack(self, state: State) -> str:
        """A state as one short string. It holds every secret, as the state does."""
        return packing.pack(self.id, msgspec.json.encode(self._own(state)))

    def unpack(self, packed: str) -> State:
        return states.read_packed(self.rules, packed)

    def status(self, state: State) -> Status:
        return play.status(self.rules, self._own(state))

    def legal_actions(self, state: State, seat: int | None = None) -> list[Action]:
        if seat is not None:
            # A neutral seat is at the table too, though it is never to act.
            seat = checked("/seat", forms.seat, seat, len(self.scores(state)))
        return play.legal_actions(self.rules, self._own(state), seat)

    def apply(self, state: State, action: Action | Json) -> tuple[State, list[Event]]:
        """The next state and the events, or `IllegalAction`."""
        if not isinstance(action, Action) or type(action) not in self.rules.action_classes:
            action = read_action(self.rules, action)
        state = self.rules.copy(self._own(state))
        return state, play.step(self.rules, state, action)

    def apply_all(
        self, state: State, actions: Iterable[Action | Json]
    ) -> tuple[State, list[Event]]:
        """Applies actions in order, all or none."""
        batch = read_actions(self.rules, gathered(actions))
        return play.apply(self.rules, self._own(state), batch)

    def scores(self, state: State) -> list[Score]:
        return self.rules.scores(self._own(state))

    def projected_scores(self, state: State) -> list[Score]:
        return self.rules.projected_scores(self._own(state))

    def view(self, state: State, seat: int | None = None, events: Iterable[Event] = ()) -> View:
        """What a seat, or a spectator, may know of a state and of the events that led to it."""
        viewer = None if seat is None else self._player("/seat", state, seat)
        return views.view(self.rules, self._own(state), viewer, read_events(self.rules, events))

    def views(self, state: State, events: Iterable[Event] = ()) -> Views:
        """The views of all players, and the spectator's."""
        return views.views(self.rules, self._own(state), read_events(self.rules, events))

    def hints(self, state: State, seat: int, language: str = ENGLISH, names: Names = ()) -> Hints:
        seat = self._player("/seat", state, seat)
        return hints.hints(self.rules, state, seat, self._translator(language, names))

    def expand(self, state: State, lines: Iterable[Json] = ()) -> Iterator[expanding.Expansion]:
        """Where each line of `actions` leads, in order. By default each legal action is a line."""
        given = checked("/lines", read_lines, self.rules, gathered(lines))
        return expanding.expand(self.rules, self._own(state), [line.actions for line in given])

    def sample(self, view: AnyView, seed: Seed = None, known: Iterable[Json] = ()) -> State:
        """A valid state behind a view, with all that its seat cannot see dealt at random."""
        return self._sampler("", view, seed, known).sample(0)

    def samples(
        self, view: AnyView, count: int, seed: Seed = None, known: Iterable[Json] = ()
    ) -> list[State]:
        """Several of them. The first is that of `sample`."""
        count = checked("/count", forms.whole_number, count, 1, MAX_SAMPLES)
        return list(map(self._sampler("/view", view, seed, known).sample, range(count)))

    def playouts(
        self,
        view: AnyView,
        actions: Iterable[Action | Json] = (),
        count: int = playouts.DEFAULT_COUNT,
        level: str = playouts.DEFAULT_LEVEL,
        seed: Seed = None,
        known: Iterable[Json] = (),
    ) -> list[Prospect]:
        """How each of a seat's actions fares when samples are played out, for a bounded while."""
        return playouts.playouts(
            actions=checked("/actions", read_actions, self.rules, gathered(actions) or ()),
            count=checked("/count", forms.whole_number, count, 1, forms.MAX_WHOLE),
            level=checked("/level", read_level, self.rules, level),
            sampler=self._sampler("/view", view, seed, known),
        )

    def autoplay(
        self,
        state: State,
        seats: Iterable[int],
        level: str | Bot | None = None,
        seed: Seed = None,
        limit: int = bots.MAX_ACTIONS,
    ) -> tuple[State, list[Action], list[Event]]:
        """Lets a bot play `seats` for a bounded while: the state, its actions and their events."""
        seats = as_list("/seats", seats)
        return bots.autoplay(
            self.rules,
            self._own(state),
            {self._player(f"/seats/{index}", state, seat) for index, seat in enumerate(seats)},
            self._bot(level),
            _seed(seed),
            checked("/limit", forms.whole_number, limit, 1, forms.MAX_WHOLE),
        )

    def describe(
        self,
        item: Action | Event | IllegalAction | View,
        language: str = ENGLISH,
        names: Names = (),
    ) -> str:
        """An action, event or refusal as a sentence, or a view as text for a terminal."""
        translator = self._translator(language, names)
        if isinstance(item, View) and isinstance(item.table, self.rules.shapes.table):
            return narration.describe_view(translator, item)
        if is_action(item, self.rules):
            return translator.action(item)
        if is_event(item, self.rules):
            return translator.event(item)
        if is_refusal(item, self.rules):
            return translator.refusal(item.rule, item.params)
        raise InvalidRequest.at("", f"Expected an action, an event or a view of {self.id}.")

    def _bot(self, level: str | Bot | None) -> str | CustomBot:
        if level is None:
            return default_level(self.rules)
        if callable(level):
            return CustomBot(getattr(level, "__name__", type(level).__name__), level)
        return checked("/level", read_level, self.rules, level)

    def _sampler(self, pointer: str, view: AnyView, seed: Seed, known: object) -> Sampler[Any, Any]:
        entries, seed = checked("/known", read_known, self.rules, gathered(known)), _seed(seed)
        if isinstance(view, View):
            view = {"seat": view.seat, "table": view.table}
        with pointing_into(pointer):
            table, seat = states.read_view(self.rules, json_text.parsed(view))
            sampler = Sampler(self.rules, table, seat, seed)
        with pointing_into("/known"):
            sampler.know(entries)
        return sampler

    def _translator(self, language: object, names: object = ()) -> Translator:
        tag = checked("/language", words.language, language)
        by_seat = checked("/names", words.names, gathered(names), self.rules.max_seats)
        return Translator(self.rules, tag, by_seat)

    def _own(self, state: State) -> State:
        if type(state) is not self.rules.shapes.state:
            raise InvalidRequest.at(
                "",
                f"This {type(state).__name__} is not a state of {self.id}; "
                "new makes one, and load reads one from JSON.",
            )
        return state

    def _player(self, pointer: str, state: State, seat: object) -> int:
        return checked(pointer, forms.seat, seat, self.rules.players(self._own(state)))


def get_game(game_id: str) -> Game:
    return Game(rules_of(checked("", forms.text, game_id)))


def game_ids() -> list[str]:
    return list(GAMES)


def to_json(value: object) -> str:
    """A state, action, event, view or score, or any list or dict of them, as the API writes it."""
    return msgspec.json.encode(value, enc_hook=_as_builtin).decode()


def _as_builtin(value: object) -> object:
    return int(value) if isinstance(value, Integral) else _as_problem(value)


def _as_problem(value: object) -> dict[str, Any]:
    """The `problem` of a refused line, without the fields that only HTTP has."""
    if not isinstance(value, IllegalAction):
        raise TypeError(f"A {type(value).__name__} has no JSON.")
    fields = ("detail", "code", "rule", "action_index", "params")
    return {name: getattr(value, name) for name in fields}


def _seed(seed: object) -> str:
    return fresh_seed() if seed is None else checked("/seed", forms.seed, seed)
