"""An author's state class, as the functions that `Rules` asks for."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

import msgspec
from msgspec import NODEFAULT

from iudex.core import english
from iudex.core.errors import GameError
from iudex.core.model.actions import PendingDecision
from iudex.core.model.chance import Stream
from iudex.core.model.events import Event, Log, Scored
from iudex.core.model.parts import Score
from iudex.core.model.shapes import Record
from iudex.kit.defaults.chance import Chance
from iudex.kit.defaults.fields import StateField, Visibility
from iudex.kit.defaults.masking import S, WouldLeak, masked
from iudex.kit.defaults.state import MissingField, listener

CATEGORY = "points"

Checked = TypeVar("Checked", bound=msgspec.Struct)


class Model(Generic[S]):
    def __init__(
        self,
        game: str,
        version: int,
        state_class: type[S],
        fields: Sequence[StateField],
        decisions: Collection[str],
        events: Collection[type[Event]],
    ) -> None:
        self.game, self.version, self.state_class = game, version, state_class
        self.name, self.fields = state_class.__name__, fields
        self.secrets = [field for field in fields if field.visibility is not Visibility.PUBLIC]
        self._decisions, self._events = list(decisions), events

    def blank(self, players: int, stream: Stream) -> S:
        """A state with its header, its chance and the defaults. Its other fields are not set."""
        values = {
            field.name: Chance.drawn_from(stream) if field.is_chance else field.default()
            for field in self.fields
        }
        state = self.state_class(game=self.game, format=self.version, players=players, **values)
        for name, value in values.items():
            if value is NODEFAULT:
                delattr(state, name)
        return state

    def set_up(self, players: int, seed: str, options: Record, deal: Record, log: Log) -> S:
        state = self.blank(players, Stream(seed, f"{self.game}/chance"))
        if "options" in state.__struct_fields__:
            setattr(state, "options", options)  # noqa: B010 (only some states have the field)
        with self.filling("set_up", state), self.logging_to(log):
            state.set_up(*[deal] if deal.__struct_fields__ else [])
        self.settle(state, [0] * players, log)
        return state

    def settle(self, state: S, points_before: Sequence[int], log: Log) -> None:
        """After a change: holds the state to its types, and tells what has been scored."""
        state.normalize()
        # The copy's lists are all apart, as they are in a state that has come back as JSON.
        clean = self.copy(state)
        for field in self.fields:
            setattr(state, field.name, getattr(clean, field.name))
        for seat, points in enumerate(self.points(state)):
            if points != points_before[seat]:
                log.append(Scored(seat, CATEGORY, points - points_before[seat]))

    def copy(self, document: Checked) -> Checked:
        """A deep copy of a state or an event, which must fit its declared types."""
        try:
            return msgspec.json.decode(msgspec.json.encode(document), type=type(document))
        except msgspec.ValidationError as error:
            # Its message may quote a secret.
            place = re.search(r"at `\$(\.\w+)[^`]*`$", str(error))
            name = type(document).__name__ + (place[1] if place else "")
            raise self.error(f"{name} has a value outside its declared type or bounds.") from error

    def seen_by(self, state: S, viewer: int | None) -> S:
        return masked(state, self.secrets, viewer) if self.secrets else state

    def to_act(self, state: S) -> list[PendingDecision]:
        public = self.seen_by(state, None)
        try:
            seats = public.to_act()
            if not isinstance(seats, Iterable):
                raise self.error(f"{self.name}.to_act must give a list of seats, or [] at the end.")
            return [self._pending(public, seat) for seat in sorted(set(seats))]
        except MissingField as missing:
            raise WouldLeak.of(
                self.game,
                f"Everybody sees who is asked what, but {self.name}.to_act or decision_of reads "
                f"the hidden field {missing}. Keep what it needs in a Public field.",
            ) from missing

    def points(self, state: S) -> list[int]:
        known = self.seen_by(state, None) if self.secrets and self.to_act(state) else state
        return [self._points_of(known, seat) for seat in state.seats]

    def scores(self, state: S) -> list[Score]:
        points, over = self.points(state), not self.to_act(state)
        return [
            Score(seat, own, {CATEGORY: own}, 1 + sum(p > own for p in points) if over else None)
            for seat, own in enumerate(points)
        ]

    @contextmanager
    def filling(self, method: str, state: S) -> Iterator[None]:
        """Around a method that has to set all the fields that a blank state lacks."""
        try:
            yield
            for field in self.fields:
                getattr(state, field.name)
        except MissingField as missing:
            detail = f"{self.name}.{method} must set the field {missing}, before it is read."
            raise self.error(detail) from missing

    @contextmanager
    def logging_to(self, log: Log) -> Iterator[None]:
        token = listener.set(lambda event: log.append(self._checked(event)))
        try:
            yield
        finally:
            listener.reset(token)

    def error(self, detail: str) -> GameError:
        return GameError.of(self.game, detail)

    def _pending(self, public: S, seat: int) -> PendingDecision:
        if seat not in public.seats:
            raise self.error(f"{self.name}.to_act gives {seat!r}, which is no player's seat.")
        decision = public.decision_of(seat) if len(self._decisions) > 1 else self._decisions[0]
        if decision not in self._decisions:
            known = english.listed(self._decisions, "or")
            raise self.error(f"{self.name}.decision_of gives {decision!r}, and not {known}.")
        return PendingDecision(int(seat), decision)

    def _points_of(self, known: S, seat: int) -> int:
        try:
            points = known.points_of(seat)
        except MissingField:
            # Scores are public, so points that rest on a secret count only at the end.
            return 0
        if not isinstance(points, int):
            raise self.error(f"{self.name}.points_of must give a whole number.")
        return int(points)

    def _checked(self, event: Event) -> Event:
        if type(event) not in self._events:
            raise self.error(f"It announces {type(event).__name__}; list that in define's events.")
        return self.copy(event)
