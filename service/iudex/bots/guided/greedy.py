"""The `greedy` bot: the best whole turn, with no thought for the turns after it."""

from collections.abc import Sequence

from iudex.bots.guided.context import GuidedContext
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# How many unfinished turns are followed up at a time. A rival's turn is only a forecast.
BEAM = 6
RIVAL_BEAM = 2


def choose(context: GuidedContext[S]) -> Action:
    state = context.sample()
    actions = _choices(context, state, context.seat)
    return actions[0] if len(actions) == 1 else _best_turn(context, state, actions)[0]


def play_turn(context: GuidedContext[S], state: S, seat: int) -> S:
    """The state once a seat, which is to act, has played the rest of its turn."""
    return _best_turn(context, state, _choices(context, state, seat))[1]


def in_turn(context: GuidedContext[S], state: S, seat: int) -> bool:
    pending = context.pending(state, seat)
    return pending is not None and pending.decision not in context.strategy.openings


def _choices(context: GuidedContext[S], state: S, seat: int) -> list[Action]:
    actions, pending = context.shortlist(state, seat), context.pending(state, seat)
    assert pending is not None
    return actions[:1] if pending.decision in context.strategy.routine else actions


def _best_turn(context: GuidedContext[S], start: S, actions: Sequence[Action]) -> tuple[Action, S]:
    """The first action of the best turn that a beam search finds, and the state at its end."""
    seat = actions[0].seat
    beam = BEAM if seat == context.seat else RIVAL_BEAM

    def best(lines: list[tuple[Action, S]], count: int) -> list[tuple[Action, S]]:
        if len(lines) <= count:
            return lines
        # The sort is stable, so of equals the one that is earlier on the shortlist wins.
        return sorted(lines, key=lambda line: -context.value(line[1], seat))[:count]

    finished: list[tuple[Action, S]] = []
    lines = [(action, context.after(start, action)) for action in actions]
    while lines:
        unfinished: list[tuple[Action, S]] = []
        for line in lines:
            (unfinished if in_turn(context, line[1], seat) else finished).append(line)
        lines = [
            (first, context.after(state, action))
            for first, state in best(unfinished, beam)
            for action in _choices(context, state, seat)
        ]
    return best(finished, 1)[0]
