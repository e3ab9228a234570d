"""A game of Romans Go Home! as one document.

`Open` and `OpenClan` declare what everyone may see. `State` and `Clan` add the secrets; a view's
table is built from the open fields, so a new field is hidden until it is declared there.
"""

from typing import Annotated, Final, Literal

from msgspec import Meta
from msgspec.structs import replace

from iudex.games.romans_go_home.components import (
    DEFAULT_FORTS,
    LAST_POSITION,
    ROUNDS,
    Card,
    SeatNumber,
)
from iudex.kit import Record
from iudex.kit.bags import bag
from iudex.kit.rules import LONG, LOOSE, PER_SEAT, Mutable, PendingDecision

FORMAT: Final = 1

Cards = Annotated[tuple[Card, ...], LOOSE]
FortValue = Annotated[int, Meta(ge=-99, le=99)]
Forts = Annotated[tuple[FortValue, ...], LOOSE]
FortDeck = Annotated[
    tuple[FortValue, ...], Meta(min_length=len(DEFAULT_FORTS), max_length=len(DEFAULT_FORTS))
]
Position = Annotated[int, Meta(ge=0, le=LAST_POSITION)]
Round = Annotated[int, Meta(ge=1, le=ROUNDS)]
Neutrals = Annotated[int, Meta(ge=0, le=3)]
WallOrder = Literal["lowest", "lowest_positive"]
Powers = Literal["face_up", "revealed"]
DecisionName = Annotated[
    Literal["place", "seduce", "choose_fort", "keep_axe", "discard", "reorder"],
    Meta(title="Decision"),
]
CLAN_COUNT = Meta(min_length=2, max_length=4)


class Settings(Record, frozen=True):
    """The options that the game was started with."""

    neutrals: Neutrals
    forts: FortDeck
    wall_order: WallOrder
    powers: Powers


class Pending(PendingDecision, frozen=True):
    """A decision that a seat has yet to answer."""

    seat: SeatNumber
    decision: DecisionName


class Fort(Record, frozen=True, order=True):
    """A fort that still stands in the wall."""

    position: Position
    value: FortValue


class Seduction(Record, frozen=True):
    """The queen of `seat` has the strength of a `card` of `target` in this battle."""

    seat: SeatNumber
    target: SeatNumber
    card: Card


class Battle(Record, frozen=True):
    """The battle under way. `captor` is null until a clan has won it."""

    position: Position
    seduction: Seduction | None
    captor: SeatNumber | None


class OpenClan(Mutable):
    face_up: Cards
    fresh: Annotated[Card | None, Meta(description="The face-up card revealed in this battle.")]
    discarded: Annotated[Cards, Meta(description="Cards that have left the table in this round.")]
    forts: Forts


class Clan(OpenClan):
    """A player's or a neutral's cards and forts. The card left out stays in `hand`. `face_down`
    has the next to be revealed first, and `later_decks` the decks of the rounds to come."""

    hand: Cards
    face_down: Cards
    undrawn: Cards
    later_decks: Annotated[tuple[Annotated[Cards, LONG], ...], LOOSE]


class Open(Mutable):
    game: Literal["romans-go-home"]
    format: Literal[1]
    options: Settings
    round: Round
    pending: Annotated[tuple[Pending, ...], LOOSE, Meta(description="Empty at the end.")]
    wall: Annotated[tuple[Fort, ...], LOOSE]
    battle: Annotated[Battle | None, Meta(description="Null while the clans plan.")]
    out_forts: Forts


class State(Open):
    """A whole game, with the secrets of all seats. The neutral clans come last, `fort_pile` is
    top first, and `out_forts` holds the forts that nobody captured."""

    clans: Annotated[tuple[Clan, ...], CLAN_COUNT, PER_SEAT]
    fort_pile: Forts

    @property
    def current_battle(self) -> Battle:
        """The battle, where one must be under way."""
        assert self.battle is not None
        return self.battle

    def is_neutral(self, seat: int) -> bool:
        return seat >= players(self)

    def ask(self, seat: int, decision: DecisionName) -> None:
        self.pending = (*self.pending, Pending(seat, decision))

    def answered(self, seat: int) -> None:
        self.pending = tuple([asked for asked in self.pending if asked.seat != seat])


def players(state: State) -> int:
    return len(state.clans) - state.options.neutrals


def to_act(state: State) -> tuple[PendingDecision, ...]:
    return state.pending


def copy(state: State) -> State:
    # Everything below a state and its clans is immutable, and so is shared.
    twin = state.__copy__()
    twin.clans = tuple(map(Clan.__copy__, state.clans))
    return twin


def normalize(state: State) -> None:
    state.options = replace(state.options, forts=bag(state.options.forts))
    state.pending = tuple(sorted(state.pending, key=lambda asked: asked.seat))
    state.wall = tuple(sorted(state.wall))
    state.out_forts = bag(state.out_forts)
    for clan in state.clans:
        clan.face_up = bag(clan.face_up)
        clan.discarded = bag(clan.discarded)
        clan.forts = bag(clan.forts)
        clan.hand = bag(clan.hand)
        clan.undrawn = bag(clan.undrawn)
