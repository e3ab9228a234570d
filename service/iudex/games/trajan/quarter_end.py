"""The end of a quarter: the demands, the election and the consul's choice."""

from iudex.games.trajan import events, pieces, quarter, refusals
from iudex.games.trajan.actions import TakeBonusTile
from iudex.games.trajan.components import (
    QUARTERS,
    SENATE_TRACK,
    TRAJAN_FACES,
    UNMET_DEMAND_POINTS,
    VOTES,
    BonusSide,
    BonusTile,
    Demand,
    ForumTile,
)
from iudex.games.trajan.scoring import score_the_end
from iudex.games.trajan.state import Bonus, Disc, Seat, State
from iudex.kit import Refusal
from iudex.kit.bags import bag, minus, plus
from iudex.kit.rules import Log, Move


def settle(state: State, log: Log) -> None:
    for seat, player in enumerate(state.seats):
        settled = events.DemandsSettled(seat, *meet_demands(player, state.demands))
        log.append(settled)
        pieces.spend(state, seat, *settled.spent)
        pieces.score(state, seat, "demands", UNMET_DEMAND_POINTS[len(settled.unmet)], log)
    state.out_demands = plus(state.out_demands, *state.demands)
    state.demands = ()
    log.append(events.ElectionHeld(election(state)))
    state.ask("bonus_tile")


def meet_demands(
    player: Seat, demands: tuple[Demand, ...]
) -> tuple[tuple[Demand, ...], tuple[ForumTile, ...], tuple[Demand, ...]]:
    """The demands that kept Trajan tiles meet, the forum tiles spent, and the demands unmet."""
    kept = [TRAJAN_FACES[tile].effect for tile in player.kept_tiles]
    held = list(player.forum_tiles)
    by_kept: list[Demand] = []
    spent: list[ForumTile] = []
    unmet: list[Demand] = []
    for demand in demands:
        tile: ForumTile = demand if demand in held else "wild_demand"
        if demand in kept:
            kept.remove(demand)
            by_kept.append(demand)
        elif tile in held:
            held.remove(tile)
            spent.append(tile)
        else:
            unmet.append(demand)
    return tuple(by_kept), bag(spent), tuple(unmet)


def election(state: State) -> tuple[events.Tally, ...]:
    """The seats in the order in which an election would place them now."""
    tallies = [
        events.Tally(
            disc.seat,
            SENATE_TRACK[disc.space]
            + sum(VOTES.get(tile, 0) for tile in state.seats[disc.seat].forum_tiles),
            SENATE_TRACK[disc.space],
        )
        for disc in state.senate
    ]
    # The sort is stable, and the discs are already in the order that breaks ties.
    return tuple(sorted(tallies, key=lambda tally: -tally.votes))


def give_bonus_tile(state: State, seat: int, tile: BonusTile, side: BonusSide, log: Log) -> None:
    player = state.seats[seat]
    player.bonus_tiles = tuple(sorted([*player.bonus_tiles, Bonus(tile, side)]))
    log.append(events.BonusTileTaken(seat, tile, side))


def _refuse_bonus_tile(state: State, action: TakeBonusTile) -> Refusal | None:
    if action.tile not in state.senate_bonus_tiles:
        return refusals.NotOffered(action.tile, state.senate_bonus_tiles)
    return None


def _take_bonus_tile(state: State, action: TakeBonusTile, log: Log) -> None:
    state.answered()
    order = tuple(tally.seat for tally in election(state))
    (other,) = minus(state.senate_bonus_tiles, action.tile)
    state.senate_bonus_tiles = ()
    give_bonus_tile(state, order[0], action.tile, "yellow", log)
    give_bonus_tile(state, order[1], other, "grey", log)

    for seat, player in enumerate(state.seats):
        if tiles := tuple(tile for tile in player.forum_tiles if tile in VOTES):
            pieces.spend(state, seat, *tiles)
            log.append(events.VotesSpent(seat, tiles))
    state.senate = tuple(Disc(seat, 0) for seat in order)
    log.append(events.DiscsReturned(order))

    if state.quarter < QUARTERS:
        quarter.begin(state, log)
    else:
        score_the_end(state, log)


TAKE_BONUS_TILE = Move(
    TakeBonusTile,
    lambda state, seat: [TakeBonusTile(seat, tile) for tile in state.senate_bonus_tiles],
    _refuse_bonus_tile,
    _take_bonus_tile,
)
