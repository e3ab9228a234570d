"""Every piece is in exactly one place, and in one that it can have reached."""

from collections.abc import Iterator

from iudex.games.trajan import census
from iudex.games.trajan import components as c
from iudex.games.trajan.moves.starting import unplaced_markers
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import State
from iudex.kit.bags import Stock
from iudex.kit.rules import Violation

_STACK_KINDS = [frozenset(c.STACK_TILES[stack]) for stack in c.STACKS]
_KEPT_KINDS = frozenset(c.STACK_TILES["demand"])

_CARDS = Stock(Rule.CARD_COUNT, "cards", c.ALL_CARDS)
_DEMANDS = Stock(Rule.DEMAND_COUNT, "demand tiles", c.ALL_DEMANDS)
_BONUS_TILES = Stock(Rule.BONUS_TILE_COUNT, "bonus tiles", c.ALL_BONUS_TILES)
_CONSTRUCTION_TILES = Stock(
    Rule.CONSTRUCTION_TILE_COUNT, "construction tiles", c.ALL_CONSTRUCTION_TILES
)
_FORUM_TILES = Stock(Rule.FORUM_TILE_COUNT, "forum tiles", c.ALL_FORUM_TILES)
_TRAJAN_TILES = Stock(Rule.TRAJAN_TILE_COUNT, "Trajan tiles", c.ALL_TRAJAN_TILES)
_MARKERS = Stock(Rule.MARKER_COUNT, "this seat's markers", c.ALL_MARKERS)


def violations(state: State) -> Iterator[Violation]:
    seats = state.seats
    cards = [*census.cards(state, seats), *state.deck]
    bonus_tiles = [*census.bonus_tiles(state, seats), *state.bonus_pile]
    construction_tiles = [site.tile for row in state.sites for site in row if site.tile]
    for player in seats:
        cards += player.hand
        construction_tiles += player.construction_tiles
    demands = state.demands + state.out_demands + state.demand_pile

    yield from _CARDS.miscounts("/deck", cards)
    yield from _DEMANDS.miscounts("/demand_pile", demands)
    yield from _BONUS_TILES.miscounts("/bonus_pile", bonus_tiles)
    yield from _CONSTRUCTION_TILES.miscounts("/sites", construction_tiles)
    yield from _forum_tiles(state)
    yield from _trajan_tiles(state)
    yield from _markers(state)


def _forum_tiles(state: State) -> Iterator[Violation]:
    rule = Rule.FORUM_TILE_COUNT
    tiles = [*census.forum_tiles(state, state.seats), *state.forum_pile, *state.extra_pile]
    yield from _FORUM_TILES.miscounts("/forum_pile", tiles)
    for tile in dict.fromkeys(state.extra_pile):
        if state.extra_pile.count(tile) > c.EXTRA_PILE.get(tile, 0):
            yield rule.broken_at("/extra_pile", f"The extra pile never had so many of {tile}.")
    extras = list(filter(c.EXTRA_PILE.get, state.forum_pile))
    for tile in dict.fromkeys(extras):
        if extras.count(tile) > c.FORUM_PILE[tile]:
            yield rule.broken_at("/forum_pile", f"The forum pile never had so many of {tile}.")


def _trajan_tiles(state: State) -> Iterator[Violation]:
    rule = Rule.TRAJAN_TILE_COUNT
    tiles = census.trajan_tiles(state, state.seats)
    for name, stack, kinds in zip(
        c.STACKS, state.trajan_stacks.values(), _STACK_KINDS, strict=True
    ):
        tiles += stack
        if not kinds.issuperset(stack):
            yield rule.broken_at(f"/trajan_stacks/{name}", "This holds a tile of another stack.")
    yield from _TRAJAN_TILES.miscounts("/trajan_stacks", tiles)
    if not _KEPT_KINDS.isdisjoint(state.out_trajan_tiles):
        yield rule.broken_at(
            "/out_trajan_tiles", "A tile that meets a demand never leaves the game."
        )
    for seat, player in enumerate(state.seats):
        if not _KEPT_KINDS.issuperset(player.kept_tiles):
            yield rule.broken_at(
                f"/seats/{seat}/kept_tiles", "Only tiles that meet demands are kept."
            )


def _markers(state: State) -> Iterator[Violation]:
    filling = state.decision == "fill_tray"
    for seat, player in enumerate(state.seats):
        markers = sum(player.trays.values(), state.lifted if seat == state.turn else ())
        if filling:
            markers += tuple(unplaced_markers(player))
        yield from _MARKERS.miscounts(f"/seats/{seat}/trays", markers)
