"""Damaged documents are refused with a reason, or else play on to the end of the game."""

import json
import random
from collections import Counter
from contextlib import nullcontext, suppress
from functools import cache

import pytest

import iudex
from iudex.games import BUILT_IN, GAMES
from tests.support.damage import Vandal
from tests.support.games import asked, nearest, plain, playout, positions
from tests.support.particulars import PARTICULARS, particulars_of

pytestmark = pytest.mark.parametrize(
    "game",
    [
        game if game == "romans-go-home" else pytest.param(game, marks=pytest.mark.slow)
        for game in GAMES
    ],
)

EVERYTHING = {"describe": True, "hints": True, "include": ["state", "views"]}


@cache
def real_states(game):
    """The first and the last state of some games at each decision that they ask."""
    found, options = [], particulars_of(game).odd_options
    for seed in range(4):
        states = positions(game, 2 + seed // 2, seed, options[seed % len(options)])
        for order in states, states[::-1]:
            found += {asked(game, s): s for s in order}.values()
    return found


def points_into(body, pointer):
    """Whether all steps but the last, which may name what is missing, lead somewhere."""
    try:
        for step in pointer.split("/")[1:-1]:
            body = body[int(step) if isinstance(body, list) else step]
    except (LookupError, TypeError):
        return False
    return True


def try_all(client, game, route, bodies):
    """How often each outcome came. Every state that comes out is played to its end."""
    library, outcomes = iudex.get_game(game), Counter()
    for body in bodies:
        response = client.post(game, route, body)
        reply = response.json
        assert response.status_code in (200, 400, 409), (client.log[-1], json.dumps(body))
        outcomes[reply.get("code", "accepted")] += 1
        for violation in reply.get("errors", ()):
            assert points_into(body, violation["pointer"]), violation
        if response.status_code == 200:
            # The kit's derived invariants let some states pass on which a game's code then fails.
            with nullcontext() if game in BUILT_IN else suppress(iudex.GameError):
                assert plays_to_the_end(library, library.load(reply["state"])), json.dumps(body)
    return outcomes


def plays_to_the_end(library, state):
    for index, (_, _, state, _) in enumerate(playout(library, state)):  # noqa: B020
        if index < 10:
            library.load(iudex.to_json(state))
    return library.status(library.load(iudex.to_json(state))).finished


def assert_each_came(game, outcomes, code, least):
    """A game without particulars may have too few parts for every outcome to come often."""
    assert outcomes["invalid_request"] > least
    if game in PARTICULARS:
        assert min(outcomes["accepted"], outcomes[code]) > least


def damaged(documents, count):
    vandal, chance = Vandal(documents), random.Random(1)
    while count:
        if (document := vandal.damaged(chance)) not in documents:
            count -= 1
            yield document


def test_damaged_states(client, game):
    states = damaged(plain(real_states(game)), 400)
    outcomes = try_all(client, game, "validate", ({"state": s} | EVERYTHING for s in states))
    assert_each_came(game, outcomes, "impossible_state", 20)


def test_damaged_views(client, game):
    seen = [
        {"seat": seat, "table": iudex.get_game(game).view(state, seat).table}
        for state, seat in zip(
            real_states(game), [0, nearest(game, 2) - 1, None] * 99, strict=False
        )
    ]
    bodies = ({"view": view, "seed": 1} for view in damaged(plain(seen), 250))
    outcomes = try_all(client, game, "sample", bodies)
    assert_each_came(game, outcomes, "impossible_state", 5)


def test_damaged_actions(client, game):
    library, chance = iudex.get_game(game), random.Random(1)
    states = [state for state in real_states(game) if asked(game, state)]
    vandal = Vandal(plain([action for s in states for action in library.legal_actions(s)]))

    def bodies():
        for state in chance.choices(states, k=300):
            action = plain(chance.choice(library.legal_actions(state)))
            yield {"state": plain(state), "action": vandal.harmed(action, chance), "describe": True}

    outcomes = try_all(client, game, "apply", bodies())
    assert_each_came(game, outcomes, "illegal_action", 10)


def test_damaged_options_and_deals(client, game):
    players, particulars = nearest(game, 2), particulars_of(game)
    # Without particulars, the defaults are spelled out so that there is something to damage.
    defaults = client.ok(game, "new", players=players)["setup"]["options"]
    setups = [
        {"players": players, "seed": 1, "options": options or defaults}
        | {"deal": particulars.deal(plain(state))}
        for options in particulars.odd_options
        for state in [iudex.get_game(game).new(players, seed, options) for seed in range(3)]
    ]
    outcomes = try_all(client, game, "replay", damaged(setups, 150))
    assert_each_came(game, outcomes, "impossible_setup", 5)
