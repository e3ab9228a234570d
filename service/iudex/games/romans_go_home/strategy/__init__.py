"""What the bots know of Romans Go Home!. No rule depends on it."""

from iudex.games.romans_go_home.decisions import DECISIONS
from iudex.games.romans_go_home.strategy.judge import worth
from iudex.games.romans_go_home.strategy.shortlist import guess, shortlist
from iudex.kit.rules import Strategy

STRATEGY = Strategy(
    shortlist=shortlist,
    # Any answer may uncover the rivals' next cards, so trying it in one sample would mislead.
    routine=frozenset(DECISIONS),
    openings=frozenset(DECISIONS),
    judge=lambda start: worth,
    in_sight=lambda start, state, turns: state.round == start.round,
    guess=guess,
)
