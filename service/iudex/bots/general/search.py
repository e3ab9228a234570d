"""The `search` bot: exact where it can see to the end, and a Monte Carlo tree search elsewhere.

Each descent starts from a new sample. A node belongs to the seat that is to act and its table, so
no seat in the search chooses by what it could not see. All samples share the bot's own secrets,
though, and a rival's nodes would learn them. So where it has any, the rivals play at random.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from typing import Generic

import msgspec

from iudex.bots.context import SearchContext
from iudex.bots.general import greedy, solver
from iudex.bots.general.rollout import DISCOUNT, MAX_ACTIONS, rollout
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# No descent is begun after this much work.
STEPS = 20_000
LOOKUP_STEPS = 3
EXPLORATION = 0.4


def choose(context: SearchContext[S], actions: Sequence[Action]) -> Action:
    if best := solver.best_actions(context, actions):
        # They are alike against a perfect rival, so take the one that leaves most room for error.
        return best[0] if len(best) == 1 else greedy.choose(context, best)
    limit, state = context.steps + STEPS, context.sample()
    has_secrets = context.rules.table(state, context.seat) != context.rules.table(state, None)
    tree = _Tree(context, rivals_learn=not has_secrets)
    root = tree.node(state, context.seat)
    while context.steps < limit:
        tree.descend(context.sample())
    return max(root.edges, key=lambda edge: (edge.visits, edge.total)).action


@dataclass
class _Edge:
    action: Action
    visits: int = 0
    # The sum of its values for the seat that takes it.
    total: float = 0


@dataclass
class _Node:
    edges: list[_Edge]
    visits: int = 0


class _Tree(Generic[S]):
    def __init__(self, context: SearchContext[S], *, rivals_learn: bool) -> None:
        self._context, self._rivals_learn = context, rivals_learn
        self._nodes: dict[bytes, _Node] = {}
        # Games count in different units, so exploration is scaled to the values that were met.
        self._low, self._high = inf, -inf

    def node(self, state: S, seat: int) -> _Node:
        context = self._context
        context.steps += LOOKUP_STEPS
        key = msgspec.json.encode([seat, context.rules.table(state, seat)])
        if key not in self._nodes:
            actions = context.stream.shuffled(context.legal_actions(state, seat))
            self._nodes[key] = _Node([_Edge(action) for action in actions])
        return self._nodes[key]

    def descend(self, state: S) -> None:
        """Follows the tree as far as an action that is new to it, and learns from a rollout."""
        context, seat = self._context, self._context.seat
        path: list[tuple[_Node, _Edge]] = []
        for _ in range(MAX_ACTIONS):
            if seat == context.seat or self._rivals_learn:
                node = self.node(state, seat)
                edge = self._select(node)
                path.append((node, edge))
                context.step(state, edge.action)
            else:
                context.step(state, context.stream.choice(context.legal_actions(state, seat)))
            to_act = context.rules.to_act(state)
            if not to_act or not edge.visits:
                break
            seat = to_act[0].seat
        values, weight = rollout(context, state), 1.0
        self._low, self._high = min(self._low, *values), max(self._high, *values)
        for node, edge in reversed(path):
            node.visits += 1
            edge.visits += 1
            edge.total += weight * values[edge.action.seat]
            weight *= DISCOUNT

    def _select(self, node: _Node) -> _Edge:
        if untried := next((edge for edge in node.edges if not edge.visits), None):
            return untried
        # A fourth root in place of UCB's logarithm, whose last digit differs between machines.
        bonus = EXPLORATION * (self._high - self._low or 1) * sqrt(sqrt(node.visits))
        return max(node.edges, key=lambda e: e.total / e.visits + bonus / sqrt(e.visits))
