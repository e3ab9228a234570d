"""The few legal actions that are worth a thought, where a decision has many."""

from collections.abc import Callable, Iterator, Sequence

from iudex.games.trajan import actions as a
from iudex.games.trajan import components as c
from iudex.games.trajan.moves import sowing, starting
from iudex.games.trajan.state import Markers, Seat, State
from iudex.games.trajan.strategy import assets
from iudex.kit import Action
from iudex.kit.bags import minus

SITES_TO_COMPARE = 4
DISCARDS_TO_COMPARE = 2
# The stacks whose top tiles the first markers are laid out for. Seats start at different ones.
STARTING_STACKS: tuple[c.Stack, ...] = (
    "points", "legionnaires", "plus_two", "workers", "demand", "cards",
)  # fmt: skip


def shortlist(state: State, seat: int, legal: Callable[[], list[Action]]) -> Sequence[Action]:
    match state.pending[0].decision:
        case "fill_tray":
            return [_filling(state, seat)]
        case "drop":
            return _drops(state, seat)
        case "seaport":
            # A large hand has thousands of loads, so they are not even listed.
            loads = dict.fromkeys(_loads(state.seats[seat], seat))
            return [*loads, *_cards_to_get(state, seat)] or legal()
        case "discard":
            spare = _spare_first(state.seats[seat])[:DISCARDS_TO_COMPARE]
            return [a.Discard(seat, good, "left") for good in spare]
        case "construction":
            return _best_sites(state, seat, legal())
        case "extra_action":
            return legal()
    return _unless_skip(legal())


def _unless_skip(actions: list[Action]) -> list[Action]:
    return [action for action in actions if not isinstance(action, a.Skip)] or actions


def _filling(state: State, seat: int) -> a.FillTray:
    player = state.seats[seat]
    tray = starting.next_empty_tray(player)
    wanted_here: Markers = ()
    wanted_later: Markers = ()
    for index, slot in enumerate(c.STARTING_SLOTS, start=seat * len(c.STARTING_SLOTS)):
        top = state.trajan_stacks[STARTING_STACKS[index % len(STARTING_STACKS)]][0]
        if slot == tray:
            wanted_here = c.TRAJAN_FACES[top].colours
        elif not player.trays[slot]:
            wanted_later += c.TRAJAN_FACES[top].colours
    left, chosen = tuple(starting.unplaced_markers(player)), []
    for wanted in wanted_here or (None, None):
        chosen.append(max(left, key=lambda m: (m == wanted, left.count(m) - wanted_later.count(m))))
        left = minus(left, chosen[-1])
    return a.FillTray(seat, tuple(chosen)).normalized()


def _drops(state: State, seat: int) -> list[a.Drop]:
    """First the colour that helps the tile here, and is least missed by the tiles further on."""
    player, here, lifted = state.seats[seat], state.pending[0].tray, state.lifted
    assert here is not None
    target, completes = sowing.outlook(state, here)
    merit = dict.fromkeys(lifted, 0)
    for slot in player.slots:
        distance = (c.TRAYS.index(slot.tray) - c.TRAYS.index(here)) % len(c.TRAYS)
        if distance < len(lifted):
            lacking = assets.lacking(slot.tile, player.trays[slot.tray])
            urgency = 100 if completes and slot.tray == target else 4 - len(lacking)
            for colour in merit:
                if distance == 0 and colour in lacking:
                    merit[colour] += urgency
                elif lifted.count(colour) <= lacking.count(colour):
                    merit[colour] -= urgency
    return [a.Drop(seat, colour) for colour in sorted(merit, key=lambda m: -merit[m])]


def _spare_first(player: Seat) -> list[c.Good]:
    """The goods in the hand, from the one that would be missed least."""
    wanted = assets.wanted_goods(player.bonus_tiles)
    return sorted(dict.fromkeys(player.hand), key=lambda g: (player.hand.count(g), g in wanted))


def _loads(player: Seat, seat: int) -> Iterator[a.Ship]:
    """The fullest load for each ship, with the wildcards and without."""
    hand, goods = player.hand, _spare_first(player)
    most = {ship: max(sizes) for ship, sizes in c.SHIP_LOADS.items()}
    for wildcards in sorted({0, player.forum_tiles.count("wild_commodity")}):
        same = tuple(good for good in hand if good == goods[-1])[: most["identical"]]
        if same or wildcards:
            yield a.Ship(seat, "identical", same, min(wildcards, most["identical"] - len(same)))

        doubles = [good for good in goods if hand.count(good) > 1][: most["pairs"] // 2]
        room = min(wildcards, most["pairs"] // 2 - len(doubles))
        singles = [good for good in goods if good not in doubles][:room]
        if doubles or singles:
            yield a.Ship(seat, "pairs", a.in_order(doubles * 2 + singles), len(singles))
    if goods:
        yield a.Ship(seat, "different", a.in_order(goods[: most["different"]]), 0)


def _cards_to_get(state: State, seat: int) -> Iterator[Action]:
    player = state.seats[seat]
    if state.deck:
        yield a.DrawCards(seat)
    yield from (a.TakeCard(seat, pile) for pile in c.DISCARD_PILES if state.discards[pile])
    wanted = [good for good in player.hand if good in assets.wanted_goods(player.bonus_tiles)]
    if player.hand:
        yield a.LayCards(seat, a.in_order((wanted or _spare_first(player))[:2]))


def _best_sites(state: State, seat: int, actions: list[Action]) -> list[Action]:
    held = state.seats[seat].construction_tiles

    def prize(build: a.Build) -> float:
        tile = state.sites[build.row][build.column].tile
        return assets.site_tile(tile, held) if tile else 0

    builds = sorted((x for x in actions if isinstance(x, a.Build)), key=prize, reverse=True)
    others = [action for action in actions if not isinstance(action, a.Build)]
    return [*builds[:SITES_TO_COMPARE], *_unless_skip(others)]
