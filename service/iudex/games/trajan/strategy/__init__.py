"""What the bots know of Trajan. No rule depends on it."""

from iudex.games.trajan.state import State
from iudex.games.trajan.strategy.judge import Judge
from iudex.games.trajan.strategy.shortlist import shortlist
from iudex.kit.rules import Strategy


def _in_sight(start: State, state: State, turns: int) -> bool:
    """To the end of the seat's next turn, or with two players of the one after."""
    players = len(state.seats)
    return turns < (2 * players if players == 2 else players)


STRATEGY = Strategy(
    shortlist=shortlist,
    routine=frozenset({"drop", "discard"}),
    openings=frozenset({"fill_tray", "starting_card", "starting_tile", "sow", "bonus_tile"}),
    judge=Judge,
    in_sight=_in_sight,
)
