"""Iudex works when it is installed away from the checkout. These tests need a package index."""

import shutil
import subprocess
import sys

import pytest

from tests.support.programs import ROOT, need
from tests.support.remote_match import RemoteMatch
from tests.support.service import fetch, serving

pytestmark = pytest.mark.slow

PLAYGROUND = ROOT / "service/iudex/playground"


def run(*command, **arguments):
    done = subprocess.run(command, capture_output=True, text=True, **arguments)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("iudex-*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git, source = need("git"), folder / "source"
    shutil.copytree(ROOT / "service", source / "service")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@localhost",
        "-c",
        "commit.gpgsign=no",
    ]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "--message", "Test"]):
        run(git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def last_words_of_a_match(service):
    """A whole match for one, against neutral clans, in German."""
    match = RemoteMatch(service, seats=["person"])
    while not match.play(service, 0)["view"]["status"]["finished"]:
        pass
    seen = match.ok(service, 0, after=0, describe="true", language="de")
    return seen["view"]["events"][-1]["text"]


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_service_plays_a_game_and_serves_its_files(package, tmp_path):
    scripts = tmp_path / "venv/bin"
    run(sys.executable, "-m", "venv", scripts.parent)
    locked = ROOT / "requirements/service.txt"
    run(scripts / "pip", "install", "--no-compile", "--constraint", locked, package(tmp_path))

    with serving(command=[scripts / "iudex"]) as service:
        reply = service.post("trajan", "new", {"players": 2, "seed": 1}).json
        while reply["legal_actions"]:
            body = {"state": reply["state"], "action": reply["legal_actions"][0]}
            reply = service.post("trajan", "apply", body).json
        assert sorted(score["rank"] for score in reply["scores"]) == [1, 2]
        about = fetch(f"{service.url}/v1/games/trajan?language=de").json
        assert about["labels"]["good"]["wine"] == "Wein"
        assert last_words_of_a_match(service).startswith("Das Spiel ist")

        assert fetch(f"{service.url}/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
        assert fetch(f"{service.url}/docs").status == 200
        for file in filter(lambda path: path.is_file(), PLAYGROUND.rglob("*")):
            served = fetch(f"{service.url}/playground/{file.relative_to(PLAYGROUND).as_posix()}")
            assert served.body == file.read_bytes(), file
