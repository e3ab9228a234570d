"""How long matches last in the real service, restarted on a shifted clock."""

import sys
from datetime import datetime, timedelta

import pytest

from tests.support.programs import need
from tests.support.remote_match import RemoteMatch
from tests.support.service import fetch, serving

pytestmark = pytest.mark.slow


def test_only_an_open_seat_or_the_setting_ends_a_match(tmp_path):
    def on_day(day, **settings):
        command = need("faketime"), "-f", f"+{day}d", sys.executable, "-m", "iudex"
        return serving(command=command, IUDEX_MATCHES=str(tmp_path), **settings)

    def kept(service):
        paths = waiting.headers["Location"], started.path, clocked.path
        return [fetch(service.url + path).status == 200 for path in paths]

    with on_day(0, IUDEX_MATCHES_DAYS="1") as service:
        waiting = service.post("trajan", "matches", {"seats": ["person", "person"]})
        started = RemoteMatch(service)
        clocked = RemoteMatch(service, move_seconds=30 * 86_400)
        reply = started.ok(service, 0)
        changed_at, expires_at = map(
            datetime.fromisoformat, (reply["changed_at"], reply["expires_at"])
        )
        assert expires_at - changed_at == timedelta(days=1)
    with on_day(29) as service:
        assert kept(service) == [True, True, True]
        assert started.ok(service, 0)["expires_at"] is None
    with on_day(33) as service:
        assert kept(service) == [False, True, True]
    with on_day(34, IUDEX_MATCHES_DAYS="7") as service:
        assert kept(service) == [False, False, True]
