"""Bots of one's own: as functions, by a module's path, and installed."""

import subprocess
import sys

import pytest
from msgspec import structs

import iudex
from iudex.api.openapi.files import generated_files
from tests.support.bots import install_bots
from tests.support.games import plain
from tests.support.service import environment, fetch, serving

TRAJAN, LEDUC = iudex.get_game("trajan"), iudex.get_game("leduc-poker")
ENTRY_POINTS = """
[iudex.bots]
first = own_bots:first
bad = own_bots:raising
[iudex.bots.trajan]
consul = own_bots:first
"""


def run(*words, cwd=None, **settings):
    # With -P the current folder is not on the path, as it is not for the `iudex` script.
    command = [sys.executable, "-P", "-m", *words]
    return subprocess.run(
        command, cwd=cwd, env=environment(**settings), capture_output=True, text=True, timeout=120
    )


def test_a_function_gets_its_seat_s_view_and_may_answer_with_json():
    state, seen = LEDUC.new(2, "s"), []

    def last(view):
        seen.append(view)
        return plain(view.legal_actions[-1])

    after, actions, _ = LEDUC.autoplay(state, [0], last)
    assert seen == [LEDUC.view(state, 0)]
    assert actions == LEDUC.legal_actions(state)[-1:]
    assert after == LEDUC.apply(state, actions[0])[0]


def test_what_a_bot_does_to_its_view_reaches_neither_the_state_nor_the_legal_actions():
    def vandal(view):
        structs.force_setattr(view.table.options, "lap_length", 39)
        return view.legal_actions[0]

    def forger(view):
        view.legal_actions.append(structs.replace(view.legal_actions[0], seat=1))
        return view.legal_actions[-1]

    state = TRAJAN.new(2, "s")
    options = plain(state.options)
    assert plain(TRAJAN.autoplay(state, [0, 1], vandal, limit=2)[0].options) == options
    assert plain(state.options) == options
    with pytest.raises(iudex.BotFailed, match="not among the view's legal_actions"):
        LEDUC.autoplay(LEDUC.new(2, "s"), [0], forger)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError"),
        (lambda view: sys.exit(3), "raised SystemExit"),
        (lambda view: None, "answered None, which is no action"),
        (lambda view: 0, "answered 0, which is no action"),
        (lambda view: {"type": "fold", "seat": 0}, "not among the view's legal_actions"),
    ],
)
def test_a_failure_names_its_cause(bot, cause):
    with pytest.raises(iudex.BotFailed, match=cause):
        LEDUC.autoplay(LEDUC.new(2, "s"), [0], bot)


def test_the_arena_plays_a_module_of_the_current_folder(tmp_path):
    install_bots(tmp_path, "")
    arena = "iudex", "arena", "leduc-poker", "random", "--games", "2", "--workers", "1"
    played = run(*arena, "own_bots:first", cwd=tmp_path)
    assert played.stdout.splitlines()[-1].startswith("own_bots:first")
    failed = run(*arena, "own_bots:raising", cwd=tmp_path)
    assert failed.returncode == 1
    assert 'own_bots.py", line 8, in raising' in failed.stderr
    assert "raised ZeroDivisionError" in failed.stderr
    assert "the seed arena-" in failed.stderr


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install_bots(tmp_path_factory.mktemp("bots"), ENTRY_POINTS)


@pytest.fixture(scope="module")
def service(installed):
    with serving(**installed) as running:
        yield running


def autoplay(service, level):
    body = {"state": plain(LEDUC.new(2, "s")), "seats": [0], "level": level, "include": ["actions"]}
    return service.post("leduc-poker", "autoplay", body)


def test_an_installed_name_is_a_level_over_http(service):
    assert autoplay(service, "first").json["actions"] == [{"type": "call", "seat": 0}]
    failed = autoplay(service, "bad")
    assert (failed.status, failed.json["code"]) == (409, "bot_failed")


@pytest.mark.parametrize(
    ("level", "cause"), [("own_bots:first", "Unknown id"), ("consul", "for another game")]
)
def test_a_path_or_another_game_s_bot_is_no_level(service, level, cause):
    refused = autoplay(service, level)
    assert refused.status == 400
    assert cause in refused.json["detail"]


def test_each_game_has_labels_for_the_bots_that_play_it(service):
    trajan, leduc = (
        fetch(f"{service.url}/v1/games/{game.id}").json["labels"]["level"]
        for game in (TRAJAN, LEDUC)
    )
    assert list(trajan) == ["random", "greedy", "search", "bad", "consul", "first"]
    assert list(leduc) == ["random", "greedy", "search", "bad", "first"]
    assert leduc["first"] == "first"


@pytest.mark.slow
def test_the_served_document_has_them_and_the_repository_s_does_not(service, installed, tmp_path):
    schemas = fetch(f"{service.url}/openapi.json").json["components"]["schemas"]
    assert "first" in schemas["TrajanAutoplayLevel"]["enum"]
    run("iudex.api.openapi", cwd=tmp_path, **installed).check_returncode()
    assert (tmp_path / "openapi.yaml").read_text() == generated_files()["openapi.yaml"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry_point", "cause"),
    [
        ("lost = own_bots:missing", "lost of the package own_bots cannot be loaded"),
        ("greedy = own_bots:first", "The name greedy of a bot in own_bots is taken"),
    ],
)
def test_a_bot_that_cannot_play_stops_the_start(tmp_path, entry_point, cause):
    settings = install_bots(tmp_path, f"[iudex.bots]\n{entry_point}\n")
    start = run("iudex", "serve", "--port", "0", "--workers", "1", **settings)
    assert start.returncode != 0
    assert cause in start.stderr
