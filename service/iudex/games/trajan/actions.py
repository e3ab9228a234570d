"""The actions that a seat can post."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from iudex.games.trajan.components import (
    COLOURS,
    COLUMNS,
    GOODS,
    ROWS,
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
from iudex.kit import Action


def in_order(goods: Iterable[Good]) -> tuple[Good, ...]:
    return tuple(sorted(goods, key=GOODS.index))


class FillTray(Action, frozen=True, tag="fill_tray"):
    """Puts two unplaced markers into the seat's next empty tray."""

    colours: Annotated[tuple[Colour, ...], Meta(min_length=2, max_length=2)]

    def normalized(self) -> Self:
        return replace(self, colours=tuple(sorted(self.colours, key=COLOURS.index)))


class Sow(Action, frozen=True, tag="sow"):
    """Lifts a tray's markers. `order`, a shorthand, gives all their colours in dropping order."""

    tray: Tray
    order: Annotated[tuple[Colour, ...], Meta(max_length=24)] | UnsetType = UNSET

    def normalized(self) -> Self:
        # Typed clients send an empty order unasked.
        return replace(self, order=UNSET) if self.order == () else self


class Drop(Action, frozen=True, tag="drop"):
    """Drops one lifted marker into the next tray."""

    colour: Colour


class PlacePlusTwo(Action, frozen=True, tag="place_plus_two"):
    """Marks an action: its extra actions come twice from now on."""

    tray: Tray


class DrawCards(Action, frozen=True, tag="draw_cards"):
    """Draws two cards; a `discard` follows."""


class Discard(Action, frozen=True, tag="discard"):
    """Puts a hand card on a discard pile."""

    good: Good
    pile: DiscardPile


class TakeCard(Action, frozen=True, tag="take_card"):
    """Takes a pile's top card. The deck is allowed in the set-up only."""

    pile: CardPile


class LayCards(Action, frozen=True, tag="lay_cards"):
    """Lays hand cards in the display, and draws as many."""

    goods: Annotated[tuple[Good, ...], Meta(min_length=1, max_length=2)]

    def normalized(self) -> Self:
        return replace(self, goods=in_order(self.goods))


class Ship(Action, frozen=True, tag="ship"):
    """Loads a ship with hand cards and `wild_commodity` tiles."""

    ship: ShipName
    goods: Annotated[tuple[Good, ...], Meta(max_length=12)]
    wildcards: Annotated[int, Meta(ge=0, le=12)] = 0

    def normalized(self) -> Self:
        return replace(self, goods=in_order(self.goods))


class TakeForumTile(Action, frozen=True, tag="take_forum_tile"):
    """Takes a tile from the forum."""

    tile: ForumTile


class RecruitLegionnaire(Action, frozen=True, tag="recruit_legionnaire"):
    """Moves a token from the supply to the military camp."""


class MoveLeader(Action, frozen=True, tag="move_leader"):
    """Moves the leader to a bordering province, and takes the tile there."""

    province: Province


class DeployLegionnaire(Action, frozen=True, tag="deploy_legionnaire"):
    """Sends a legionnaire from the camp to the leader's province, and scores it."""


class AdvanceSenate(Action, frozen=True, tag="advance_senate"):
    """Moves the seat's disc one space on, and scores that space."""


class TakeTrajanTile(Action, frozen=True, tag="take_trajan_tile"):
    """Lays a stack's top tile beside a tray."""

    stack: Stack


class RecruitWorker(Action, frozen=True, tag="recruit_worker"):
    """Moves a token from the supply to the worker camp."""


class Build(Action, frozen=True, tag="build"):
    """Sends a worker from the camp to a site. Rows and columns count from 0."""

    row: Annotated[int, Meta(ge=0, le=ROWS - 1)]
    column: Annotated[int, Meta(ge=0, le=COLUMNS - 1)]


class UseExtra(Action, frozen=True, tag="use_extra"):
    """Spends a tile to repeat the action just taken."""

    tile: ForumTile


class TakeBonusTile(Action, frozen=True, tag="take_bonus_tile"):
    """The consul takes one of the senate's bonus tiles, yellow side up."""

    tile: BonusTile


class Skip(Action, frozen=True, tag="skip"):
    """Declines one of the six actions, or an extra action."""
