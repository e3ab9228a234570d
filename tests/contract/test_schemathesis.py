"""schemathesis, with all its checks, against the real service."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from iudex.games import BUILT_IN
from tests.contract.forms import fits
from tests.support.contract import operations, write_closed
from tests.support.games import midgame
from tests.support.programs import ROOT
from tests.support.service import environment, serving

pytestmark = pytest.mark.slow


def run(folder, *arguments):
    """How often each route gave each answer, in a run that must find no failure."""
    variables = environment(
        SCHEMATHESIS_HOOKS="tests.contract.hooks", PYTHONPATH=str(ROOT), no_proxy="127.0.0.1"
    )
    # The service refuses the fields that the published schemas leave room for in its replies.
    document = write_closed(folder / "openapi.json")
    with serving() as service:
        command = [sys.executable, "-m", "schemathesis.cli", "run", document]
        command += ["--url", service.url, "--checks", "all", "--seed", "1", *arguments]
        # The health checks and the time-out judge the speed of the machine, not the service.
        command += ["--suppress-health-check", "all", "--request-timeout", "120"]
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
        lines = [
            json.loads(line) for line in service.log.read_text().splitlines() if line[0] == "{"
        ]
    return Counter((line["route"], line.get("code", "success")) for line in lines)


def test_examples_and_generated_requests_on_every_route(tmp_path):
    # Matches need an id and a token, so tests/matches has a run of its own.
    phases = ("--phases", "examples,fuzzing", "--max-examples", "10")
    answers = run(tmp_path, *phases, "--exclude-path-regex", "/matches")
    for game in BUILT_IN:
        posts = [
            path
            for method, path, _ in operations()
            if method == "post" and f"/{game}/" in path and "/matches" not in path
        ]
        assert all(answers[path, "success"] for path in posts)
        # Beyond the examples, generated requests get past the checks of their states.
        assert sum(answers[path, "success"] for path in posts) > len(posts) + 5
        assert sum(answers[path, "invalid_request"] for path in posts) > len(posts)


def test_every_boundary_of_the_requests_that_people_type(tmp_path):
    # The other routes would add the same state's boundaries again, for a minute.
    routes = "/new$|/trajan/replay$|/romans-go-home/(apply|autoplay)$"
    answers = run(tmp_path, "--phases", "coverage", "--include-path-regex", routes)
    assert answers["/v1/games/romans-go-home/apply", "success"] > 10
    assert answers["/v1/games/trajan/replay", "invalid_request"] > 100


def test_a_snapshot_can_be_fetched_through_its_link(tmp_path):
    routes = "/romans-go-home/snapshots"
    answers = run(tmp_path, "--phases", "stateful", "--include-path-regex", routes, "-n", "5")
    assert answers["/v1/games/romans-go-home/snapshots/<snapshot>", "success"]


@pytest.mark.parametrize(
    ("change", "excused"),
    [
        ({"lifted": None, "demands": {}}, True),
        ({"pending": [{"decision": "sow"}]}, True),
        ({"pending": [{"tray": None}]}, False),
        ({"lifted": "mauve"}, False),
        ({"seats": {}}, False),
        ({"quarter": 1.5}, False),
        ({"extra_spent": 0}, False),
        ({"weather": "fair"}, False),
    ],
)
def test_the_narrowed_check_excuses_the_tolerated_forms_alone(change, excused):
    reference, state = "#/components/schemas/TrajanState", midgame("trajan", 2) | change
    assert not fits(reference, state)
    assert fits(reference, state, tolerant=True) == excused
