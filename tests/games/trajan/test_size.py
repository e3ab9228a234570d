"""A four-player state stays within 8,000 bytes, and packed within 2,500 characters."""

import iudex
from iudex.games.trajan.components import PROVINCES, STACK_TILES, TRAYS
from tests.support.trajan import position


def test_a_table_with_every_slot_site_and_bonus_tile_taken_still_fits():
    tiles = iter([*STACK_TILES["points"], *STACK_TILES["cards"], *STACK_TILES["workers"]])
    seats = [
        {
            "slots": {tray: next(tiles) for tray in TRAYS},
            "plus_two": "construction military" + " seaport" * (seat == 0),
            "workers": [(seat, column) for column in range(5)],
            "legionnaires": " ".join(PROVINCES),
            "leader": "germania_superior",
            "camp_workers": 0,
            "camp_legionnaires": 0,
        }
        for seat in range(4)
    ]
    match = position("construction", 4, quarter=4, rivals=seats[1:], **seats[0])
    assert len(iudex.to_json(match.state)) <= 8000
    assert len(iudex.get_game("trajan").pack(match.state)) <= 2500
