"""Whatever is wrong with a request that looks ahead, it gets an answer and no crash."""

import random
from collections import Counter

import pytest

from iudex.games import GAMES
from tests.support.damage import Vandal
from tests.support.lookahead import lookahead_requests


@pytest.mark.parametrize("game_id", GAMES)
def test_damaged_lines_actions_and_known_cards(client, game_id):
    chance, statuses = random.Random(1), Counter()
    for route, body in list(lookahead_requests(game_id))[-3:]:
        asked = {name: body[name] for name in ("lines", "actions", "known") if name in body}
        vandal = Vandal([asked])
        for _ in range(60):
            if isinstance(damaged := vandal.damaged(chance), dict):
                reply = client.post(game_id, route, body | damaged | {"describe": True})
                statuses[reply.status_code] += 1
    assert {200, 400} <= statuses.keys() <= {200, 400, 409}
