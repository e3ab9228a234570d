"""The rules in process. This and `iudex`'s own names are the whole public Python surface."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeGuard

import msgspec

from iudex.bots import autoplay as bots
from iudex.bots.levels import LEVELS
from iudex.core import hints, narration, play, views
from iudex.core.actions import Action
from iudex.core.chance import fresh_seed
from iudex.core.errors import InvalidRequest, pointing_into
from iudex.core.events import COMMON_EVENTS, Event
from iudex.core.parts import Hints, Score, Status, View
from iudex.core.rules import AnyRules
from iudex.games import GAMES, rules_of
from iudex.reading import forms, json_text, states
from iudex.reading.mending import Shape, checked, read

# Each game has its own. Its attributes are the fields of its JSON.
State = Any
Json = Mapping[str, Any]


class Game:
    """One game's referee. No method changes a state that it is given."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules

    def __repr__(self) -> str:
        return f"iudex.get_game({self.id!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return get_game, (self.id,)

    @property
    def id(self) -> str:
        return self._rules.id

    def new(
        self,
        players: int,
        seed: str | int | None = None,
        options: Json | None = None,
        deal: Json | None = None,
    ) -> State:
        counts, shapes = self._rules.player_counts, self._rules.shapes
        _, state, _ = play.start(
            self._rules,
            checked("/players", forms.whole_number, players, counts[0], counts[-1]),
            _seed(seed),
            _read_argument("/options", options, shapes.options),
            _read_argument("/deal", deal, shapes.deal),
        )
        return state

    def load(self, state: Json | str | bytes) -> State:
        """A state from its JSON, as text or parsed, once it has passed every check."""
        document = _utf8(state) if isinstance(state, str | bytes) else state
        return states.read_state(self._rules, document)

    def status(self, state: State) -> Status:
        return play.status(self._rules, self._own(state))

    def legal_actions(self, state: State, seat: int | None = None) -> list[Action]:
        if seat is not None:
            seat = checked("/seat", forms.seat, seat, len(self.scores(state)))
        return play.legal_actions(self._rules, self._own(state), seat)

    def apply(self, state: State, action: Action | Json) -> tuple[State, list[Event]]:
        """The next state and the events, or `IllegalAction`."""
        if not isinstance(action, Action):
            action = states.read_action(self._rules, action)
        state = self._rules.copy(self._own(state))
        return state, play.step(self._rules, state, action)

    def scores(self, state: State) -> list[Score]:
        return self._rules.scores(self._own(state))

    def projected_scores(self, state: State) -> list[Score]:
        return self._rules.projected_scores(self._own(state))

    def view(self, state: State, seat: int | None = None, events: Iterable[Event] = ()) -> View:
        """What a seat, or a spectator, may know of a state and of the events that led to it."""
        viewer = None if seat is None else self._player("/seat", state, seat)
        log = _as_list("/events", events)
        if not all(map(self._is_event, log)):
            raise InvalidRequest.at("/events", "Expected events as this game's apply gives them.")
        return views.view(self._rules, self._own(state), viewer, log)

    def hints(self, state: State, seat: int) -> Hints:
        seat = self._player("/seat", state, seat)
        return hints.hints(self._rules, self._rules.table(state, seat), seat)

    def sample(self, view: View | Json | str | bytes, seed: str | int | None = None) -> State:
        """A valid state behind a view, with all that its seat cannot see dealt at random."""
        if isinstance(view, View):
            view = {"seat": view.seat, "table": view.table}
        parsed = json_text.parse(_utf8(view)) if isinstance(view, str | bytes) else view
        table, seat = states.read_view(self._rules, parsed)
        return views.sample(self._rules, table, seat, _seed(seed))

    def autoplay(
        self,
        state: State,
        seats: Iterable[int],
        level: str = bots.DEFAULT_LEVEL,
        seed: str | int | None = None,
        limit: int = bots.MOST_ACTIONS,
    ) -> tuple[State, list[Action], list[Event]]:
        """Lets a bot play `seats` for a bounded while: the state, its actions and their events."""
        seats = _as_list("/seats", seats)
        return bots.autoplay(
            self._rules,
            self._own(state),
            {self._player(f"/seats/{index}", state, seat) for index, seat in enumerate(seats)},
            checked("/level", forms.word, level, LEVELS, typed=False),
            _seed(seed),
            checked("/limit", forms.whole_number, limit, 1, forms.LARGEST_WHOLE),
        )

    def describe(self, item: Action | Event | View) -> str:
        """An action or event as an English sentence, or a view as text for a terminal."""
        if isinstance(item, View) and isinstance(item.table, self._rules.shapes.table):
            return narration.describe_view(self._rules, item)
        if self._is_event(item):
            return narration.describe_event(self._rules, item)
        if type(item) in self._rules.actions.values():
            return self._rules.describe_action(item)
        raise InvalidRequest.at("", f"Expected an action, an event or a view of {self.id}.")

    def _is_event(self, item: object) -> TypeGuard[Event]:
        return isinstance(item, (*COMMON_EVENTS, *self._rules.shapes.events))

    def _own(self, state: State) -> State:
        if type(state) is not self._rules.shapes.state:
            raise InvalidRequest.at(
                "",
                f"This {type(state).__name__} is not a state of {self.id}; "
                "new makes one, and load reads one from JSON.",
            )
        return state

    def _player(self, pointer: str, state: State, seat: object) -> int:
        return checked(pointer, forms.seat, seat, self._rules.players(self._own(state)))


def get_game(game_id: str) -> Game:
    return Game(rules_of(checked("", forms.text, game_id)))


def game_ids() -> list[str]:
    return list(GAMES)


def to_json(value: object) -> str:
    """A state, action, event, view or score, or any list or dict of them, as the API writes it."""
    return msgspec.json.encode(value).decode()


def _seed(seed: object) -> str:
    return fresh_seed() if seed is None else checked("/seed", forms.seed, seed)


def _as_list(pointer: str, items: object) -> list[Any]:
    return list(
        items if isinstance(items, Iterable) else checked(pointer, forms.items, items, 0, None)
    )


def _utf8(text: str | bytes) -> bytes:
    return json_text.as_utf8(text.encode(errors="surrogatepass") if isinstance(text, str) else text)


def _read_argument(pointer: str, document: Json | None, shape: type[Shape]) -> Shape | None:
    with pointing_into(pointer):
        return None if document is None else read(document, shape, typed=True)
