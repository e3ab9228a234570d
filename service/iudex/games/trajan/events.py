"""What can happen in a game of Trajan."""

from typing import Literal

from iudex.games.trajan.components import (
    BonusSide,
    BonusTile,
    Colour,
    ConstructionTile,
    Demand,
    DiscardPile,
    ForumTile,
    Good,
    Province,
    SeatNumber,
    ShipName,
    ShipSide,
    Stack,
    TrajanTile,
    Tray,
)
from iudex.kit import EVERYONE, Event, Record, Secret

Token = Literal["worker", "legionnaire"]


class TrajanEvent(Event):
    """The base by which `EVENTS` finds the classes below."""


class SitesLaid(TrajanEvent, tag="sites_laid"):
    """The construction tiles are laid out, by row."""

    audience = EVERYONE
    reveals = True
    tiles: tuple[tuple[ConstructionTile, ...], ...]


class TrayFilled(TrajanEvent, tag="tray_filled"):
    audience = EVERYONE
    seat: SeatNumber
    tray: Tray
    colours: tuple[Colour, ...]


class TurnStarted(TrajanEvent, tag="turn_started"):
    audience = EVERYONE
    seat: SeatNumber


class MarkersLifted(TrajanEvent, tag="markers_lifted"):
    audience = EVERYONE
    seat: SeatNumber
    tray: Tray
    colours: tuple[Colour, ...]
    target: Tray


class TimeAdvanced(TrajanEvent, tag="time_advanced"):
    audience = EVERYONE
    steps: int
    time: int


class MarkerDropped(TrajanEvent, tag="marker_dropped"):
    audience = EVERYONE
    seat: SeatNumber
    tray: Tray
    colour: Colour


class TrajanTileCompleted(TrajanEvent, tag="trajan_tile_completed"):
    """A tile that is not `kept` leaves the game."""

    audience = EVERYONE
    seat: SeatNumber
    tray: Tray
    tile: TrajanTile
    kept: bool


class TrajanTileTaken(TrajanEvent, tag="trajan_tile_taken"):
    audience = EVERYONE
    seat: SeatNumber
    stack: Stack
    tile: TrajanTile
    tray: Tray


class StackTopRevealed(TrajanEvent, tag="stack_top_revealed"):
    audience = EVERYONE
    reveals = True
    stack: Stack
    tile: TrajanTile


class ArchMoved(TrajanEvent, tag="arch_moved"):
    """`tray` is null for the centre."""

    audience = EVERYONE
    seat: SeatNumber
    tray: Tray | None


class PlusTwoPlaced(TrajanEvent, tag="plus_two_placed"):
    audience = EVERYONE
    seat: SeatNumber
    tray: Tray


class CardsDrawn(TrajanEvent, tag="cards_drawn"):
    """Cards go from the deck to a hand. `goods` is null for all but that seat."""

    audience = Secret(known_to=("seat",), others_see=("seat", "count"))
    reveals = True
    seat: SeatNumber
    count: int
    goods: tuple[Good, ...] | None


class CardTaken(TrajanEvent, tag="card_taken"):
    audience = EVERYONE
    seat: SeatNumber
    pile: DiscardPile
    good: Good


class CardTurned(TrajanEvent, tag="card_turned"):
    """The deck's top card opens an empty discard pile."""

    audience = EVERYONE
    reveals = True
    pile: DiscardPile
    good: Good


class CardDiscarded(TrajanEvent, tag="card_discarded"):
    audience = EVERYONE
    reveals = True
    seat: SeatNumber
    pile: DiscardPile
    good: Good


class CardsDisplayed(TrajanEvent, tag="cards_displayed"):
    audience = EVERYONE
    reveals = True
    seat: SeatNumber
    goods: tuple[Good, ...]


class ShipLoaded(TrajanEvent, tag="ship_loaded"):
    """The load scores by `side`. The ship then shows its back, and wildcards leave the game."""

    audience = EVERYONE
    seat: SeatNumber
    ship: ShipName
    side: ShipSide
    goods: tuple[Good, ...]
    wildcards: int


