"""Options, the deal, and laying out a new game."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from iudex.games.trajan import components as c
from iudex.games.trajan import events, pieces, quarter, quarter_end
from iudex.games.trajan.actions import FillTray, TakeCard, TakeTrajanTile
from iudex.games.trajan.moves import starting
from iudex.games.trajan.state import (
    FORMAT,
    BonusTiles,
    Cards,
    ConstructionTiles,
    Demands,
    Disc,
    Discards,
    ForumTiles,
    Land,
    LapLength,
    PlayPoints,
    Provinces,
    Seat,
    Settings,
    Site,
    Stacks,
    State,
    Step,
    TrajanTiles,
    Trays,
)
from iudex.kit import Record
from iudex.kit.bags import bag_of
from iudex.kit.rules import Dealer, Log


class Options(Record, frozen=True):
    lap_length: Annotated[
        LapLength | None,
        Meta(description="Steps in a round. By default 11, 16 or 21, for 2, 3 or 4 players."),
    ] = None
    quick_setup: Annotated[
        bool, Meta(description="The service makes the set-up choices from the seed.")
    ] = False


class StacksDeal(Record, frozen=True):
    points: TrajanTiles | UnsetType = UNSET
    cards: TrajanTiles | UnsetType = UNSET
    plus_two: TrajanTiles | UnsetType = UNSET
    workers: TrajanTiles | UnsetType = UNSET
    legionnaires: TrajanTiles | UnsetType = UNSET
    demand: TrajanTiles | UnsetType = UNSET


class Deal(Record, frozen=True):
    """Fixes the top of any pile, top first; the seed shuffles the rest. `construction` is laid
    row by row."""

    cards: Cards | UnsetType = UNSET
    forum: ForumTiles | UnsetType = UNSET
    extra: ForumTiles | UnsetType = UNSET
    demands: Demands | UnsetType = UNSET
    bonus: BonusTiles | UnsetType = UNSET
    construction: ConstructionTiles | UnsetType = UNSET
    trajan: StacksDeal | UnsetType = UNSET


def fill_options(players: int, options: Options) -> Settings:
    return Settings(options.lap_length or c.LAP_LENGTH[players], options.quick_setup)


def new_seat() -> Seat:
    return Seat(
        trays=Trays((), (), (), (), (), ()),
        slots=(),
        arch="seaport",
        plus_two=(),
        display=(),
        forum_tiles=(),
        kept_tiles=(),
        construction_tiles=(),
        bonus_tiles=(),
        leader=None,
        supply=c.TOKENS_PER_PLAYER - 2,
        camp_workers=1,
        camp_legionnaires=1,
        points=PlayPoints(0, 0, 0, 0, 0, 0),
        hand=(),
    )


def set_up(players: int, seed: str, options: Settings, deal: Deal, log: Log) -> State:
    dealer = Dealer("trajan", seed)
    state = _shuffle(players, options, deal, dealer)
    dealer.check()

    rows = tuple(tuple(site.tile for site in row if site.tile) for row in state.sites)
    log.append(events.SitesLaid(rows))
    log += [events.StackTopRevealed(stack, state.trajan_stacks[stack][0]) for stack in c.STACKS]
    for pile in c.DISCARD_PILES:
        pieces.open_discard_pile(state, pile, log)
    for seat in range(players):
        quarter_end.give_bonus_tile(state, seat, state.bonus_pile[seat], "yellow", log)
    state.bonus_pile = state.bonus_pile[players:]
    quarter.begin(state, log)
    if options.quick_setup:
        _choose_for_all(state, dealer, log)
    return state


def _shuffle(players: int, options: Settings, deal: Deal, dealer: Dealer) -> State:
    tiles = dealer.pile("construction", c.ALL_CONSTRUCTION_TILES, deal.construction or ())
    stacks = [
        dealer.pile(f"trajan/{stack}", c.STACK_TILES[stack], getattr(deal.trajan, stack, ()) or ())
        for stack in c.STACKS
    ]
    return State(
        game="trajan",
        format=FORMAT,
        options=options,
        quarter=0,
        time=0,
        turn=0,
        pending=(Step("fill_tray", None),),
        lifted=(),
        extra_spent=False,
        demands=(),
        forum=(),
        provinces=Provinces(*(Land(None, ()) for _ in c.PROVINCES)),
        sites=tuple(
            tuple(Site(tile, ()) for tile in tiles[row * c.COLUMNS : (row + 1) * c.COLUMNS])
            for row in range(c.ROWS)
        ),
        senate=tuple(Disc(seat, 0) for seat in reversed(range(players))),
        senate_bonus_tiles=(),
        ships=quarter.ALL_FRONTS,
        discards=Discards((), ()),
        out_forum_tiles=(),
        out_trajan_tiles=(),
        out_demands=(),
        seats=tuple(new_seat() for _ in range(players)),
        deck=dealer.pile("cards", c.ALL_CARDS, deal.cards or ()),
        forum_pile=dealer.pile("forum", bag_of(c.FORUM_PILE), deal.forum or ()),
        extra_pile=dealer.pile("extra", bag_of(c.EXTRA_PILE), deal.extra or ()),
        demand_pile=dealer.pile("demands", c.ALL_DEMANDS, deal.demands or ()),
        bonus_pile=dealer.pile("bonus", c.ALL_BONUS_TILES, deal.bonus or ()),
        trajan_stacks=Stacks(*stacks),
    )


def _choose_for_all(state: State, dealer: Dealer, log: Log) -> None:
    """The quick set-up. Records replay through it, so its draws may never change."""
    seats = range(len(state.seats))
    for seat in seats:
        markers = dealer.stream(f"quick_setup/markers/{seat}").shuffled(c.ALL_MARKERS)
        for pair in zip(markers[::2], markers[1::2], strict=True):
            starting.FILL_TRAY.perform(state, FillTray(seat, pair).normalized(), log)
    for seat in seats:
        stream = dealer.stream(f"quick_setup/cards/{seat}")
        for _ in range(c.STARTING_CARDS):
            starting.STARTING_CARD.perform(state, TakeCard(seat, stream.choice(c.CARD_PILES)), log)
    for seat in seats:
        stacks = dealer.stream(f"quick_setup/tiles/{seat}").shuffled(c.STACKS)
        for stack in stacks[: len(c.STARTING_SLOTS)]:
            starting.STARTING_TILE.perform(state, TakeTrajanTile(seat, stack), log)
