"""A program written against any release keeps working. The folders beside this never change."""

import copy
import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.releases.breaks import breaks
from tests.releases.surface import HERE, kept_document, promises
from tests.support.programs import ROOT, need
from tests.support.service import environment

RELEASES = sorted(HERE.glob("*.*.*/"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def test_this_version_is_kept():
    assert HERE / version("iudex") in RELEASES, "Run `python -m tests.releases.surface`"


@every_release
def test_no_name_flag_setting_code_or_rule_has_gone(client, release):
    promised = (release / "promises.txt").read_text().splitlines()
    assert sorted(set(promised) - set(promises(client))) == []


@every_release
def test_the_document_takes_nothing_back(client, release):
    assert list(breaks(kept_document(release), client.get("/openapi.json").json)) == []


@pytest.mark.parametrize(
    ("schema", "change", "told"),
    [
        ("TrajanScore", lambda s: s["properties"].pop("rank"), "rank is no longer sent"),
        ("TrajanScore", lambda s: s["required"].remove("rank"), "may now lack ['rank']"),
        ("TrajanScore", lambda s: s["properties"]["points"].update(type="string"), "may now be"),
        ("TrajanNewRequest", lambda s: s["properties"].pop("deal"), "deal is no longer taken"),
        ("TrajanNewRequest", lambda s: s["required"].append("seed"), "now requires ['seed']"),
        ("TrajanNewRequest", lambda s: s["properties"]["players"].update(maximum=3), "tighter"),
        ("TrajanGood", lambda s: s["enum"].pop(), "takes fewer values"),
        ("TrajanEvent", lambda s: s["discriminator"]["mapping"].pop("scored"), "no longer sent"),
    ],
)
def test_the_check_notices_a_break(schema, change, told):
    old = kept_document(RELEASES[0])
    old["paths"] = {path: old["paths"][path] for path in ["/v1/games/trajan/new"]}
    new = copy.deepcopy(old)
    change(new["components"]["schemas"][schema])
    assert any(told in found for found in breaks(old, new))


def typescript(release, folder):
    """The release's example, built with the types of its own document."""
    shutil.copytree(release / "typescript", folder, dirs_exist_ok=True)
    (folder / "openapi.json").write_text(json.dumps(kept_document(release)))
    for name in "package.json", "node_modules":
        (folder / name).symlink_to(ROOT / name)
    for command in [need("openapi-typescript"), "openapi.json", "-o", "api.d.ts"], [need("tsc")]:
        built = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert built.returncode == 0, built.stdout + built.stderr
    return [need("node"), folder / "dist/play.js"]


@every_release
@pytest.mark.parametrize("language", ["shell", "python", "typescript"])
def test_the_example_clients_of_a_release_play_both_games(service, tmp_path, release, language):
    if language == "typescript":
        command = typescript(release, tmp_path)
    elif language == "python":
        command = [sys.executable, release / "python/play.py"]
    else:
        need("curl"), need("jq")
        command = [release / "shell/play.sh"]
    for game in "trajan", "romans-go-home":
        played = subprocess.run(
            [*command, game, "2", "ostia"],
            env=environment(API_URL=service.url, no_proxy="127.0.0.1"),
            capture_output=True,
            text=True,
        )
        assert (played.returncode, played.stderr) == (0, "")
        assert len(re.findall(r"^Seat \d: -?\d+ points, rank \d$", played.stdout, re.M)) == 2