class ForumTileTaken(TrajanEvent, tag="forum_tile_taken"):
    """`province` is null for a tile from the forum."""

    audience = EVERYONE
    seat: SeatNumber
    tile: ForumTile
    province: Province | None


class TokensRecruited(TrajanEvent, tag="tokens_recruited"):
    audience = EVERYONE
    seat: SeatNumber
    token: Token
    count: int


class LeaderMoved(TrajanEvent, tag="leader_moved"):
    """`origin` is null for the camp."""

    audience = EVERYONE
    seat: SeatNumber
    origin: Province | None
    province: Province


class LegionnaireDeployed(TrajanEvent, tag="legionnaire_deployed"):
    audience = EVERYONE
    seat: SeatNumber
    province: Province
    rivals: int


class DiscAdvanced(TrajanEvent, tag="disc_advanced"):
    audience = EVERYONE
    seat: SeatNumber
    space: int


class WorkerPlaced(TrajanEvent, tag="worker_placed"):
    """`tile` is the one that the seat takes, or null."""

    audience = EVERYONE
    seat: SeatNumber
    row: int
    column: int
    tile: ConstructionTile | None


class FreeActionGranted(TrajanEvent, tag="free_action_granted"):
    audience = EVERYONE
    seat: SeatNumber
    tray: Tray


class ExtraActionGranted(TrajanEvent, tag="extra_action_granted"):
    """`tile` leaves the game."""

    audience = EVERYONE
    seat: SeatNumber
    tile: ForumTile
    tray: Tray
    times: int


class RoundEnded(TrajanEvent, tag="round_ended"):
    audience = EVERYONE
    quarter: int
    round: int


class DemandRevealed(TrajanEvent, tag="demand_revealed"):
    audience = EVERYONE
    reveals = True
    demand: Demand


class DemandsSettled(TrajanEvent, tag="demands_settled"):
    """The `spent` forum tiles leave the game."""

    audience = EVERYONE
    seat: SeatNumber
    met_by_kept_tiles: tuple[Demand, ...]
    spent: tuple[ForumTile, ...]
    unmet: tuple[Demand, ...]


class Tally(Record, frozen=True):
    """`track` of the `votes` come from the disc's space, and the rest from senate tiles."""

    seat: SeatNumber
    votes: int
    track: int


class ElectionHeld(TrajanEvent, tag="election_held"):
    """The consul comes first."""

    audience = EVERYONE
    tallies: tuple[Tally, ...]


class BonusTileTaken(TrajanEvent, tag="bonus_tile_taken"):
    audience = EVERYONE
    seat: SeatNumber
    tile: BonusTile
    side: BonusSide


class VotesSpent(TrajanEvent, tag="votes_spent"):
    audience = EVERYONE
    seat: SeatNumber
    tiles: tuple[ForumTile, ...]


class DiscsReturned(TrajanEvent, tag="discs_returned"):
    """The discs are stacked on the start space; `seats` is top first."""

    audience = EVERYONE
    seats: tuple[SeatNumber, ...]


class QuarterStarted(TrajanEvent, tag="quarter_started"):
    """All ships show their fronts, and the `cleared` tiles of the forum leave the game."""

    audience = EVERYONE
    quarter: int
    cleared: tuple[ForumTile, ...]


class ForumFilled(TrajanEvent, tag="forum_filled"):
    audience = EVERYONE
    reveals = True
    tiles: tuple[ForumTile, ...]


class ProvinceSupplied(TrajanEvent, tag="province_supplied"):
    audience = EVERYONE
    reveals = True
    province: Province
    tile: ForumTile


class BonusTilesOffered(TrajanEvent, tag="bonus_tiles_offered"):
    audience = EVERYONE
    reveals = True
    tiles: tuple[BonusTile, ...]


EVENTS = tuple(TrajanEvent.__subclasses__())
