"""`iudex check`, as it is run."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import iudex
from iudex.cli import main
from tests.support import mistakes
from tests.support.odd_games import install
from tests.support.service import environment


def check_installed(tmp_path, name):
    settings = install(tmp_path, f"high-card = tests.support.mistakes:{name}")
    return subprocess.run(
        [sys.executable, "-m", "iudex", "check", "high-card", "--actions", "20"],
        env=environment(TMPDIR=str(tmp_path), **settings),
        capture_output=True,
        text=True,
    )


def test_a_sound_game_passes():
    result = CliRunner().invoke(main, ["check", "leduc-poker", "--actions", "20"])
    assert result.exit_code == 0
    assert re.fullmatch(
        r"leduc-poker: no mistake found in \d+ games of \d+ actions in all.\n", result.stdout
    )


def test_a_mistake_exits_with_1_and_a_record_that_leads_to_it(tmp_path):
    run = check_installed(tmp_path, "DEAD_END")
    assert (run.returncode, run.stderr) == (1, "")
    assert run.stdout.startswith("high-card: dead end\n")
    record = json.loads(Path(re.search(r"Record: +(\S+)", run.stdout)[1]).read_text())
    assert f"Seed:    {record['seed']}\n" in run.stdout
    assert [json.loads(a) for a in re.findall(r"^ +\d+  (.*)", run.stdout, re.M)] == record[
        "actions"
    ]
    game = iudex.Game(mistakes.DEAD_END)
    assert game.legal_actions(game.replay(record)[0]) == []


def test_a_deal_that_depends_on_the_order_of_a_set_is_found_by_a_second_process(tmp_path):
    run = check_installed(tmp_path, "SET_ORDER")
    assert run.returncode == 1
    assert run.stdout.startswith("high-card: not reproducible\nIn two processes")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("trajen", 'did you mean "trajan"?'),
        ("trajan --players 5", "/players"),
        ("trajan --actions 0", "--actions"),
        ("trajan --options {lap", "The JSON breaks at line 1"),
        ('trajan --options {"lap_lenght":9}', 'did you mean "lap_length"?'),
        ('romans-go-home --players 1 --options {"neutrals":0}', "must be 2 to 4"),
        ("trajan --seed " + "s" * 300, "/seed"),
    ],
)
def test_bad_input_is_named_and_is_no_mistake_of_the_game(words, message):
    result = CliRunner().invoke(main, ["check", *words.split()])
    assert result.exit_code == 2
    assert message in result.stderr
