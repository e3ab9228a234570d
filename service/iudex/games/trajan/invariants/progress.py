"""The pending decisions, the clock and the points agree with how far the game has come."""

from collections.abc import Iterator
from itertools import accumulate, filterfalse

from msgspec.structs import replace

from iudex.games.trajan import components as c
from iudex.games.trajan.components import MAX_SEATS
from iudex.games.trajan.moves import extra, starting
from iudex.games.trajan.quarter import forum_tiles_drawn
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.setup import new_seat
from iudex.games.trajan.state import DecisionName, PlayCategory, State, Step
from iudex.kit.rules import Violation

_FORUM_PILE_SIZE = sum(c.FORUM_PILE.values())
_EXTRA_PILE_SIZE = sum(c.EXTRA_PILE.values())
_TILE_POINTS = {
    tile: face.points
    for faces in (c.TRAJAN_FACES, c.CONSTRUCTION_FACES)
    for tile, face in faces.items()
}
_points_of = _TILE_POINTS.__getitem__
_PROVINCE_POINTS = [face.points for face in c.PROVINCES.values()]
# The points for climbing to each space of the senate track.
_CLIMBED = list(accumulate(c.SENATE_TRACK))
_BEST_POINTS_PER_CARD = max(
    points // size
    for ship, sizes in c.SHIP_LOADS.items()
    for points, size in zip(c.SHIP_POINTS[ship]["front"], sizes, strict=True)
)


def _possible_stacks() -> Iterator[tuple[bool, tuple[Step, ...]]]:
    """Every stack of pending steps that can arise, with whether an extra tile has been spent."""

    def ask(*decisions: DecisionName) -> tuple[Step, ...]:
        return tuple(Step(decision, None) for decision in decisions)

    def offer(tray: c.Tray) -> tuple[Step, ...]:
        return (Step("extra_action", tray),)

    yield False, ()
    alone: tuple[DecisionName, ...] = (*starting.PASSES, "sow", "bonus_tile")
    for decision in alone:
        yield False, ask(decision)
    for tray in c.TRAYS:
        yield False, (Step("drop", tray),)
        yield False, ask("plus_two", tray)
        # An action may be the turn's own or a free one, before or after the extra tile.
        free = tray != "construction"
        for below in [(), offer("construction")] if free else [()]:
            yield False, ask(tray) + below
            yield False, offer(tray) + below
        for below in (), ask(tray), ask("construction"):
            yield True, ask(tray) + below
    for below in (), offer("construction"):
        yield False, ask("discard") + offer("seaport") + below
    for below in (), ask("seaport"), ask("construction"):
        yield True, ask("discard") + below


_POSSIBLE_STACKS = frozenset(_possible_stacks())


def violations(state: State) -> Iterator[Violation]:
    if (state.extra_spent, state.pending) not in _POSSIBLE_STACKS:
        yield Rule.PENDING.broken_at("/pending", "No turn leads to these pending decisions.")
        return
    decision = state.decision
    if reason := _unanswerable(state, decision):
        yield Rule.PENDING.broken_at("/pending", reason)
    if decision in starting.PASSES:
        yield from _set_up(state)
    yield from _clock(state, decision)
    yield from _points(state, decision)


def _unanswerable(state: State, decision: DecisionName | None) -> str | None:
    player = state.seats[state.turn]
    if decision is None and state.quarter < c.QUARTERS:
        return "A decision is pending until the fourth quarter is over."
    if decision == "drop" and len(set(state.lifted)) < 2:
        return "A drop is asked only while the lifted markers have two or more colours."
    if decision != "drop" and state.lifted:
        return "Markers are lifted only while a drop is asked."
    if decision == "plus_two" and len(player.plus_two) >= len(c.TRAYS):
        return "A +2 cannot be asked for when every action has one."
    if decision == "discard" and not player.hand:
        return "A discard cannot be asked of an empty hand."
    if decision == "extra_action" and not extra.usable_tiles(state):
        return "An extra action is offered only to a seat with a tile for it."
    return None


