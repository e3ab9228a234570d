"""`iudex arena`, as it is run."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

import iudex
from iudex.cli import main
from tests.support.service import wait_until

ARENA = [sys.executable, "-m", "iudex", "arena"]


def arena(words, *more):
    return subprocess.run(
        [*ARENA, *words.split(), *more], capture_output=True, text=True, check=True
    )


def records_in(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("trajan", "greedy random random", {"lap_length": 6}),
        ("romans-go-home", "greedy random", {"neutrals": 1}),
        ("romans-go-home", "random", {}),
    ],
)
def test_the_table_sums_up_records_that_replay_accepts(client, tmp_path, game, bots, options):
    folder, players = tmp_path / "new" / "records", len(bots.split())
    run = arena(f"{game} {bots} --games 4", "--records", folder, "--options", json.dumps(options))
    assert "4/4" in run.stderr

    wins, points = [0] * players, [0] * players
    for index, record in enumerate(records_in(folder)):
        assert record["options"].items() >= options.items()
        end = client.ok(game, "replay", **record)
        winners = end["status"]["winners"]
        for bot in range(players):
            seat = (bot + index) % players
            wins[bot] += (seat in winners) / len(winners)
            points[bot] += end["scores"][seat]["points"]
    rows = [line.split() for line in run.stdout.splitlines()[2:]]
    assert [(row[0], row[1], row[-1]) for row in rows] == [
        (bot, f"{won:.1f}", f"{total / 4:.1f}")
        for bot, won, total in zip(bots.split(), wins, points, strict=True)
    ]


def test_each_bot_moves_on_one_seat_with_each_game(tmp_path):
    arena("romans-go-home greedy random random --games 4 --seed turn --records", tmp_path)
    game = iudex.get_game("romans-go-home")
    for number, (record, seat) in enumerate(
        zip(records_in(tmp_path), [0, 1, 2, 0], strict=True), 1
    ):
        assert record["seed"] == f"turn-{number}"
        state = game.new(3, record["seed"])
        for action in record["actions"]:
            level = "greedy" if action["seat"] == seat else "random"
            played = game.autoplay(state, [action["seat"]], level, record["seed"], limit=1)[0]
            state, _ = game.apply(state, action)
            assert state == played


def test_results_depend_on_the_seed_and_not_on_the_workers():
    one, three, other = (
        arena(f"romans-go-home random random --games 30 {flags}").stdout
        for flags in ("--workers 1", "--workers 3", "--seed other")
    )
    assert one == three != other


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess random random", 'There is no game "chess"; use trajan'),
        ("trajan greedy clever", 'Unknown id "clever"; use random, greedy or search'),
        ("trajan greedy nowhere:choose", "No module named 'nowhere'"),
        ("trajan greedy math:pi", "math:pi is a float; name a function"),
        ("trajan", "Missing argument 'BOTS'"),
        ("trajan greedy", "Trajan is for 2, 3 or 4 players, not 1"),
        ("trajan random random --games 0", "--games"),
        ("trajan random random --workers 0", "--workers"),
        ("trajan random random --seed=", "--seed: Expected text of 1 to 248 characters"),
        ("trajan random random --seed " + "s" * 249, "--seed: Expected text of 1 to 248"),
        ("trajan random random --seed \udcff", "--seed: A seed must be valid Unicode"),
        ("trajan random random --options {lap", "--options: The JSON breaks at line 1, column 2"),
        ("trajan random random --options 7", "--options: Expected an object"),
        ('trajan random random --options {"lap_lenght":9}', 'did you mean "lap_length"?'),
        ('trajan random random --options {"lap_length":2}', "a whole number from 6 to 40"),
        ('romans-go-home random --options {"neutrals":0}', "must be 2 to 4, not 1 + 0"),
        ("trajan random random --records .", "--records: . is not empty"),
        ("trajan random random --records notes", "'notes' is a file"),
        ("trajan random random --records notes/games", "Not a directory"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text("kept")
    result = CliRunner().invoke(main, ["arena", *words.split()])
    assert result.exit_code == 2
    assert message in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_ctrl_c_ends_every_process_and_prints_the_games_so_far(tmp_path):
    with subprocess.Popen(
        [*ARENA, "trajan", "random", "random", "--games", "100000", "--records", tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            wait_until(lambda: len(list(tmp_path.iterdir())) > 1, "two games")
            os.killpg(process.pid, signal.SIGINT)
            # The pipes close only when the workers have ended too.
            output, errors = process.communicate(timeout=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 130
    assert "Stopped after" in errors
    assert "Traceback" not in errors
    assert "win rate" in output
