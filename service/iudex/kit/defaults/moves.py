"""An author's class of action, as a `Move`."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice, product
from typing import Any, Generic

import msgspec
from msgspec import defstruct, inspect

from iudex.core.definition.field_types import besides_null, is_nullable, is_seat, type_of
from iudex.core.definition.rules import Move
from iudex.core.model.events import EVERYONE, Log
from iudex.core.model.rulebook import Refusal
from iudex.core.model.shapes import tag_of
from iudex.kit.defaults.masking import S, WouldLeak
from iudex.kit.defaults.model import Model
from iudex.kit.defaults.state import MissingField

# A class with more actions than this has to list its candidates itself.
MAX_CANDIDATES = 2000
# Hints explain no more refused actions of one class than this.
_MAX_ATTEMPTS = 200
_NO_CANDIDATE = "That is not one of your choices now."


class ActionRules(Generic[S]):
    """Lists and judges on what the seat can see, so neither can tell it more."""

    def __init__(
        self, model: Model[S], kind: Any, refusals: Collection[type[Refusal]], hides_nothing: bool
    ) -> None:
        self._model, self._kind, self._refusals = model, kind, refusals
        self._secret = not hides_nothing and getattr(kind, "audience", None) != EVERYONE
        # The class of this action's refusals that are given as a sentence.
        self.refused: Any = defstruct(
            f"{kind.__name__}Refused",
            [("reason", str)],
            bases=(Refusal,),
            namespace={"rule": f"{tag_of(kind)}.refused", "__doc__": "{reason}"},
        )

    def move(self) -> Move[S, Any]:
        return Move(
            self._kind,
            self._legal,
            self._refusal,
            self._perform,
            attempts=self._refused,
            exact=True,
            secret=self._secret,
            reveals=self._reveals if self._model.secrets else None,
        )

    def _legal(self, state: S, seat: int) -> list[Any]:
        with self._seen_by(state, seat) as seen:
            return [a for a in self._candidates(seen, seat) if self._reason(seen, a) is None]

    def _refused(self, state: S, seat: int) -> list[Any]:
        with self._seen_by(state, seat) as seen:
            refused = (a for a in self._candidates(seen, seat) if self._reason(seen, a) is not None)
            return list(islice(refused, _MAX_ATTEMPTS))

    def _refusal(self, state: S, action: Any) -> Refusal | None:
        with self._seen_by(state, action.seat) as seen:
            is_candidate = action in self._candidates(seen, action.seat)
            reason = self._reason(seen, action) if is_candidate else _NO_CANDIDATE
        return self.refused(reason) if isinstance(reason, str) else reason

    def _perform(self, state: S, action: Any, log: Log) -> None:
        before = self._model.points(state)
        with self._model.logging_to(log):
            action.perform(state)
        self._model.settle(state, before, log)

    def _reveals(self, state: S, action: Any) -> bool:
        """Whether a spectator could not work out what follows. It is tried on what one knows."""
        if self._secret:
            # Everybody is told this flag, so it must not depend on a secret action.
            return True
        trial = self._model.seen_by(self._model.copy(state), None)
        masks = dict(self._values(trial))
        try:
            with self._model.logging_to([]):
                action.perform(trial)
            # A mask that has been moved to another field has no JSON.
            msgspec.json.encode([v for name, v in self._values(trial) if v is not masks.get(name)])
            if not list(trial.to_act()):
                for seat in trial.seats:
                    trial.points_of(seat)
        except Exception:
            # A mask has stopped it. Any other cause will show when the action is performed.
            return True
        return False

    def _values(self, trial: S) -> Iterator[tuple[str, Any]]:
        for field in self._model.fields:
            with suppress(MissingField):
                yield field.name, getattr(trial, field.name)

    def _candidates(self, seen: S, seat: int) -> Collection[Any]:
        if not hasattr(self._kind, "candidates"):
            return _every_action(self._kind, seat, seen.players)
        try:
            return dict.fromkeys(each.normalized() for each in self._kind.candidates(seen, seat))
        except TypeError as error:
            if "Missing required argument" not in str(error):
                raise
            # msgspec names the last field, though it is mostly the seat that was left out.
            detail = f"{self._kind.__name__}.candidates leaves a field out; write cls(seat, ...)."
            raise self._model.error(detail) from error

    def _reason(self, seen: S, action: Any) -> Refusal | str | None:
        reason = action.refusal(seen) if hasattr(action, "refusal") else None
        if reason is None or isinstance(reason, str) or type(reason) in self._refusals:
            return reason
        raise self._model.error(
            f"{self._kind.__name__}.refusal gives a {type(reason).__name__}; give None, a "
            "sentence, or a Refusal that is listed in define's refusals."
        )

    @contextmanager
    def _seen_by(self, state: S, seat: int) -> Iterator[S]:
        try:
            yield self._model.seen_by(state, seat)
        except MissingField as missing:
            raise WouldLeak.of(
                self._model.game,
                f"{self._kind.__name__}.refusal or candidates reads what the seat cannot see of "
                f"the field {missing}, which would leak. Keep what it needs in a Public field, or "
                "decide this in perform.",
            ) from missing


def values_of(kind: inspect.Type, players: int) -> Sequence[Any] | None:
    """All the values of a field, unless it is text, a list or a record."""
    match besides_null(kind):
        case _ if is_seat(kind):
            values: Sequence[Any] = range(players)
        case [inspect.BoolType()]:
            values = (False, True)
        case [inspect.LiteralType() as literal]:
            values = literal.values
        case [inspect.IntType(ge=int(least), le=int(most))] if most - least < MAX_CANDIDATES:
            values = range(least, most + 1)
        case _:
            return None
    return [None, *values] if is_nullable(kind) else values


@cache
def _every_action(kind: Any, seat: int, players: int) -> Collection[Any]:
    record = type_of(kind)
    names = [field.name for field in record.fields[1:]]
    choices = [values_of(field.type, players) or () for field in record.fields[1:]]
    actions = (kind(seat, **dict(zip(names, values, strict=True))) for values in product(*choices))
    return dict.fromkeys(action.normalized() for action in actions)
