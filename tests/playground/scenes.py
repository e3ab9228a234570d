"""Saved games that show one thing on a board."""

import json
from random import Random

import iudex
from tests.support.games import plain

TRAJAN, ROMANS = iudex.get_game("trajan"), iudex.get_game("romans-go-home")


def trajan_where(wanted, players=2, **options):
    """The first moment of a random game at which seat 0 is asked and `wanted(state)` holds."""
    for seed in range(500):
        setup = {"players": players, "seed": str(seed), "options": {"lap_length": 8} | options}
        state, chance, played = TRAJAN.new(**setup), Random(seed), []
        while legal := TRAJAN.legal_actions(state):
            if legal[0].seat == 0 and wanted(state):
                return _against_bots("trajan", setup | {"actions": plain(played)})
            # Those who never skip gather the tiles that make the rarer moments.
            played.append(chance.choice([each for each in legal if each.type != "skip"] or legal))
            state, _ = TRAJAN.apply(state, played[-1])
    raise LookupError("No random game has such a moment")


def asked(decision, also=lambda state: True):
    return lambda state: state.decision == decision and also(state)


def legal_in(state, kind):
    return [action for action in TRAJAN.legal_actions(state) if action.type == kind]


def planned(*rows, **options):
    """A first round of Romans Go Home! in which each clan has placed its row, as "axe druid ...".

    The battles have run up to the first question.
    """
    rows = [row.split() for row in rows]
    placings = [{"seat": seat, "type": "place", "cards": row} for seat, row in enumerate(rows)]
    record = {
        "players": len(rows),
        "seed": "vallum",
        "options": options,
        "deal": {"forts": [1, 2, 3, 4, 5, 6], "clans": [[row] for row in rows]},
        "actions": placings,
    }
    return _against_bots("romans-go-home", record)


def romans_ending(wanted, **options):
    """A whole random game for which `wanted(status, types of the last events)` holds."""
    for seed in range(2000):
        setup = {"players": 2, "seed": str(seed), "options": options}
        state, chance, played = ROMANS.new(**setup), Random(seed), []
        while legal := ROMANS.legal_actions(state):
            played.append(chance.choice(legal))
            state, events = ROMANS.apply(state, played[-1])
        if wanted(ROMANS.status(state), [event.type for event in events]):
            return _against_bots("romans-go-home", setup | {"actions": plain(played)})
    raise LookupError("No random game has such an end")


def _against_bots(game, record):
    seats = ["person", *["random"] * (record["players"] - 1)]
    return {"game": game, "seats": seats, "record": record}


def open_scene(visitor, file, pace="Instant"):
    """Loads a game in whichever language the page has, and takes the seat that is to act."""
    page = visitor.page
    upload = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(file).encode()}
    page.evaluate("document.querySelector('#table > *')?.classList.add('earlier')")
    page.set_input_files("#file", upload)
    page.wait_for_selector("#table > :first-child:not(.earlier)")
    visitor.settle()
    page.locator("#pace").select_option(pace)
    if visitor.phase == "handover":
        visitor.sit_down()
