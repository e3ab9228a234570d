"""The `search` bot: it plays each action out in sampled states, with `greedy` in every seat.

The steps are shared out by sequential halving: after each stage the worse half of the actions is
dropped. All actions are tried on the same samples, so the luck of a deal cancels out.
"""

from iudex.bots.context import OutOfSteps
from iudex.bots.guided import greedy
from iudex.bots.guided.context import GuidedContext
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# No sample is begun after STEPS, and one that is under way is given up at MAX_STEPS.
STEPS = 8_000
MAX_STEPS = 40_000


def choose(context: GuidedContext[S]) -> Action:
    actions = context.shortlist(context.sample(), context.seat)
    totals = dict.fromkeys(actions, 0.0)
    stages = (len(actions) - 1).bit_length()
    try:
        for stage in range(1, stages + 1):
            while context.steps < STEPS * stage // stages:
                start = context.sample()
                for action in actions:
                    totals[action] += _play_out(context, start, action)
            actions = sorted(actions, key=lambda action: -totals[action])[: (len(actions) + 1) // 2]
    except OutOfSteps:
        return greedy.choose(context)
    return actions[0]


def _play_out(context: GuidedContext[S], start: S, action: Action) -> float:
    rules = context.rules
    state = context.after(start, action)
    if greedy.in_turn(context, state, action.seat):
        state = greedy.play_turn(context, state, action.seat)
    turns = 0
    while (to_act := rules.to_act(state)) and context.strategy.in_sight(start, state, turns):
        if context.steps > MAX_STEPS:
            raise OutOfSteps
        state = greedy.play_turn(context, state, to_act[0].seat)
        turns += 1
    return context.value(state, action.seat)
