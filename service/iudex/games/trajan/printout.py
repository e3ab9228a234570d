"""A table as text for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator

from iudex.core.english import counted, seats
from iudex.games.trajan import components as c
from iudex.games.trajan import names
from iudex.games.trajan.state import Site
from iudex.games.trajan.table import Table, TableSeat


def describe_table(table: Table) -> str:
    lines = [*_board(table)]
    for seat, player in enumerate(table.seats):
        lines += ["", f"Seat {seat}", *(f"  {line}".rstrip() for line in _seat(player))]
        if table.lifted and seat == table.turn:
            lines.append(f"  Lifted        {' '.join(table.lifted)}; next: {table.pending[0].tray}")
    return "\n".join(lines)


def _board(table: Table) -> Iterator[str]:
    yield (
        f"Quarter {table.quarter}, round {table.round}, "
        f"time {table.time} of {table.options.lap_length}"
    )
    yield f"Demands   {_pieces(table.demands)}"
    yield f"Forum     {_pieces(table.forum)}"
    discs = (f"seat {disc.seat} on {c.SENATE_TRACK[disc.space]}" for disc in table.senate)
    yield f"Senate    {', '.join(discs)}; bonus tiles: {_pieces(table.senate_bonus_tiles)}"
    ships = (
        f"{ship} {'/'.join(map(str, sides[table.ships[ship]]))}"
        for ship, sides in c.SHIP_POINTS.items()
    )
    yield f"Ships     {', '.join(ships)}"
    tops = (f"{pile}: {_pieces(table.discards[pile][:1])}" for pile in c.DISCARD_PILES)
    yield f"Cards     {table.deck_count} in the deck; {'; '.join(tops)}"
    yield from ("", "Trajan stacks")
    for stack in c.STACKS:
        top = table.trajan_stack_tops[stack]
        yield f"  {stack:<14}{top.count}  {top.tile or '-'}"
    yield from ("", "Provinces")
    for province, face in c.PROVINCES.items():
        land = table.provinces[province]
        held = f"legionnaires of {seats(land.legionnaires)}" if land.legionnaires else "-"
        yield f"  {names.province(province):<18}{face.points:>3}  {land.tile or held}"
    yield from ("", "Construction sites")
    yield "     " + "".join(f"{column:<14}" for column in range(c.COLUMNS)).rstrip()
    for row, sites in enumerate(table.sites):
        yield f"  {row}  " + "".join(f"{_site(site):<14}" for site in sites).rstrip()


def _seat(player: TableSeat) -> Iterator[str]:
    for tray in c.TRAYS:
        name = f"{tray} +2" if tray in player.plus_two else tray
        slot = "arch" if tray == player.arch else player.tile_beside(tray)
        yield f"{name:<16}{' '.join(player.trays[tray]) or '-':<28} {f'[{slot}]' if slot else ''}"
    hand = counted(player.hand_count, "card") if player.hand is None else _pieces(player.hand)
    yield f"Hand          {hand}"
    yield f"Display       {_pieces(player.display)}"
    yield f"Forum tiles   {_pieces(player.forum_tiles)}"
    yield f"Kept tiles    {_pieces(c.TRAJAN_FACES[tile].effect for tile in player.kept_tiles)}"
    yield f"Built         {_pieces(player.construction_tiles)}"
    yield f"Bonus tiles   {_pieces(f'{held.tile} ({held.side})' for held in player.bonus_tiles)}"
    yield (
        f"Tokens        leader in {names.province(player.leader)}; in camp "
        f"{counted(player.camp_workers, 'worker')} and "
        f"{counted(player.camp_legionnaires, 'legionnaire')}; {player.supply} in supply"
    )


def _site(site: Site) -> str:
    return site.tile or f"seat {','.join(map(str, site.workers))}"


def _pieces(pieces: Iterable[str]) -> str:
    counts = Counter(pieces).items()
    return ", ".join(f"{piece} x{n}" if n > 1 else piece for piece, n in counts) or "-"
