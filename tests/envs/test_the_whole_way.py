"""The manual's way from training to a match, with an agent that has had a few seconds."""

import json
import subprocess
import sys
from importlib.util import find_spec
from urllib.request import urlopen

import pytest

from tests.docs.test_docs import blocks
from tests.support.programs import ROOT, missing
from tests.support.service import environment, serving

pytestmark = pytest.mark.slow
PAGE = ROOT / "docs/training.md"


def python(folder, *arguments):
    command = [sys.executable, *arguments]
    run = subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run


def post(url, **body):
    with urlopen(url, json.dumps(body).encode()) as reply:
        return json.load(reply)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    if not find_spec("sb3_contrib"):
        missing("sb3-contrib")
    folder = tmp_path_factory.mktemp("package")
    (module := folder / "my_bot").mkdir()
    run = python(module, ROOT / "examples/train.py", "trajan", "--steps", "6144")
    assert "6.14k/6.14k" in run.stderr
    assert "wins" in run.stderr
    assert (module / "trajan.png").read_bytes().startswith(b"\x89PNG")
    (module / "__init__.py").write_text(blocks(PAGE, "py")[0][0])
    (folder / "pyproject.toml").write_text(blocks(PAGE, "toml")[0][0])
    return folder


def test_the_agent_plays_in_the_arena(package):
    arena = ["-m", "iudex", "arena", "trajan", "my_bot:choose", "random", "--games", "2"]
    assert "my_bot:choose" in python(package, *arena).stdout


def test_once_it_is_installed_the_service_lets_it_play(package, tmp_path):
    python(package, "-m", "pip", "install", "--quiet", "--target", tmp_path, ".")
    with serving(PYTHONPATH=str(tmp_path)) as service:
        url = f"{service.url}/v1/games/trajan"
        state = post(f"{url}/new", players=2, seed=1)["state"]
        reply = post(f"{url}/autoplay", state=state, seats=[0, 1], level="learner", limit=20)
    assert len(reply["actions"]) == 20
