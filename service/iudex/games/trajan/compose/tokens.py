"""The leaders, the legionnaires, the workers, and the construction tiles that workers take."""

from collections.abc import Iterator
from itertools import islice

from msgspec import UNSET

from iudex.games.trajan import components as c
from iudex.games.trajan.compose.given import Given, GivenSeats, GivenSite, lands, listed_in
from iudex.games.trajan.moves.construction import PLACES, Place, workers_of
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import ConstructionTiles, Land, Provinces, Seats, Site, State
from iudex.kit.bags import excess, left_in, span, too_many
from iudex.kit.rules import Stream, Violation

# Every site, each next to the one before it, so that a seat's workers stand together.
_PATH = sorted(PLACES, key=lambda place: (place[0], -place[1] if place[0] % 2 else place[1]))


def violations(given: Given, seats: GivenSeats) -> Iterator[Violation]:
    yield from _province_faults(given, seats)
    yield from excess(
        Rule.CONSTRUCTION_TILE_COUNT,
        "{} tiles",
        c.ALL_CONSTRUCTION_TILES,
        _named_tiles(given, seats),
    )
    if given.sites:
        yield from _site_faults(given, seats)
    for seat, wish in enumerate(seats):
        at = f"/seats/{seat}"
        counts = {
            "/sites": sum(seat in (site.workers or ()) for site in _sites(given).values()),
            # Each tile was taken by a worker, who is still there.
            f"{at}/construction_tiles": 0 if given.sites else len(wish.construction_tiles or ()),
            "/provinces": sum(seat in (land.legionnaires or ()) for land in lands(given).values()),
            f"{at}/camp_workers": wish.camp_workers or 0,
            f"{at}/camp_legionnaires": wish.camp_legionnaires or 0,
        }
        what = f"workers and legionnaires of seat {seat}"
        yield from too_many(Rule.TOKEN_COUNT, what, c.TOKENS_PER_PLAYER, counts)


def _province_faults(given: Given, seats: GivenSeats) -> Iterator[Violation]:
    for name, land in lands(given).items():
        at = f"/provinces/{name}"
        yield from _occupant_faults(land.legionnaires or (), len(seats), f"{at}/legionnaires")
        if land.tile and (land.legionnaires or any(wish.leader == name for wish in seats)):
            there = "a legionnaire" if land.legionnaires else "a leader"
            detail = f"A province with {there} has no tile; take one of the two away."
            yield Rule.PROVINCES.broken_at(f"{at}/tile", detail)


def _site_faults(given: Given, seats: GivenSeats) -> Iterator[Violation]:
    for (row, column), site in _sites(given).items():
        at = f"/sites/{row}/{column}"
        yield from _occupant_faults(site.workers or (), len(seats), f"{at}/workers")
        if site.tile is not UNSET and bool(site.tile) == bool(site.workers):
            detail = "A site has either its tile or workers; give just one of the two."
            yield Rule.SITES.broken_at(at, detail)

    built = sum(bool(site.workers) for site in _sites(given).values())
    counts = {at: len(tiles) for at, tiles in listed_in(seats, "construction_tiles").items()}
    what = "construction tiles with the seats, one for each site with workers"
    yield from too_many(Rule.SITES, what, built, counts, "put workers on more sites")
    held = sum(counts.values())
    if held < built and all(wish.construction_tiles is not None for wish in seats):
        detail = (
            f"The seats hold one construction tile for each site with workers, so {built}, not "
            f"{held}; add {built - held}, or leave out the construction_tiles of one seat."
        )
        yield Rule.SITES.broken_at([*counts][-1], detail)


def _occupant_faults(occupants: Seats, players: int, pointer: str) -> Iterator[Violation]:
    for seat in dict.fromkeys(occupants):
        if seat >= players:
            detail = f"There is no seat {seat}; name seats from {span(0, players - 1)}."
            yield Rule.SEATS.broken_at(pointer, detail)
        here = {pointer: occupants.count(seat)}
        yield from too_many(Rule.TOKEN_COUNT, f"tokens of seat {seat} here", 1, here)


def lay(state: State, given: Given, seats: GivenSeats, stream: Stream) -> None:
    """Provinces that are not given are left empty."""
    known = {name: Land(land.tile, land.legionnaires or ()) for name, land in lands(given).items()}
    state.provinces = Provinces(*(known.get(name, Land(None, ())) for name in c.PROVINCES))
    _lay_sites(state, given, seats, stream)
    for seat, (player, wish) in enumerate(zip(state.seats, seats, strict=True)):
        deployed = [name for name, land in known.items() if seat in land.legionnaires]
        # A leader never goes back to the camp.
        player.leader = next(reversed(deployed), None) if wish.leader is UNSET else wish.leader
        spare = c.TOKENS_PER_PLAYER - len(deployed) - len(workers_of(state.sites, seat))
        workers, legionnaires = wish.camp_workers, wish.camp_legionnaires
        if workers is None:
            workers = min(player.camp_workers, spare - (legionnaires or 0))
        if legionnaires is None:
            legionnaires = min(player.camp_legionnaires, spare - workers)
        player.camp_workers, player.camp_legionnaires = workers, legionnaires
        player.supply = spare - workers - legionnaires


def _lay_sites(state: State, given: Given, seats: GivenSeats, stream: Stream) -> None:
    tiles = iter(stream.shuffled(left_in(c.ALL_CONSTRUCTION_TILES, _named_tiles(given, seats))))
    sites = _sites(given) or _sites_for_tiles(seats)

    def site(wish: GivenSite) -> Site:
        return Site(None, wish.workers) if wish.workers else Site(wish.tile or next(tiles), ())

    state.sites = tuple(
        tuple(site(sites[row, column]) for column in range(c.COLUMNS)) for row in range(c.ROWS)
    )
    held = [list(wish.construction_tiles or ()) for wish in seats]
    open_seats = [seat for seat, wish in enumerate(seats) if wish.construction_tiles is None]
    for tile in tiles:
        taker = max(open_seats, key=lambda s: len(workers_of(state.sites, s)) - len(held[s]))
        held[taker].append(tile)
    for player, own in zip(state.seats, held, strict=True):
        player.construction_tiles = tuple(own)
        points = sum(c.CONSTRUCTION_FACES[tile].points for tile in own)
        player.points = player.points.having("construction", points)


def _sites_for_tiles(seats: GivenSeats) -> dict[Place, GivenSite]:
    """A worker for each tile that a seat holds."""
    sites, path = dict.fromkeys(PLACES, GivenSite()), iter(_PATH)
    for seat, wish in enumerate(seats):
        for place in islice(path, len(wish.construction_tiles or ())):
            sites[place] = GivenSite(workers=(seat,))
    return sites


def _sites(given: Given) -> dict[Place, GivenSite]:
    return {(row, col): given.sites[row][col] for row, col in PLACES} if given.sites else {}


def _named_tiles(given: Given, seats: GivenSeats) -> dict[str, ConstructionTiles]:
    on_sites = tuple(site.tile for site in _sites(given).values() if site.tile)
    return {"/sites": on_sites} | listed_in(seats, "construction_tiles")
