"""The senate action."""

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import AdvanceSenate
from iudex.games.trajan.components import SENATE_TRACK
from iudex.games.trajan.state import Disc, State
from iudex.kit import Refusal
from iudex.kit.rules import Log, Move


def space_of(state: State, seat: int) -> int:
    return next(disc.space for disc in state.senate if disc.seat == seat)


def _refuse_advancing(state: State, action: AdvanceSenate) -> Refusal | None:
    if space_of(state, action.seat) == len(SENATE_TRACK) - 1:
        return refusals.LastSpace()
    return None


def _advance(state: State, action: AdvanceSenate, log: Log) -> None:
    space = space_of(state, action.seat) + 1
    others = [disc for disc in state.senate if disc.seat != action.seat]
    # The sort is stable, so the disc lands on top of any that are there.
    state.senate = tuple(sorted([Disc(action.seat, space), *others], key=lambda d: -d.space))
    log.append(events.DiscAdvanced(action.seat, space))
    pieces.score(state, action.seat, "senate", SENATE_TRACK[space], log)


ADVANCE_SENATE = Move(
    AdvanceSenate, lambda state, seat: [AdvanceSenate(seat)], _refuse_advancing, _advance
)
