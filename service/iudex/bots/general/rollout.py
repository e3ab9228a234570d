"""How good a state is for each seat, by playing on from it at random."""

from iudex.bots.context import SearchContext
from iudex.core.definition.rules import S
from iudex.core.model.parts import Score

# A longer game is judged by its points so far.
MAX_ACTIONS = 100
# What comes later counts for a little less, so that a bot takes its win and does not dawdle.
DISCOUNT = 0.995


def rollout(context: SearchContext[S], state: S) -> list[float]:
    """The value for each seat. It changes `state`."""
    rules, weight = context.rules, 1.0
    for _ in range(MAX_ACTIONS):
        if not (to_act := rules.to_act(state)):
            break
        context.step(state, context.stream.choice(context.legal_actions(state, to_act[0].seat)))
        weight *= DISCOUNT
    scores = rules.projected_scores(state)
    return [weight * (_lead(scores, score.seat) + result(scores, score.seat)) for score in scores]


def result(scores: list[Score], seat: int) -> int:
    """1 for a sole winner, -1 for a loser, and 0 for a shared win or a game that goes on."""
    winners = [score.seat for score in scores if score.rank == 1]
    if winners and seat not in winners:
        return -1
    return int(winners == [seat])


def _lead(scores: list[Score], seat: int) -> int:
    """Points count beside the result, since in a game for chips a big win is a better one."""
    return scores[seat].points - max((s.points for s in scores if s.seat != seat), default=0)
