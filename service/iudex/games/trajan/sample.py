"""Dealing at random what a table does not show."""

from itertools import combinations, islice
from math import comb, prod

from iudex.core.bags import bag, minus, unseen
from iudex.core.chance import Stream
from iudex.core.shapes import fields_of
from iudex.games.trajan import census
from iudex.games.trajan import components as c
from iudex.games.trajan.state import Open, OpenSeat, Seat, Stacks, State
from iudex.games.trajan.table import Table


def sample(table: Table, viewer: int | None, stream: Stream) -> State:
    shown = table.seats
    own = {seat: player.hand or () for seat, player in enumerate(shown) if seat == viewer}
    seen_cards = [*census.cards(table, shown), *(card for hand in own.values() for card in hand)]
    cards = iter(stream.shuffled(unseen(c.ALL_CARDS, seen_cards)))
    seats = tuple(
        Seat(
            **fields_of(OpenSeat, player),
            hand=own[seat] if seat in own else bag(islice(cards, player.hand_count)),
        )
        for seat, player in enumerate(shown)
    )
    forum_tiles = unseen(c.ALL_FORUM_TILES, census.forum_tiles(table, shown))
    extra_pile = _extra_pile(forum_tiles, table.extra_pile_count, stream)
    return State(
        **fields_of(Open, table),
        seats=seats,
        deck=tuple(cards),
        forum_pile=stream.shuffled(minus(forum_tiles, *extra_pile)),
        extra_pile=stream.shuffled(extra_pile),
        demand_pile=stream.shuffled(unseen(c.ALL_DEMANDS, table.demands + table.out_demands)),
        bonus_pile=stream.shuffled(unseen(c.ALL_BONUS_TILES, census.bonus_tiles(table, shown))),
        trajan_stacks=_stacks(table, stream),
    )


def _extra_pile(tiles: list[c.ForumTile], size: int, stream: Stream) -> tuple[c.ForumTile, ...]:
    """Which of the unseen `tiles` are in the extra pile.

    Of each kind of extra tile, one began in the forum pile and two in the extra pile. Each choice
    of the kinds still in the forum pile is weighted by the ways in which it can come about.
    """
    extras = [tile for tile in tiles if tile in c.EXTRA_PILE]
    kinds = list(dict.fromkeys(extras))
    choices = list(combinations(kinds, max(0, len(extras) - size)))
    weights = [
        prod(comb(c.EXTRA_PILE[kind], extras.count(kind) - (kind in in_forum)) for kind in kinds)
        for in_forum in choices
    ]
    lots = [choice for choice, weight in zip(choices, weights, strict=True) for _ in range(weight)]
    return minus(extras, *stream.choice(lots)) if lots else ()


def _stacks(table: Table, stream: Stream) -> Stacks:
    taken = census.trajan_tiles(table, table.seats)
    stacks = []
    for name, top in zip(c.STACKS, table.trajan_stack_tops.values(), strict=True):
        shown = (top.tile,) if top.tile else ()
        stacks.append(shown + stream.shuffled(unseen(c.STACK_TILES[name], [*taken, *shown])))
    return Stacks(*stacks)
