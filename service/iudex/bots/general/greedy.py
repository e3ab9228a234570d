"""The `greedy` bot: the action after which random play goes best."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from statistics import fmean

from iudex.bots.context import SearchContext
from iudex.bots.general.rollout import rollout
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# No rollout is begun after this much work.
STEPS = 3_000


def choose(context: SearchContext[S], actions: Sequence[Action]) -> Action:
    limit = context.steps + STEPS
    values: defaultdict[Action, list[float]] = defaultdict(list)
    # Shuffled, since of very many actions only the first ones get a try.
    for index, action in cycle(enumerate(context.stream.shuffled(actions))):
        if context.steps >= limit:
            break
        # All actions are tried on the same samples, so the luck of a deal cancels out.
        if index == 0:
            start = context.sample()
        values[action].append(rollout(context, context.after(start, action))[context.seat])
    return max(values, key=lambda action: fmean(values[action]))
