"""Why an action of Trajan is refused: a class for each rule, with its `params`.

Where a field's plural stands beside it, such as `trays` beside `tray`, it lists what is allowed.
"""

from iudex.games.trajan.components import (
    BonusTile,
    CardPile,
    Colour,
    DiscardPile,
    ForumTile,
    Good,
    Province,
    ShipName,
    Stack,
    Tray,
)
from iudex.kit import Record, Refusal


class TrajanRefusal(Refusal, frozen=True):
    """The base by which `REFUSALS` finds the classes below."""


class MarkersPlaced(TrajanRefusal, frozen=True):
    rule = "setup.markers_placed"
    colours: tuple[Colour, ...]
    unplaced: tuple[Colour, ...]


class SameStack(TrajanRefusal, frozen=True):
    rule = "setup.same_stack"
    stack: Stack
    stacks: tuple[Stack, ...]


class EmptyTray(TrajanRefusal, frozen=True):
    rule = "sow.empty_tray"
    tray: Tray
    trays: tuple[Tray, ...]


class WrongOrder(TrajanRefusal, frozen=True):
    rule = "sow.wrong_order"
    tray: Tray
    markers: tuple[Colour, ...]


class NotLifted(TrajanRefusal, frozen=True):
    rule = "drop.not_lifted"
    colour: Colour
    colours: tuple[Colour, ...]


class HasPlusTwo(TrajanRefusal, frozen=True):
    rule = "plus_two.already_placed"
    tray: Tray
    trays: tuple[Tray, ...]


class EmptyPile(TrajanRefusal, frozen=True):
    rule = "seaport.empty_pile"
    pile: CardPile
    piles: tuple[DiscardPile, ...]


class DeckNotTaken(TrajanRefusal, frozen=True):
    rule = "seaport.deck_not_taken"


class NotInHand(TrajanRefusal, frozen=True):
    rule = "seaport.not_in_hand"
    goods: tuple[Good, ...]
    hand: tuple[Good, ...]


class NoWildcards(TrajanRefusal, frozen=True):
    rule = "ship.no_wildcards"
    wildcards: int
    held: int


class WrongSize(TrajanRefusal, frozen=True):
    """`loadable` says whether what the seat holds makes any load for this ship."""

    rule = "ship.wrong_size"
    ship: ShipName
    size: int
    sizes: tuple[int, ...]
    loadable: bool


class NotIdentical(TrajanRefusal, frozen=True):
    rule = "ship.not_identical"
    goods: tuple[Good, ...]


class NotPairs(TrajanRefusal, frozen=True):
    """A load of this size would be so many `pairs`."""

    rule = "ship.not_pairs"
    goods: tuple[Good, ...]
    pairs: int


class NotDifferent(TrajanRefusal, frozen=True):
    rule = "ship.not_different"
    goods: tuple[Good, ...]


class NotInForum(TrajanRefusal, frozen=True):
    rule = "forum.not_in_forum"
    tile: ForumTile
    tiles: tuple[ForumTile, ...]


class EmptySupply(TrajanRefusal, frozen=True):
    """All the seat's `tokens` are in play."""

    rule = "recruit.empty_supply"
    tokens: int


class NotAdjacent(TrajanRefusal, frozen=True):
    """`borders` are the provinces that the leader can reach."""

    rule = "military.not_adjacent"
    province: Province
    borders: tuple[Province, ...]


class NoLegionnaire(TrajanRefusal, frozen=True):
    rule = "military.no_legionnaire"


class LeaderInCamp(TrajanRefusal, frozen=True):
    """`borders` are the provinces that the leader can reach."""

    rule = "military.leader_in_camp"
    borders: tuple[Province, ...]


class ProvinceHeld(TrajanRefusal, frozen=True):
    rule = "military.already_deployed"
    province: Province


class LastSpace(TrajanRefusal, frozen=True):
    rule = "senate.last_space"


class EmptyStack(TrajanRefusal, frozen=True):
    rule = "trajan.empty_stack"
    stack: Stack
    stacks: tuple[Stack, ...]


class NoFreeSlot(TrajanRefusal, frozen=True):
    rule = "trajan.no_free_slot"


class NoWorker(TrajanRefusal, frozen=True):
    rule = "construction.no_worker"


class OpenSite(Record, frozen=True):
    """A site where the seat can build."""

    row: int
    column: int


class SiteHeld(TrajanRefusal, frozen=True):
    rule = "construction.already_built"
    row: int
    column: int
    sites: tuple[OpenSite, ...]


class SiteApart(TrajanRefusal, frozen=True):
    rule = "construction.not_adjacent"
    row: int
    column: int
    sites: tuple[OpenSite, ...]


class WrongExtra(TrajanRefusal, frozen=True):
    """`tray` is the action to repeat."""

    rule = "extra.wrong_tile"
    tray: Tray
    tile: ForumTile
    tiles: tuple[ForumTile, ...]


class NotOffered(TrajanRefusal, frozen=True):
    rule = "election.not_offered"
    tile: BonusTile
    tiles: tuple[BonusTile, ...]


REFUSALS = tuple(TrajanRefusal.__subclasses__())
