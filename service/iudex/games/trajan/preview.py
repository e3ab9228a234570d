"""What is certain about an action before it is made."""

from itertools import dropwhile
from typing import Annotated

from msgspec import Meta

from iudex.games.trajan import events
from iudex.games.trajan.components import Tray
from iudex.games.trajan.moves.military import deployment_points
from iudex.games.trajan.moves.sowing import outlook
from iudex.games.trajan.state import State
from iudex.kit.rules import Log, Preview, Scored

_DESTINATION = "For `fill_tray` and `take_trajan_tile`: the tray that gets the markers or the tile."
_REPEATS = "For `use_extra`: how many times the action is asked again."
_LEGIONNAIRE_POINTS = (
    "For `move_leader` and `deploy_legionnaire`: what a legionnaire of the seat scores in that "
    "province, with the rivals that are there now. Null if the seat has one there already."
)
_QUARTER_END_POINTS = (
    "The part of `points` that comes from the quarter's end, if the action brings that about: from "
    "the demands or, for `take_bonus_tile`, from the final scoring. The rest is the action's own."
)


class SowingPreview(Preview):
    """What is certain about a legal action: the seat's points from it before anything hidden
    comes to light, and whether something does. For `sow` and `drop`, `target` is where the sowing
    ends, and `can_complete` whether some order of the drops left completes the tile there."""

    target: Tray | None
    can_complete: bool
    destination: Annotated[Tray | None, Meta(description=_DESTINATION)]
    repeats: Annotated[int | None, Meta(description=_REPEATS)]
    legionnaire_points: Annotated[int | None, Meta(description=_LEGIONNAIRE_POINTS)]
    quarter_end_points: Annotated[int, Meta(description=_QUARTER_END_POINTS)]


def preview(after: State, certain: Log, plain: Preview) -> SowingPreview:
    later = _quarter_end_points(certain, plain.action.seat)
    seen = SowingPreview(
        plain.action, plain.points, plain.reveals, None, False, None, None, None, later
    )
    for event in certain:
        match event:
            case events.MarkerDropped(tray=tray):
                seen.target = tray
            case events.TrajanTileCompleted():
                seen.can_complete = True
            case events.TrayFilled(tray=tray) | events.TrajanTileTaken(tray=tray):
                seen.destination = tray
            case events.ExtraActionGranted(times=times):
                seen.repeats = times
            case events.LegionnaireDeployed(province=province, rivals=rivals):
                seen.legionnaire_points = deployment_points(province, rivals)
            case events.LeaderMoved(seat=seat, province=province):
                if seat not in (present := after.provinces[province].legionnaires):
                    seen.legionnaire_points = deployment_points(province, len(present))
    if after.lifted and (next_tray := after.pending[0].tray):
        seen.target, seen.can_complete = outlook(after, next_tray)
    return seen


def _quarter_end_points(certain: Log, seat: int) -> int:
    ending = (events.RoundEnded, events.DiscsReturned)
    later = dropwhile(lambda event: not isinstance(event, ending), certain)
    return sum(event.points for event in later if isinstance(event, Scored) and event.seat == seat)
