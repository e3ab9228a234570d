"""The state, what a viewer sees of it, and the way back from there."""

from typing import Annotated, Literal

from msgspec import Meta

from iudex.core.model.bags import bag
from iudex.core.model.chance import Stream
from iudex.core.model.shapes import LOOSE, Count, Mutable, Record, SeatNumber, fields_of

Face = Literal[1, 2, 3, 4, 5, 6]
FACES: tuple[Face, ...] = (1, 2, 3, 4, 5, 6)
Dice = Annotated[tuple[Face, ...], LOOSE]
CupSize = Literal[1, 2, 3]


class Settings(Record, frozen=True):
    cup_size: CupSize


class Cup(Record, frozen=True):
    dice: Dice


class StandingBid(Record, frozen=True):
    """The seat's word that at least `count` of all the dice show `face`."""

    seat: SeatNumber
    count: Count
    face: Face


class Open(Mutable):
    game: Literal["cup-call"]
    format: Literal[1]
    options: Settings
    players: Literal[2, 3]
    won_by: Annotated[tuple[SeatNumber, ...], LOOSE, Meta(description="Who won each round.")]
    bid: StandingBid | None


class State(Open):
    cups: Annotated[tuple[Cup, ...], LOOSE, Meta(description="By seat, and none at the end.")]
    rolls: Annotated[Dice, Meta(description="What the dice of later rounds will show, in order.")]


class Table(Open):
    own_dice: Dice | None


def dice_in_play(shown: Open) -> int:
    return shown.players * shown.options.cup_size


def rounds_left(shown: Open) -> int:
    """Counts the round that is being played."""
    return shown.players - len(shown.won_by)


def fill_cups(state: State) -> None:
    """Moves the next rolls under the cups. After the last round there are none."""
    size, total = state.options.cup_size, dice_in_play(state)
    dice, state.rolls = state.rolls[:total], state.rolls[total:]
    state.cups = tuple(Cup(bag(dice[n : n + size])) for n in range(0, len(dice), size))


def roll(stream: Stream, count: int) -> Dice:
    return tuple(stream.choice(FACES) for _ in range(count))


def table(state: State, viewer: int | None) -> Table:
    own = state.cups[viewer].dice if viewer is not None and state.cups else None
    return Table(**fields_of(Open, state), own_dice=own)


def sample(shown: Table, viewer: int | None, stream: Stream) -> State:
    rolls = roll(stream, rounds_left(shown) * dice_in_play(shown))
    state = State(**fields_of(Open, shown), cups=(), rolls=rolls)
    fill_cups(state)
    own = Cup(bag(shown.own_dice or ()))
    state.cups = tuple(own if seat == viewer else cup for seat, cup in enumerate(state.cups))
    return state
