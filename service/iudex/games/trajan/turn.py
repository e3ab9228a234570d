"""The decisions, who is asked them, and what follows once a turn has no more."""

from typing import Any

from iudex.games.trajan import events, quarter_end
from iudex.games.trajan.actions import Skip
from iudex.games.trajan.components import DEMANDS_PER_QUARTER, MAX_SEATS, Tray
from iudex.games.trajan.moves import (
    construction,
    extra,
    forum,
    military,
    seaport,
    senate,
    ships,
    sowing,
    starting,
    trajan,
)
from iudex.games.trajan.state import State
from iudex.kit.bags import plus
from iudex.kit.rules import Decision, Log, Move, PendingDecision, never_refused


def _skip(state: State, action: Skip, log: Log) -> None:
    state.answered()


SKIP = Move(Skip, lambda state, seat: [Skip(seat)], never_refused, _skip, exact=True)


def _action(tray: Tray, *moves: Move[State, Any]) -> Decision[State]:
    return Decision((*(extra.repeatable(tray, move) for move in moves), SKIP))


DECISIONS: dict[str, Decision[State]] = {
    "fill_tray": Decision((starting.FILL_TRAY,)),
    "starting_card": Decision((starting.STARTING_CARD,)),
    "starting_tile": Decision((starting.STARTING_TILE,)),
    "sow": Decision((sowing.SOW,)),
    "drop": Decision((sowing.DROP,)),
    "plus_two": Decision((sowing.PLACE_PLUS_TWO,)),
    "seaport": _action(
        "seaport", seaport.DRAW_CARDS, seaport.TAKE_CARD, seaport.LAY_CARDS, ships.SHIP
    ),
    "forum": _action("forum", forum.TAKE_FORUM_TILE),
    "military": _action(
        "military", military.RECRUIT_LEGIONNAIRE, military.MOVE_LEADER, military.DEPLOY_LEGIONNAIRE
    ),
    "senate": _action("senate", senate.ADVANCE_SENATE),
    "trajan": _action("trajan", trajan.TAKE_TRAJAN_TILE),
    "construction": _action("construction", construction.RECRUIT_WORKER, construction.BUILD),
    "discard": Decision((seaport.DISCARD,)),
    "extra_action": Decision((extra.USE_EXTRA, SKIP)),
    "bonus_tile": Decision((quarter_end.TAKE_BONUS_TILE,)),
}
# Every action asks for this several times, so each answer is made once.
_ASKED = {name: [(PendingDecision(seat, name),) for seat in range(MAX_SEATS)] for name in DECISIONS}


def to_act(state: State) -> tuple[PendingDecision, ...]:
    if not state.pending:
        return ()
    decision = state.pending[0].decision
    seat = quarter_end.election(state)[0].seat if decision == "bonus_tile" else state.turn
    return _ASKED[decision][seat]


def advance(state: State, log: Log) -> None:
    while state.pending:
        if state.pending[0].decision != "extra_action" or extra.usable_tiles(state):
            return
        state.answered()
    # Only the last election leaves the senate without bonus tiles.
    if state.senate_bonus_tiles:
        _end_turn(state, log)


def _end_turn(state: State, log: Log) -> None:
    state.extra_spent = False
    while state.time >= state.options.lap_length:
        state.time -= state.options.lap_length
        log.append(events.RoundEnded(state.quarter, len(state.demands) + 1))
        if len(state.demands) == DEMANDS_PER_QUARTER:
            # Any further lap is settled here again, once the consul has answered.
            quarter_end.settle(state, log)
            return
        demand, state.demand_pile = state.demand_pile[0], state.demand_pile[1:]
        state.demands = plus(state.demands, demand)
        log.append(events.DemandRevealed(demand))
    state.turn = (state.turn + 1) % len(state.seats)
    state.ask("sow")
    log.append(events.TurnStarted(state.turn))
