"""Cup Call, a game of hidden dice that shows the shared tests to hold for any game.

Each player rolls dice under a cup. In turn they bid that at least so many of all the dice show a
face, each bid above the last, until one challenges. The cups are lifted, and whichever of the two
was right scores a point. Each player opens one round.
"""

from collections.abc import Iterator
from pathlib import Path

from iudex.core.definition.rules import Messages, Rules, Shapes, Strategy
from iudex.core.model.shapes import Record
from iudex.core.translator import Translator
from tests.extra_games.cup_call.events import BidMade, CupLifted, Rolled
from tests.extra_games.cup_call.play import DECISIONS, Deal, Options, scores, set_up, to_act
from tests.extra_games.cup_call.rulebook import (
    NoBid,
    NoSuchCount,
    Rule,
    TooLow,
    normalize,
    violations,
)
from tests.extra_games.cup_call.state import FACES, Dice, Settings, State, Table, sample, table


class Components(Record, frozen=True):
    faces: Dice


def printout(translator: Translator, shown: Table) -> Iterator[str]:
    if shown.won_by:
        yield translator.say("table-won_by", seats=shown.won_by)
    if bid := shown.bid:
        yield translator.say("table-bid", seat=bid.seat, count=bid.count, face=bid.face)
    if shown.own_dice:
        yield translator.say("table-own_dice", dice=shown.own_dice)


def worth(state: State, seat: int) -> float:
    points = [score.points for score in scores(state)]
    return points[seat] - max(points) + 0.5


RULES = Rules(
    id="cup-call",
    name="Cup Call",
    author="The Iudex project",
    player_counts=range(2, 4),
    components=Components(FACES),
    rulebook=Rule,
    categories=("rounds",),
    shapes=Shapes(
        state=State,
        table=Table,
        options=Options,
        settings=Settings,
        deal=Deal,
        events=(Rolled, BidMade, CupLifted),
        refusals=(NoSuchCount, TooLow, NoBid),
    ),
    fill_options=lambda players, options: Settings(options.cup_size),
    set_up=set_up,
    players=lambda state: state.players,
    copy=lambda state: state.__copy__(),
    decisions=DECISIONS,
    to_act=to_act,
    advance=lambda state, log: None,
    scores=scores,
    projected_scores=scores,
    normalize=normalize,
    violations=violations,
    table=table,
    sample=sample,
    strategy=Strategy(
        shortlist=lambda state, seat, legal: legal(),
        routine=frozenset(),
        openings=frozenset(DECISIONS),
        judge=lambda start: worth,
        in_sight=lambda start, state, turns: state.won_by == start.won_by,
    ),
    messages=Messages(folder=Path(__file__).parent / "messages", printout=printout),
)
