"""A table as text for a terminal."""

from collections.abc import Iterator

from msgspec.structs import asdict

from iudex.games.trajan import components as c
from iudex.games.trajan.moves.construction import workers_of
from iudex.games.trajan.table import Table, TableSeat
from iudex.text.columns import columns
from iudex.text.phrasebook import Speaker

Rows = Iterator[tuple[object, ...]]
INDENT = "  "


def lines(speaker: Speaker, table: Table) -> Iterator[str]:
    say, lap = speaker.say, table.options.lap_length
    yield say("table-clock", quarter=table.quarter, round=table.round, time=table.time, lap=lap)
    yield from columns(_city(speaker, table))
    for heading, rows in (
        ("table-ships", _ships),
        ("table-stacks", _stacks),
        ("table-provinces", _provinces),
        ("table-sites", _sites),
    ):
        yield from ("", say(heading), *columns(rows(speaker, table), INDENT))
    for seat, player in enumerate(table.seats):
        yield from ("", say("table-seat", seat=seat), *columns(_trays(speaker, player), INDENT))
        yield from columns(_holdings(speaker, table, seat), INDENT)


def _city(speaker: Speaker, table: Table) -> Rows:
    say, pieces = speaker.say, speaker.pieces
    yield say("table-demands"), pieces("demand", table.demands)
    yield say("table-forum"), pieces("forum_tile", table.forum)
    yield say("table-senate"), speaker.phrase("table-discs", discs=table.senate)
    yield say("table-offered"), pieces("bonus_tile", table.senate_bonus_tiles)
    yield speaker.caption("pile", "deck"), speaker.phrase("cards", count=table.deck_count)
    for pile in c.DISCARD_PILES:
        yield speaker.caption("pile", pile), pieces("good", table.discards[pile][:1])


def _ships(speaker: Speaker, table: Table) -> Rows:
    for ship, sides in c.SHIP_POINTS.items():
        yield speaker.caption("ship", ship), "/".join(map(str, sides[table.ships[ship]]))


def _stacks(speaker: Speaker, table: Table) -> Rows:
    for stack in c.STACKS:
        top = table.trajan_stack_tops[stack]
        yield speaker.caption("stack", stack), top.count, _one(speaker, "trajan_tile", top.tile)


def _provinces(speaker: Speaker, table: Table) -> Rows:
    for province, face in c.PROVINCES.items():
        land = table.provinces[province]
        content = _one(speaker, "forum_tile", land.tile)
        if land.legionnaires:
            content = speaker.phrase("table-legionnaires", seats=land.legionnaires)
        yield speaker.caption("province", province), f"{face.points:>2}", content


def _sites(speaker: Speaker, table: Table) -> Rows:
    yield "", *(speaker.caption("column", column) for column in range(c.COLUMNS))
    for row, sites in enumerate(table.sites):
        tiles = (_one(speaker, "construction_tile", site.tile) for site in sites)
        yield speaker.caption("row", row), *tiles


def _trays(speaker: Speaker, player: TableSeat) -> Rows:
    for tray in c.TRAYS:
        slot = ""
        if tray == player.arch:
            slot = f"[{speaker.phrase('table-arch')}]"
        elif tile := player.tile_beside(tray):
            slot = f"[{_one(speaker, 'trajan_tile', tile)}]"
        name = speaker.caption("tray", tray) + (" +2" if tray in player.plus_two else "")
        yield name, speaker.pieces("colour", player.trays[tray]), slot


def _holdings(speaker: Speaker, table: Table, seat: int) -> Rows:
    say, phrase, pieces, player = speaker.say, speaker.phrase, speaker.pieces, table.seats[seat]
    if table.lifted and seat == table.turn:
        next_tray = table.pending[0].tray
        yield say("table-lifted"), phrase("table-markers", colours=table.lifted, tray=next_tray)
    hidden = player.hand is None
    hand = phrase("cards", count=player.hand_count) if hidden else pieces("good", player.hand or ())
    yield say("table-hand"), hand
    yield say("table-display"), pieces("good", player.display)
    yield say("table-forum_tiles"), pieces("forum_tile", player.forum_tiles)
    kept = (c.TRAJAN_FACES[tile].effect for tile in player.kept_tiles)
    yield say("table-kept"), pieces("trajan_effect", kept)
    yield say("table-built"), pieces("construction_tile", player.construction_tiles)
    sites = (phrase("site", row=row, column=col) for row, col in workers_of(table.sites, seat))
    yield say("table-workers"), "; ".join(sites) or "-"
    bonuses = (phrase("table-bonus", **asdict(held)) for held in player.bonus_tiles)
    yield say("table-bonus_tiles"), ", ".join(bonuses) or "-"
    yield say("table-leader"), phrase("table-place", province=player.leader)
    yield (
        say("table-tokens"),
        phrase(
            "table-reserves",
            workers=player.camp_workers,
            legionnaires=player.camp_legionnaires,
            supply=player.supply,
        ),
    )


def _one(speaker: Speaker, kind: str, piece: str | None) -> str:
    return speaker.pieces(kind, [piece] if piece else [])
