"""Games work as wheels, installed away from the checkout. These tests need a package index."""

import subprocess
import sys

import pytest

from tests.support.programs import ROOT
from tests.support.remote_match import RemoteMatch
from tests.support.service import environment, fetch, serving

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It has `venv`, with Iudex, the examples, and the game that this Iudex wrote to `fresh`."""
    folder = tmp_path_factory.mktemp("games")
    pip, locked = folder / "venv/bin/pip", ROOT / "requirements/service.txt"

    def install(*sources):
        run(pip, "wheel", "--no-deps", "--wheel-dir", "wheels", *sources, cwd=folder)
        run(pip, "install", "--no-compile", "-c", locked, *folder.glob("wheels/*"), cwd=folder)

    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    install(ROOT, ROOT / "examples/games")
    run(folder / "venv/bin/iudex", "new-game", "fresh", cwd=folder)
    install("./fresh")
    return folder


@pytest.fixture(scope="module")
def service(folder):
    with serving(command=[folder / "venv/bin/iudex"]) as running:
        yield running


@pytest.mark.parametrize("game", ["tic-tac-toe", "leduc-poker", "cup-call", "fresh"])
def test_a_match_is_played_with_a_clock_and_an_undo(service, game):
    match = RemoteMatch(service, game, move_seconds=600)
    start = match.ok(service, 0)
    assert 0 < start["seats"][0]["seconds_left"] <= 600
    acted = match.ok(
        service, 0, "act", step=start["step"], action=start["view"]["legal_actions"][-1]
    )
    assert acted["view"]["table"] != start["view"]["table"]
    assert (
        match.ok(service, 0, "undo", step=acted["step"])["view"]["table"] == start["view"]["table"]
    )

    view = start["view"]
    while to_act := view["status"]["to_act"]:
        view = match.play(service, to_act[0]["seat"])["view"]
    replayed = service.post(game, "replay", match.ok(service, 0, "record")).json
    assert replayed["scores"] == view["scores"]
    assert f"/v1/games/{game}/apply" in fetch(f"{service.url}/openapi.json").json["paths"]


def test_a_new_game_passes_the_checks_and_an_author_s_mypy(folder):
    run(folder / "venv/bin/iudex", "check", "fresh", cwd=folder)
    strict = ["--strict", "--python-executable", "venv/bin/python", "fresh/iudex_fresh.py"]
    run(sys.executable, "-m", "mypy", *strict, cwd=folder)
