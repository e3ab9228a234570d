"""The construction action."""

from collections.abc import Iterable

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import Build, RecruitWorker
from iudex.games.trajan.components import COLUMNS, CONSTRUCTION_FACES, FREE_ACTION, ROWS
from iudex.games.trajan.state import Site, SiteRow, State
from iudex.kit import Refusal
from iudex.kit.bags import plus, replaced
from iudex.kit.rules import Log, Move

Place = tuple[int, int]

PLACES = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
NEIGHBOURS = {
    (row, column): [(r, c) for r, c in PLACES if abs(r - row) + abs(c - column) == 1]
    for row, column in PLACES
}


def workers_of(sites: tuple[SiteRow, ...], seat: int) -> list[Place]:
    return [(row, column) for row, column in PLACES if seat in sites[row][column].workers]


def within_reach(sites: tuple[SiteRow, ...], seat: int) -> list[Place]:
    own = workers_of(sites, seat)
    return (
        sorted({near for place in own for near in NEIGHBOURS[place]} - set(own)) if own else PLACES
    )


def _sites_to_build(state: State, seat: int) -> Iterable[Build]:
    if not state.seats[seat].camp_workers:
        return []
    return [Build(seat, row, column) for row, column in within_reach(state.sites, seat)]


def _refuse_building(state: State, action: Build) -> Refusal | None:
    player, sites, seat = state.seats[action.seat], state.sites, action.seat
    if not player.camp_workers:
        return refusals.NoWorker()
    if seat in sites[action.row][action.column].workers:
        return refusals.SiteHeld(action.row, action.column, _open_sites(sites, seat))
    if any(seat in sites[r][c].workers for r, c in NEIGHBOURS[action.row, action.column]):
        return None
    if workers_of(sites, seat):
        return refusals.SiteApart(action.row, action.column, _open_sites(sites, seat))
    return None


def _open_sites(sites: tuple[SiteRow, ...], seat: int) -> tuple[refusals.OpenSite, ...]:
    return tuple(refusals.OpenSite(*place) for place in within_reach(sites, seat))


def _build(state: State, action: Build, log: Log) -> None:
    player, row = state.seats[action.seat], state.sites[action.row]
    site = row[action.column]
    player.camp_workers -= 1
    row = replaced(row, action.column, Site(None, plus(site.workers, action.seat)))
    state.sites = replaced(state.sites, action.row, row)
    log.append(events.WorkerPlaced(action.seat, action.row, action.column, site.tile))
    if site.tile is None:
        return
    face = CONSTRUCTION_FACES[site.tile]
    pieces.score(state, action.seat, "construction", face.points, log)
    if all(CONSTRUCTION_FACES[tile].type != face.type for tile in player.construction_tiles):
        state.ask(FREE_ACTION[face.type])
        log.append(events.FreeActionGranted(action.seat, FREE_ACTION[face.type]))
    player.construction_tiles = plus(player.construction_tiles, site.tile)


RECRUIT_WORKER: Move[State, RecruitWorker] = Move(
    RecruitWorker,
    lambda state, seat: [RecruitWorker(seat)],
    pieces.refuse_recruiting,
    lambda state, action, log: pieces.recruit(state, action.seat, "worker", 1, log),
)
BUILD = Move(
    Build,
    _sites_to_build,
    _refuse_building,
    _build,
    attempts=lambda state, seat: [Build(seat, row, column) for row, column in PLACES],
    exact=True,
)
