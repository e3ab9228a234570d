"""Requests mean the same after a trip through R, whose jsonlite reshapes more than any other."""

import json
import subprocess
from functools import cache

import pytest

import iudex
from tests.support.games import plain, positions, record
from tests.support.lookahead import lookahead_requests
from tests.support.programs import missing, need

pytestmark = pytest.mark.slow

SCRIPT = """
flags <- as.logical(commandArgs(TRUE))
for (line in readLines(file("stdin"))) {
  document <- jsonlite::fromJSON(line, simplifyVector = flags[1])
  cat(jsonlite::toJSON(document, auto_unbox = flags[2]), "\\n", sep = "")
}
"""


@cache
def requests_of(game_id):
    """Routes and bodies at each decision of a game, at its ends, and for its whole record."""
    game, states = iudex.get_game(game_id), positions(game_id, 3)
    at = {tuple(asked.decision for asked in game.status(state).to_act): state for state in states}
    requests = [("replay", record(game_id, 2) | {"include": ["state"]})]
    for state in states[0], *at.values():
        requests.append(("score", {"state": state, "include": ["state"]}))
        requests.append(("score", {"packed": game.pack(state)}))
        requests += [("sample", {"view": game.view(state, s), "seed": 1}) for s in (0, None)]
        for action in game.legal_actions(state)[-1:]:
            requests.append(("apply", {"state": state, "action": action}))
    return plain([*requests, *lookahead_requests(game_id)])


@pytest.mark.parametrize("auto_unbox", [False, True], ids=["boxed", "auto_unbox"])
@pytest.mark.parametrize("simplify", [False, True], ids=["lists", "data_frames"])
@pytest.mark.parametrize("game_id", ["trajan", "romans-go-home"])
def test_jsonlite_changes_no_byte_of_any_reply(client, game_id, simplify, auto_unbox):
    requests = requests_of(game_id)
    done = subprocess.run(
        [need("Rscript"), "-e", SCRIPT, str(simplify), str(auto_unbox)],
        input="".join(json.dumps(body) + "\n" for _, body in requests),
        capture_output=True,
        text=True,
    )
    if "no package called" in done.stderr:
        missing("r-cran-jsonlite")
    assert done.returncode == 0, done.stderr
    for (route, body), line in zip(requests, done.stdout.splitlines(), strict=True):
        clean = client.post(game_id, route, body)
        assert clean.status_code == 200
        assert client.post(game_id, route, line.encode()).text == clean.text
