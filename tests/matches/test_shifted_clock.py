"""Weeks on the real service, whose clock libfaketime shifts."""

import subprocess

import pytest

from tests.support.programs import need
from tests.support.remote_match import RemoteMatch
from tests.support.service import serving, wait_until

DAY = 86_400


@pytest.mark.slow
def test_a_weeks_deadline_a_restart_past_one_and_a_months_silence(tmp_path):
    preload = [need("faketime"), "-m", "-f", "+0", "printenv", "LD_PRELOAD"]
    offset, draft = tmp_path / "offset", tmp_path / "draft"
    settings = {
        "IUDEX_MATCHES": str(tmp_path / "matches"),
        "LD_PRELOAD": subprocess.check_output(preload, text=True).strip(),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_NO_CACHE": "1",
    }

    def go_to(day):
        draft.write_text(f"+{day}d")
        draft.replace(offset)

    def seats(match, service):
        # After a jump of its clock, gunicorn may take its worker for hung and start another.
        reply = wait_until(lambda: match.ok(service, None), "the worker")
        return [
            (s["player"], s["seconds_left"] and round(s["seconds_left"] / DAY))
            for s in reply["seats"]
        ]

    go_to(0)
    with serving(**settings) as service:
        options = {"quick_setup": True}
        timed = RemoteMatch(service, "trajan", options=options, move_seconds=7 * DAY)
        untimed = RemoteMatch(service)
        go_to(2)
        assert seats(timed, service) == [("person", 5), ("person", None)]
        go_to(8)
        assert seats(timed, service) == [("greedy", None), ("person", 7)]

    go_to(45)
    with serving(**settings) as service:
        assert seats(timed, service) == [("greedy", None), ("person", 7)]
        reply = untimed.ok(service, 0, "replace", seat=1)
        assert (reply["seats"][1]["player"], reply["expires_at"]) == ("greedy", None)
