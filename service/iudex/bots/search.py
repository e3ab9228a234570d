"""The `search` bot: it plays each action out in sampled states, with `greedy` in every seat.

The steps are shared out by sequential halving: after each stage the worse half of the actions is
dropped. All actions are tried on the same samples, so the luck of a deal cancels out.
"""

from iudex.bots import greedy
from iudex.bots.thinking import Thinking
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# No sample is begun after STEPS, and one that is under way is given up at MAX_STEPS.
STEPS = 8_000
MAX_STEPS = 40_000


class _OutOfSteps(Exception):
    pass


def choose(thinking: Thinking[S]) -> Action:
    actions = thinking.shortlist(thinking.sample(), thinking.seat)
    totals = dict.fromkeys(actions, 0.0)
    stages = (len(actions) - 1).bit_length()
    try:
        for stage in range(1, stages + 1):
            while thinking.steps < STEPS * stage // stages:
                start = thinking.sample()
                for action in actions:
                    totals[action] += _play_out(thinking, start, action)
            actions = sorted(actions, key=lambda action: -totals[action])[: (len(actions) + 1) // 2]
    except _OutOfSteps:
        return greedy.choose(thinking)
    return actions[0]


def _play_out(thinking: Thinking[S], start: S, action: Action) -> float:
    rules = thinking.rules
    state = thinking.after(start, action)
    if greedy.in_turn(thinking, state, action.seat):
        state = greedy.play_turn(thinking, state, action.seat)
    turns = 0
    while (to_act := rules.to_act(state)) and rules.strategy.in_sight(start, state, turns):
        if thinking.steps > MAX_STEPS:
            raise _OutOfSteps
        state = greedy.play_turn(thinking, state, to_act[0].seat)
        turns += 1
    return thinking.worth(state, action.seat)
