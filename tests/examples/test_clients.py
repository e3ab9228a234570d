"""The example clients play whole games against the real service."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.programs import ROOT, need
from tests.support.service import environment, free_port

EXAMPLES = ROOT / "examples"
SCORE = re.compile(r"^Seat (\d): -?\d+ points, rank (\d)$", re.MULTILINE)


def run(command, url, **arguments):
    variables = environment(API_URL=url, no_proxy="127.0.0.1")
    return subprocess.run(
        command, env=variables, capture_output=True, text=True, timeout=600, **arguments
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The TypeScript example, built in a copy by the command that its README gives."""
    need("tsc")
    root = tmp_path_factory.mktemp("typescript")
    folder = root / "examples/typescript"
    leftovers = shutil.ignore_patterns("dist", "api.d.ts")
    shutil.copytree(EXAMPLES / "typescript", folder, ignore=leftovers)
    for name in ("package.json", "openapi.yaml", "node_modules"):
        (root / name).symlink_to(ROOT / name)
    build = run([need("npm"), "run", "build:example"], "", cwd=root)
    assert build.returncode == 0, build.stdout + build.stderr
    return folder


@pytest.fixture
def command(request, language):
    if language == "shell":
        need("curl"), need("jq")
        return [EXAMPLES / "shell/play.sh"]
    if language == "python":
        # Without site-packages, so that it has the standard library alone.
        return [sys.executable, "-S", EXAMPLES / "python/play.py"]
    return [need("node"), request.getfixturevalue("built") / "dist/play.js"]


@pytest.mark.parametrize(
    ("language", "game", "players", "seats"),
    [
        ("shell", "trajan", 2, 2),
        ("shell", "trajan", 3, 3),
        ("shell", "trajan", 4, 4),
        ("shell", "romans-go-home", 1, 3),
        ("shell", "romans-go-home", 4, 4),
        ("python", "trajan", 2, 2),
        ("python", "romans-go-home", 3, 3),
        ("typescript", "trajan", 2, 2),
        ("typescript", "romans-go-home", 4, 4),
    ],
)
def test_a_client_plays_to_the_final_scores(service, command, game, players, seats):
    played = run([*command, game, str(players), "ostia"], service.url)
    assert (played.returncode, played.stderr) == (0, "")
    scores = SCORE.findall(played.stdout)
    assert [int(seat) for seat, _ in scores] == list(range(seats))
    assert min(rank for _, rank in scores) == "1"


@pytest.mark.parametrize("language", ["shell", "python", "typescript"])
class TestEveryClient:
    def test_needs_no_seed(self, service, command):
        assert len(SCORE.findall(run([*command, "romans-go-home", "1"], service.url).stdout)) == 3

    def test_stops_with_the_sentence_of_a_problem(self, service, command):
        played = run([*command, "trajan", "5"], service.url)
        assert (played.returncode, played.stdout) == (1, "")
        assert played.stderr.endswith("Expected a whole number from 2 to 4, but got 5.\n")

    def test_fails_without_a_service(self, command):
        played = run([*command, "trajan", "2"], f"http://127.0.0.1:{free_port()}")
        assert (played.returncode, played.stdout) == (1, "")
        assert "127.0.0.1" in played.stderr


def test_the_shell_client_passes_shellcheck():
    subprocess.run([need("shellcheck"), EXAMPLES / "shell/play.sh"], check=True)


def test_the_typescript_client_never_overrules_its_types(built):
    script = """
        import ts from "typescript";
        const kinds = "AnyKeyword AsExpression NonNullExpression TypeAssertionExpression";
        const banned = kinds.split(" ").map((kind) => ts.SyntaxKind[kind]);
        function visit(node) {
          if (banned.includes(node.kind)) console.log(node.getText());
          ts.forEachChild(node, visit);
        }
        for (const name of ["host.ts", "referees.ts", "play.ts"]) {
          visit(ts.createSourceFile(name, ts.sys.readFile(name), ts.ScriptTarget.Latest, true));
        }
    """
    found = run([need("node"), "--input-type=module", "--eval", script], "", cwd=built)
    assert (found.stdout, found.stderr) == ("", "")


def test_the_host_guards_seats_and_secrets_and_loses_no_simultaneous_action(service, built):
    script = """
        import assert from "node:assert/strict";
        import { Host } from "./dist/host.js";
        import { romansGoHome } from "./dist/referees.js";

        const host = new Host(romansGoHome, await romansGoHome.start(2, "ostia"));
        const hands = (login) => host.view(login).table.clans.map((clan) => clan.hand !== null);
        assert.deepEqual([0, 1, 2].map(hands), [[true, false], [false, true], [false, false]]);

        const [first, second] = [0, 1].map((seat) => host.view(seat).legal_actions[0]);
        await assert.rejects(host.act(1, first, 0), /cannot act for seat 0/);
        const skip = { seat: 0, type: "skip" };
        await assert.rejects(host.act(0, skip, 0), /“skip” is not possible now/);
        await Promise.all([host.act(0, first, 0), host.act(1, second, 0)]);
        assert.deepEqual(host.view().table.clans.map((clan) => clan.face_down_count), [1, 1]);
    """
    checked = run([need("node"), "--input-type=module", "--eval", script], service.url, cwd=built)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_the_host_plays_a_repeated_request_once(service, built):
    script = """
        import assert from "node:assert/strict";
        import { Host } from "./dist/host.js";
        import { trajan } from "./dist/referees.js";

        const host = new Host(trajan, await trajan.start(2, "ostia"));
        const request = () => ({ type: "take_card", seat: 0, pile: "deck" });
        const cards = () => host.view(0).table.seats[0].hand.length;
        while (host.view().status.to_act[0].decision !== "starting_card") {
          const { seat } = host.view().status.to_act[0];
          await host.act(seat, host.view(seat).legal_actions[0], host.step(seat));
        }
        const step = host.step(0);

        // A double click, and then a retry. Each time, the action would be legal again.
        await Promise.all([host.act(0, request(), step), host.act(0, request(), step)]);
        await host.act(0, request(), step);
        assert.deepEqual([cards(), host.step(0)], [1, step + 1]);

        const other = { ...request(), pile: "left" };
        for (const stale of [step, step + 2, undefined]) {
          await assert.rejects(host.act(0, other, stale), /out of date/);
        }
        await host.act(0, request(), step + 1);
        await host.act(0, request(), step);
        assert.equal(cards(), 2);
    """
    checked = run([need("node"), "--input-type=module", "--eval", script], service.url, cwd=built)
    assert (checked.returncode, checked.stderr) == (0, "")