def _set_up(state: State) -> Iterator[Violation]:
    begun = state.quarter > 1 or state.time or state.demands or state.out_trajan_tiles
    if begun or any(len(pile) != 1 for pile in state.discards.values()):
        yield Rule.SETUP.broken_at("/pending", "The set-up cannot be pending once play has begun.")
    present = list(starting.PASSES).index(state.pending[0].decision), state.turn
    for seat, player in enumerate(state.seats):
        made = starting.choices_made(player)
        in_order = all(
            made[decision] < times
            if (index, seat) == present
            else made[decision] == (times if (index, seat) < present else 0)
            for index, (decision, times) in enumerate(starting.PASSES.items())
        )
        sizes = [len(markers) for markers in player.trays.values()]
        stacks = {c.STACK_OF[slot.tile] for slot in player.slots}
        chosen = {name: getattr(player, name) for name in ("trays", "hand", "slots", "bonus_tiles")}
        if not (
            in_order
            and all(size == 2 for size in sizes[: made["fill_tray"]])
            and tuple(slot.tray for slot in player.slots) == c.STARTING_SLOTS[: len(stacks)]
            and player == replace(new_seat(), **chosen)
        ):
            yield Rule.SETUP.broken_at(f"/seats/{seat}")


def _quarters_settled(state: State) -> int:
    return state.quarter if state.quarter_settled else state.quarter - 1


def _clock(state: State, decision: DecisionName | None) -> Iterator[Violation]:
    players, quarter, settled = len(state.seats), state.quarter, _quarters_settled(state)
    # A lap is settled only when the turn ends, so the time can run a whole sowing past it.
    longest_sowing = 0 if decision == "sow" else len(c.ALL_MARKERS)
    forum_size = c.FORUM_SIZE[players]
    drawn = forum_tiles_drawn(players, quarter)
    extra_pile = _EXTRA_PILE_SIZE - c.EXTRA_TILES_PER_QUARTER * quarter
    bonus_pile = len(c.ALL_BONUS_TILES) - players - c.BONUS_TILES_PER_QUARTER * quarter
    offered = c.BONUS_TILES_PER_QUARTER if decision else 0
    out_demands = c.DEMANDS_PER_QUARTER * settled
    for name, size, least, most in (
        ("time", state.time, 0, state.options.lap_length - 1 + longest_sowing),
        ("demands", len(state.demands), 0, c.DEMANDS_PER_QUARTER * (quarter - settled)),
        ("out_demands", len(state.out_demands), out_demands, out_demands),
        ("forum", len(state.forum), 0, forum_size + c.EXTRA_TILES_PER_QUARTER),
        (
            "forum_pile",
            len(state.forum_pile),
            _FORUM_PILE_SIZE - drawn[-1],
            _FORUM_PILE_SIZE - drawn[0],
        ),
        ("extra_pile", len(state.extra_pile), extra_pile, extra_pile),
        ("bonus_pile", len(state.bonus_pile), bonus_pile, bonus_pile),
        ("senate_bonus_tiles", len(state.senate_bonus_tiles), offered, offered),
    ):
        if not least <= size <= most:
            allowed = least if least == most else f"{max(least, 0)} to {most}"
            detail = f"At this point of quarter {quarter}, {name} counts {allowed}, not {size}."
            yield Rule.CLOCK.broken_at(f"/{name}", detail)


def _points(state: State, decision: DecisionName | None) -> Iterator[Violation]:
    worst_demands = c.UNMET_DEMAND_POINTS[-1] * _quarters_settled(state)
    earlier_senates = _CLIMBED[-1] * (state.quarter - bool(decision))
    wildcards = state.out_forum_tiles.count("wild_commodity")
    best_provinces = [0] * MAX_SEATS
    for index, land in enumerate(state.provinces.values()):
        for seat in land.legionnaires:
            best_provinces[seat] += _PROVINCE_POINTS[index]
    completed, scored = state.out_trajan_tiles, 0
    for player in state.seats:
        completed += player.kept_tiles
        scored += player.points.trajan_tiles
    earned = sum(map(_points_of, completed))
    if scored != earned:
        detail = f"The completed Trajan tiles give the seats {earned} points in all."
        yield Rule.POINTS.broken_at("/seats", detail)
    for disc in state.senate:
        player = state.seats[disc.seat]
        points = player.points
        built = sum(map(_points_of, player.construction_tiles))
        climbed = _CLIMBED[disc.space]
        cards = len(player.display) + wildcards
        possible: dict[PlayCategory, bool] = {
            "trajan_tiles": 0 <= points.trajan_tiles <= earned,
            "ships": 0 <= points.ships <= _BEST_POINTS_PER_CARD * cards,
            "provinces": 0 <= points.provinces <= best_provinces[disc.seat],
            "senate": climbed <= points.senate <= climbed + earlier_senates,
            "construction": points.construction == built,
            "demands": worst_demands <= points.demands <= 0,
        }
        for category in filterfalse(possible.get, possible):
            detail = f"This seat cannot have scored {points[category]} for {category} so far."
            yield Rule.POINTS.broken_at(f"/seats/{disc.seat}/points/{category}", detail)
