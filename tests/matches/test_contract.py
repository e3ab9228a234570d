"""schemathesis against the routes of matches, with a real id and token."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from tests.support.contract import write_closed
from tests.support.programs import ROOT
from tests.support.remote_match import RemoteMatch
from tests.support.service import environment, serving


@pytest.mark.slow
def test_generated_requests_get_the_documented_replies(tmp_path):
    with serving(IUDEX_MATCHES_PER_MINUTE="off") as service:
        match = RemoteMatch(service, seats=["person"] * 4)
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            write_closed(tmp_path / "api.json"),
        ]
        command += ["--url", service.url, "--include-path-regex", "/(romans-go-home|v1)/matches"]
        command += ["--header", f"Authorization: Bearer {match.tokens[0]}", "--seed", "1"]
        command += ["--phases", "examples,fuzzing", "--max-examples", "15", "--checks", "all"]
        # The schema cannot say which seats a match needs or has, and spectators need no token.
        command += ["--exclude-checks", "positive_data_acceptance,ignored_auth"]
        command += ["--suppress-health-check", "all", "--request-timeout", "120"]
        variables = environment(
            SCHEMATHESIS_HOOKS="tests.matches.hooks",
            MATCH=match.id,
            PYTHONPATH=str(ROOT),
            no_proxy="127.0.0.1",
        )
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
        lines = [
            json.loads(line) for line in service.log.read_text().splitlines() if line[0] == "{"
        ]
    answers = Counter((line["route"].rpartition("/")[2], line["status"]) for line in lines)
    assert all(answers[route, 200] for route in ("<match>", "leave", "start", "resign", "poll"))
    assert answers["matches", 201] > 1
    for route in ("matches", "join", "act", "undo", "leave", "start", "replace", "abandon", "poll"):
        assert answers[route, 400]
