"""examples/league.py, through a resignation, a vanished player and a restart."""

import subprocess
import sys

import pytest

from tests.support.programs import ROOT
from tests.support.service import environment, fetch, free_port, serving


@pytest.mark.slow
def test_the_league_prints_a_true_table(tmp_path):
    settings = {"port": free_port(), "IUDEX_MATCHES": str(tmp_path)}
    url = f"http://127.0.0.1:{settings['port']}"
    command = [sys.executable, ROOT / "examples/league.py", url, "30"]
    variables = environment(no_proxy="127.0.0.1")
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as league:
        try:
            with serving(**settings):
                links = [league.stdout.readline().strip() for _ in range(6)]
            with serving(**settings):
                table = dict(map(str.split, league.communicate(timeout=180)[0].splitlines()))
                ids = [link.rpartition("/")[2] for link in links]
                matches = [fetch(f"{url}/v1/games/romans-go-home/matches/{n}").json for n in ids]
        finally:
            league.kill()

    results = {match["title"]: match["result"] for match in matches}
    assert results["Ann v Bo"] == {"ended_by": "resignation", "winners": [0]}
    # Each of the others has a point from Cy.
    true = {"Ann": 2, "Bo": 1, "Cy": 0, "greedy": 1}
    for name in ("Ann", "Bo"):
        winners = results[f"{name} v greedy"]["winners"]
        for seat in winners:
            true[(name, "greedy")[seat]] += 1 / len(winners)
    assert {name: float(points) for name, points in table.items()} == true
