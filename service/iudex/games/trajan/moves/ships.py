"""Loading a ship at the seaport."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import Ship, in_order
from iudex.games.trajan.components import SHIP_LOADS, SHIP_POINTS, Good, ShipName
from iudex.games.trajan.moves.seaport import display, goods_held, refuse_unheld
from iudex.games.trajan.state import State
from iudex.kit import Refusal
from iudex.kit.rules import Log, Move


def _loads(state: State, seat: int) -> Iterator[Ship]:
    # Built for each ship from the goods held, since a large hand has far too many subsets.
    player, goods = state.seats[seat], goods_held(state, seat)
    wildcards_held = player.forum_tiles.count("wild_commodity")
    for ship, sizes in SHIP_LOADS.items():
        for size in sizes:
            for wildcards in range(max(size - len(player.hand), 0), min(size, wildcards_held) + 1):
                for cards in _cards_for(ship, size - wildcards, wildcards, player.hand, goods):
                    yield Ship(seat, ship, cards, wildcards)


def _cards_for(
    ship: ShipName, count: int, wildcards: int, hand: tuple[Good, ...], goods: tuple[Good, ...]
) -> Iterable[tuple[Good, ...]]:
    if count == 0 or ship == "different":
        return combinations(goods, count)
    if ship == "identical":
        return [(good,) * count for good in goods if hand.count(good) >= count]
    doubles = [good for good in goods if hand.count(good) >= 2]
    # A single card needs a wildcard to make its pair.
    return [
        in_order(pairs * 2 + singles)
        for single_count in range(count % 2, min(count, wildcards) + 1, 2)
        for pairs in combinations(doubles, (count - single_count) // 2)
        for singles in combinations([good for good in goods if good not in pairs], single_count)
    ]


def _idle_ships(state: State, seat: int) -> Iterable[Ship]:
    """An empty load for each ship that the seat cannot load at all."""
    loadable = {load.ship for load in _loads(state, seat)}
    return [Ship(seat, ship, (), 0) for ship in SHIP_LOADS if ship not in loadable]


def _refuse_load(state: State, action: Ship) -> Refusal | None:
    if refusal := refuse_unheld(state, action.seat, action.goods):
        return refusal
    held = state.seats[action.seat].forum_tiles.count("wild_commodity")
    if action.wildcards > held:
        return refusals.NoWildcards(action.wildcards, held)
    size = len(action.goods) + action.wildcards
    if size not in SHIP_LOADS[action.ship]:
        loadable = any(load.ship == action.ship for load in _loads(state, action.seat))
        return refusals.WrongSize(action.ship, size, SHIP_LOADS[action.ship], loadable)
    return _refuse_mixture(action.ship, action.goods, size)


def _refuse_mixture(ship: ShipName, goods: tuple[Good, ...], size: int) -> Refusal | None:
    kinds = len(set(goods))
    if ship == "identical" and kinds > 1:
        return refusals.NotIdentical(goods)
    if ship == "different" and kinds < len(goods):
        return refusals.NotDifferent(goods)
    if ship == "pairs" and (kinds > size // 2 or any(goods.count(good) > 2 for good in goods)):
        return refusals.NotPairs(goods, size // 2)
    return None


def _ship(state: State, action: Ship, log: Log) -> None:
    side = state.ships[action.ship]
    entry = SHIP_LOADS[action.ship].index(len(action.goods) + action.wildcards)
    log.append(events.ShipLoaded(action.seat, action.ship, side, action.goods, action.wildcards))
    pieces.score(state, action.seat, "ships", SHIP_POINTS[action.ship][side][entry], log)
    display(state, action.seat, action.goods, log)
    for _ in range(action.wildcards):
        pieces.spend(state, action.seat, "wild_commodity")
    state.ships = state.ships.having(action.ship, "back")


SHIP = Move(Ship, _loads, _refuse_load, _ship, attempts=_idle_ships, exact=True)
