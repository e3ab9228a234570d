"""A table as text for a terminal."""

from collections.abc import Iterator

from msgspec.structs import asdict

from iudex.games.trajan import components as c
from iudex.games.trajan.moves.construction import workers_of
from iudex.games.trajan.table import Table, TableSeat
from iudex.kit.text import Translator, columns

Rows = Iterator[tuple[object, ...]]
INDENT = "  "


def lines(translator: Translator, table: Table) -> Iterator[str]:
    say, lap = translator.say, table.options.lap_length
    yield say("table-clock", quarter=table.quarter, round=table.round, time=table.time, lap=lap)
    yield from columns(_city(translator, table))
    for heading, rows in (
        ("table-ships", _ships),
        ("table-stacks", _stacks),
        ("table-provinces", _provinces),
        ("table-sites", _sites),
    ):
        yield from ("", say(heading), *columns(rows(translator, table), INDENT))
    for seat, player in enumerate(table.seats):
        yield from ("", say("table-seat", seat=seat), *columns(_trays(translator, player), INDENT))
        yield from columns(_holdings(translator, table, seat), INDENT)


def _city(translator: Translator, table: Table) -> Rows:
    say, pieces = translator.say, translator.pieces
    yield say("table-demands"), pieces("demand", table.demands)
    yield say("table-forum"), pieces("forum_tile", table.forum)
    yield say("table-senate"), translator.phrase("table-discs", discs=table.senate)
    yield say("table-offered"), pieces("bonus_tile", table.senate_bonus_tiles)
    yield translator.caption("pile", "deck"), translator.phrase("cards", count=table.deck_count)
    for pile in c.DISCARD_PILES:
        yield translator.caption("pile", pile), pieces("good", table.discards[pile][:1])


def _ships(translator: Translator, table: Table) -> Rows:
    for ship, sides in c.SHIP_POINTS.items():
        yield translator.caption("ship", ship), "/".join(map(str, sides[table.ships[ship]]))


def _stacks(translator: Translator, table: Table) -> Rows:
    for stack in c.STACKS:
        top = table.trajan_stack_tops[stack]
        yield (
            translator.caption("stack", stack),
            top.count,
            _one(translator, "trajan_tile", top.tile),
        )


def _provinces(translator: Translator, table: Table) -> Rows:
    for province, face in c.PROVINCES.items():
        land = table.provinces[province]
        content = _one(translator, "forum_tile", land.tile)
        if land.legionnaires:
            content = translator.phrase("table-legionnaires", seats=land.legionnaires)
        yield translator.caption("province", province), f"{face.points:>2}", content


def _sites(translator: Translator, table: Table) -> Rows:
    yield "", *(translator.caption("column", column) for column in range(c.COLUMNS))
    for row, sites in enumerate(table.sites):
        tiles = (_one(translator, "construction_tile", site.tile) for site in sites)
        yield translator.caption("row", row), *tiles


def _trays(translator: Translator, player: TableSeat) -> Rows:
    for tray in c.TRAYS:
        slot = ""
        if tray == player.arch:
            slot = f"[{translator.phrase('table-arch')}]"
        elif tile := player.tile_beside(tray):
            slot = f"[{_one(translator, 'trajan_tile', tile)}]"
        name = translator.caption("tray", tray) + (" +2" if tray in player.plus_two else "")
        yield name, translator.pieces("colour", player.trays[tray]), slot


def _holdings(translator: Translator, table: Table, seat: int) -> Rows:
    say, phrase, pieces, player = (
        translator.say,
        translator.phrase,
        translator.pieces,
        table.seats[seat],
    )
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


def _one(translator: Translator, kind: str, piece: str | None) -> str:
    return translator.pieces(kind, [piece] if piece else [])
