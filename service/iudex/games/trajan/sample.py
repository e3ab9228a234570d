"""Dealing at random what a table does not show."""

from itertools import chain, combinations, islice
from math import comb, prod

from iudex.games.trajan import census
from iudex.games.trajan import components as c
from iudex.games.trajan.state import Cards, Open, OpenSeat, Seat, Stacks, State
from iudex.games.trajan.table import Table
from iudex.kit.bags import minus, plus, unseen
from iudex.kit.rules import NOTHING_KNOWN, Hands, Known, Stream, fields_of


def sample(table: Table, viewer: int | None, stream: Stream, known: Known = NOTHING_KNOWN) -> State:
    shown = table.seats
    hands = [
        (player.hand or ()) if seat == viewer else known.get(seat, ())
        for seat, player in enumerate(shown)
    ]
    cards = iter(stream.shuffled(unseen(c.ALL_CARDS, chain(census.cards(table, shown), *hands))))
    for seat, player in enumerate(shown):
        if seat != viewer:
            hands[seat] = plus(hands[seat], *islice(cards, player.hand_count - len(hands[seat])))
    seats = tuple(
        Seat(**fields_of(OpenSeat, player), hand=hand)
        for player, hand in zip(shown, hands, strict=True)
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


HANDS: Hands[State, Table] = Hands(
    cards=Cards, hand=lambda state, seat: state.seats[seat].hand, sample=sample
)
