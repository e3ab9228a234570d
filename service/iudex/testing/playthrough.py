"""A seeded game of random actions, with the mistakes that stop one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import msgspec

from iudex.core.errors import IllegalAction
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream
from iudex.core.model.events import Event
from iudex.core.model.parts import View
from iudex.parsing.actions import MAX_BATCH_LENGTH
from iudex.referee import Game, State, to_json
from iudex.testing.differences import as_json, first_difference
from iudex.testing.failure import CheckFailed, Mistake, mistake_of

# A seat, or None for a spectator.
Viewer = int | None


def name_of(viewer: Viewer) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


class Moment:
    """A state after `number` actions, and the events that led to it."""

    def __init__(self, game: Game, number: int, state: State, events: list[Event]) -> None:
        self.game, self.number, self.state, self.events = game, number, state, events
        # What was played next. It stays None at the end.
        self.action: Action | None = None

    @cached_property
    def text(self) -> str:
        """The state's JSON when it was first asked for."""
        try:
            return to_json(self.state)
        except TypeError as error:
            raise Mistake("not JSON", f"The state cannot be written. {error}") from None

    @cached_property
    def legal_actions(self) -> list[Action]:
        return self.game.legal_actions(self.state)

    @cached_property
    def views(self) -> dict[Viewer, View]:
        views = self.game.views(self.state, self.events)
        return {view.seat: view for view in [*views.seats, views.spectator]}

    @property
    def finished(self) -> bool:
        return not self.game.rules.to_act(self.state)

    def after(self, action: Action) -> "Moment":
        return Moment(self.game, self.number + 1, *self.game.apply(self.state, action))


class Playthrough:
    def __init__(self, game: Game, players: int, seed: str, options: Mapping[str, Any]) -> None:
        self.game, self.rules = game, game.rules
        self.players, self.seed, self.options = players, seed, options
        self.viewers: list[Viewer] = [*range(players), None]
        self.moments: list[Moment] = []

    def start(self) -> Moment:
        _, state, events = self.game.start(self.players, self.seed, self.options)
        return Moment(self.game, 0, state, events)

    def stream(self, label: str) -> Stream:
        return Stream(self.seed, f"check/{label}")

    def play(self) -> None:
        """Fills `moments`, to the end of the game."""
        stream = self.stream("actions")
        with self.at(0):
            self.moments = [self.start()]
        for moment in self.moments:
            with self.at(moment.number):
                if later := _next_moment(moment, stream):
                    self.moments.append(later)
            if len(self.moments) > MAX_BATCH_LENGTH and not self.moments[-1].finished:
                raise self._endless()

    @cached_property
    def listed_by_class(self) -> dict[type[Action], list[Action]]:
        """All that was legal at some time. Most of it is a near miss at another."""
        found: dict[type[Action], dict[Action, None]] = {}
        for moment in self.moments:
            for action in moment.legal_actions:
                found.setdefault(type(action), {})[action] = None
        return {kind: list(actions) for kind, actions in found.items()}

    def failure(self, number: int, mistake: Mistake) -> CheckFailed:
        actions = [moment.action for moment in self.moments[:number]]
        actions += [mistake.action] if mistake.action else []
        record = {"players": self.players, "seed": self.seed, "options": self.options}
        record |= {"actions": as_json(actions)}
        return CheckFailed(self.game.id, mistake, record)

    @contextmanager
    def at(self, number: int) -> Iterator[None]:
        """Whatever is raised inside is a mistake of the game after so many actions."""
        try:
            yield
        except Exception as error:
            raise self.failure(number, mistake_of(error)) from None

    def _endless(self) -> CheckFailed:
        detail = f"Random play has not ended after {MAX_BATCH_LENGTH} actions, a record's limit."
        first: dict[str, int] = {}
        for moment in self.moments:
            if (earlier := first.setdefault(moment.text, moment.number)) != moment.number:
                detail += f" After {moment.number} the state is as it was after {earlier}."
                return self.failure(moment.number, Mistake("endless game", detail))
        return self.failure(MAX_BATCH_LENGTH, Mistake("endless game", detail))


def check_unchanged(moment: Moment, action: Action | None = None) -> None:
    if to_json(moment.state) != moment.text:
        difference = first_difference(msgspec.json.decode(moment.text), moment.state)
        assert difference
        culprit = "The last action" if action else "Listing, viewing or trying an action"
        raise Mistake(
            "old state changed",
            f"{culprit} changed the state that it was given: a value that was "
            f"{to_json(difference.one)} is now {to_json(difference.other)}. "
            "Only a move may change a state, and it must share no list with an earlier one.",
            difference.pointer,
            action,
        )


def _next_moment(moment: Moment, stream: Stream) -> Moment | None:
    # Asking for the text fixes it, before any rule has had the state.
    assert moment.text
    able = {action.seat for action in moment.legal_actions}
    for asked in moment.game.rules.to_act(moment.state):
        if asked.seat not in able:
            detail = f"Seat {asked.seat} is asked to {asked.decision}, but has no legal action."
            raise Mistake("dead end", detail, "/legal_actions")
    check_unchanged(moment)
    if moment.finished:
        return None
    moment.action = stream.choice(moment.legal_actions)
    later = apply_listed(moment, moment.action)
    check_unchanged(moment, moment.action)
    return later


def apply_listed(moment: Moment, action: Action) -> Moment:
    try:
        return moment.after(action)
    except IllegalAction as refusal:
        detail = f"The last action is among the legal ones, but is refused: {refusal.detail}"
        raise Mistake("listed action refused", detail, "/legal_actions", action) from None
    except Exception as error:
        raise mistake_of(error, action) from None
