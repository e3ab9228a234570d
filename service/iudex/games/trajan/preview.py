"""What is certain about a sowing before it is made."""

from iudex.core.events import Log
from iudex.core.parts import Preview
from iudex.games.trajan.components import Tray
from iudex.games.trajan.events import MarkerDropped, TrajanTileCompleted
from iudex.games.trajan.moves.sowing import outlook
from iudex.games.trajan.state import State


class SowingPreview(Preview):
    """What is certain about a legal action: the seat's points from it before anything hidden
    comes to light, and whether something does. For `sow` and `drop`, `target` is where the sowing
    ends, and `can_complete` whether some order of the drops left completes the tile there."""

    target: Tray | None
    can_complete: bool


def preview(after: State, certain: Log, plain: Preview) -> SowingPreview:
    target: Tray | None
    if after.lifted and (next_tray := after.pending[0].tray):
        target, can_complete = outlook(after, next_tray)
    else:
        drops = [event.tray for event in certain if isinstance(event, MarkerDropped)]
        target = drops[-1] if drops else None
        can_complete = any(isinstance(event, TrajanTileCompleted) for event in certain)
    return SowingPreview(plain.action, plain.points, plain.reveals, target, can_complete)
