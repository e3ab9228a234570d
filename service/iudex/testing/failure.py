"""What a check raises, and what its caller is told."""

import re
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from msgspec import ValidationError

from iudex.core.errors import GameError
from iudex.core.model.actions import Action
from iudex.kit.defaults.masking import WouldLeak
from iudex.referee import to_json

Kind = Literal[
    "leak",
    "dead end",
    "endless game",
    "listed action refused",
    "unlisted action accepted",
    "action listed twice",
    "not JSON",
    "value out of bounds",
    "broken invariant",
    "old state changed",
    "not reproducible",
    "wrong scores",
    "wrong hints",
    "broken sampler",
    "exception",
]

# Of a longer game, the message has only the last ones.
MAX_ACTIONS_SHOWN = 30
MAX_FRAMES_SHOWN = 4
_IUDEX = Path(__file__).parents[1]


@dataclass
class Mistake(Exception):
    """What one check found at one moment. The runner knows how the game got there."""

    kind: Kind
    detail: str
    field: str | None = None
    # The action that shows it, if that is not the state alone.
    action: Action | None = None
    # A state that the viewer should not be able to tell from the real one.
    twin: Any = None


class CheckFailed(AssertionError):
    """A mistake in a game, and how to see it again.

    `record` is a body for `replay`. `field` is a JSON Pointer into a view or a state, or None.
    `twin`, for some leaks, is a second state in which the viewer has the same table.
    """

    def __init__(self, game: str, mistake: Mistake, record: dict[str, Any]) -> None:
        self.game, self.record = game, record
        self.kind, self.detail = mistake.kind, mistake.detail
        self.field, self.twin = mistake.field, mistake.twin
        super().__init__(self._message())

    def _message(self) -> str:
        actions = [f"{n:>4}  {to_json(a)}" for n, a in enumerate(self.record["actions"], 1)]
        if len(actions) > MAX_ACTIONS_SHOWN:
            actions = ["   …", *actions[-MAX_ACTIONS_SHOWN:]]
        lines = [f"{self.game}: {self.kind}", self.detail, ""]
        lines += [f"Field:   {self.field}"] if self.field else []
        lines += [
            f"Players: {self.record['players']}",
            f"Seed:    {self.record['seed']}",
            f"Options: {to_json(self.record['options'])}",
            "Actions:" if actions else "Actions: none",
            *actions,
        ]
        lines += [f"Twin:    {to_json(self.twin)}"] if self.twin else []
        return "\n".join(lines)


def mistake_of(error: Exception, action: Action | None = None) -> Mistake:
    """For what the game's code raised, with the last lines of its traceback."""
    if isinstance(error, Mistake):
        return error
    if isinstance(error, GameError) and error.__cause__ is None:
        return Mistake("exception", str(error), action=action)  # The kit's own words say it all.
    original = error.__cause__ or error
    frames = traceback.extract_tb(original.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(_IUDEX)]
    summary = "" if original is error else f"{error}\n"
    place = "".join(traceback.format_list((theirs or frames)[-MAX_FRAMES_SHOWN:]))
    detail = f"{summary}{place}{type(original).__name__}: {original}"
    if isinstance(error, WouldLeak):
        return Mistake("leak", f"{summary}{place}".rstrip(), f"/{original}", action)
    if isinstance(original, ValidationError) and (path := re.search(r"`\$(.*)`$", str(original))):
        pointer = re.sub(r"[.[]", "/", path[1]).replace("]", "")
        advice = "Widen its type, unless the game should have ended before it got there."
        return Mistake("value out of bounds", f"{summary}{original}. {advice}", pointer, action)
    return Mistake("exception", detail, action=action)
