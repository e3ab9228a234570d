"""What a seat may see of a state."""

from operator import attrgetter
from typing import Annotated

from msgspec import Meta

from iudex.games.trajan.components import DEMANDS_PER_QUARTER, Stack, TrajanTile
from iudex.games.trajan.quarter_end import election
from iudex.games.trajan.state import SEAT_COUNT, Cards, Open, OpenSeat, State
from iudex.kit import Count, Record
from iudex.kit.rules import PER_SEAT, ByName


class TableSeat(OpenSeat):
    """What one player has. `hand` is null for all but its owner."""

    hand: Cards | None
    hand_count: Count
    votes: Annotated[Count, Meta(description="What the seat would have in an election now.")]


class StackTop(Record, frozen=True):
    """`tile` is null for an empty stack."""

    tile: TrajanTile | None
    count: Count


class StackTops(ByName[Stack, StackTop], frozen=True):
    points: StackTop
    cards: StackTop
    plus_two: StackTop
    workers: StackTop
    legionnaires: StackTop
    demand: StackTop


class Table(Open):
    """All that is public in a state, under the same names, and the seat's own hand."""

    round: Count
    seats: Annotated[tuple[TableSeat, ...], SEAT_COUNT, PER_SEAT]
    deck_count: Count
    forum_pile_count: Count
    extra_pile_count: Count
    demand_pile_count: Count
    bonus_pile_count: Count
    trajan_stack_tops: StackTops


# A table is made at every step of training, and by position these take half the time.
# mypy cannot tell how many they are.
_open_fields = attrgetter(*Open.__struct_fields__)
_open_seat_fields = attrgetter(*OpenSeat.__struct_fields__)


def table(state: State, viewer: int | None) -> Table:
    votes = {tally.seat: tally.votes for tally in election(state)}
    return Table(  # type: ignore[misc]
        *_open_fields(state),
        round=1 + (DEMANDS_PER_QUARTER if state.quarter_settled else len(state.demands)),
        seats=tuple(
            TableSeat(  # type: ignore[misc]
                *_open_seat_fields(player),
                hand=player.hand if seat == viewer else None,
                hand_count=len(player.hand),
                votes=votes[seat],
            )
            for seat, player in enumerate(state.seats)
        ),
        deck_count=len(state.deck),
        forum_pile_count=len(state.forum_pile),
        extra_pile_count=len(state.extra_pile),
        demand_pile_count=len(state.demand_pile),
        bonus_pile_count=len(state.bonus_pile),
        trajan_stack_tops=StackTops(
            *(
                StackTop(stack[0] if stack else None, len(stack))
                for stack in state.trajan_stacks.values()
            )
        ),
    )
