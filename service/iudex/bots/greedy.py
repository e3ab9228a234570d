"""The `greedy` bot: the best whole turn, with no thought for the turns after it."""

from collections.abc import Sequence

from iudex.bots.thinking import Thinking
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# How many unfinished turns are followed up at a time. A rival's turn is only a forecast.
BEAM = 6
RIVAL_BEAM = 2


def choose(thinking: Thinking[S]) -> Action:
    state = thinking.sample()
    actions = _choices(thinking, state, thinking.seat)
    return actions[0] if len(actions) == 1 else _best_turn(thinking, state, actions)[0]


def play_turn(thinking: Thinking[S], state: S, seat: int) -> S:
    """The state once a seat, which is to act, has played the rest of its turn."""
    return _best_turn(thinking, state, _choices(thinking, state, seat))[1]


def in_turn(thinking: Thinking[S], state: S, seat: int) -> bool:
    question = thinking.question(state, seat)
    return question is not None and question.decision not in thinking.rules.strategy.openings


def _choices(thinking: Thinking[S], state: S, seat: int) -> list[Action]:
    actions, question = thinking.shortlist(state, seat), thinking.question(state, seat)
    assert question is not None
    return actions[:1] if question.decision in thinking.rules.strategy.routine else actions


def _best_turn(thinking: Thinking[S], start: S, actions: Sequence[Action]) -> tuple[Action, S]:
    """The first action of the best turn that a beam search finds, and the state at its end."""
    seat = actions[0].seat
    beam = BEAM if seat == thinking.seat else RIVAL_BEAM

    def best(lines: list[tuple[Action, S]], count: int) -> list[tuple[Action, S]]:
        if len(lines) <= count:
            return lines
        # The sort is stable, so of equals the one that is earlier on the shortlist wins.
        return sorted(lines, key=lambda line: -thinking.worth(line[1], seat))[:count]

    finished: list[tuple[Action, S]] = []
    lines = [(action, thinking.after(start, action)) for action in actions]
    while lines:
        unfinished: list[tuple[Action, S]] = []
        for line in lines:
            (unfinished if in_turn(thinking, line[1], seat) else finished).append(line)
        lines = [
            (first, thinking.after(state, action))
            for first, state in best(unfinished, beam)
            for action in _choices(thinking, state, seat)
        ]
    return best(finished, 1)[0]
