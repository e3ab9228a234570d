"""What the numbers of an environment stand for: its features and its actions."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from msgspec import inspect
from numpy.typing import NDArray

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import IudexError
from iudex.core.model.actions import Action
from iudex.envs import encoders
from iudex.envs.observations import TableEncoders, picks_encoder
from iudex.envs.steps import Picker, StepNumbers, Steps
from iudex.envs.unordered import Path, unordered_lists

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class OutsideMask(IudexError, ValueError):
    """A number that the action mask does not allow."""

    code = "illegal_action"


class Layout:
    """The same for all who sit at a game with so many seats, neutral ones included."""

    def __init__(self, rules: AnyRules, seats: int) -> None:
        self.seats = seats
        self._steps = StepNumbers(rules.actions, seats)
        self._seat = encoders.one_hot({seat: str(seat) for seat in range(seats)})
        self._picks = picks_encoder(self._steps.partial)
        table, unordered = inspect.type_info(rules.shapes.table), unordered_lists(rules)
        shared: dict[Path, encoders.Encoder] = {}
        self._tables = [
            TableEncoders(seats, seat, unordered, shared).of(table) for seat in range(seats)
        ]
        self._features = [
            *self._tables[0].features,
            *self._seat.under("me"),
            *self._picks.under("picked"),
        ]
        self.feature_names = tuple(feature.name for feature in self._features)
        self.action_names = tuple(self._steps.names)

    def observation_space(self) -> spaces.Space[Any]:
        low = np.array([feature.low for feature in self._features], np.float32)
        high = np.array([feature.high for feature in self._features], np.float32)
        return spaces.Box(low, high, dtype=np.float32)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(len(self.action_names))

    def observation(self, table: object, seat: int, picked: Steps) -> Observation:
        parts = (
            self._tables[seat].encode(table),
            self._seat.encode(seat),
            self._picks.encode(picked),
        )
        # An array over bytes could not be written to.
        return np.frombuffer(bytearray().join(parts), np.float32)

    def mask(self, allowed: Iterable[int]) -> Mask:
        mask = bytearray(len(self.action_names))
        for number in allowed:
            mask[number] = 1
        return np.frombuffer(mask, np.int8)

    def picker(self, legal_actions: Sequence[Action]) -> Picker:
        return Picker(dict(zip(map(self._steps.of, legal_actions), legal_actions, strict=True)))

    def pick(self, picker: Picker, number: Any) -> Picker | Action:
        """What follows a learner's answer: a number of Python, NumPy or PyTorch."""
        try:
            step = index(number)
        except TypeError:
            raise OutsideMask(f"An action is a whole number, not {number!r:.80}.") from None
        if step in picker.allowed:
            return picker.after(step)
        names = self.action_names
        which = f"{step} ({names[step]})" if 0 <= step < len(names) else step
        allowed = ", ".join(f"{other} ({names[other]})" for other in sorted(picker.allowed))
        raise OutsideMask(f"Action {which} is outside the mask, which allows {allowed}.")


layout_of = cache(Layout)
