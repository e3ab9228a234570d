"""Matches under a gunicorn that the operator starts."""

import pytest

from tests.support.remote_match import RemoteMatch
from tests.support.service import gunicorn, serving, wait_until


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "worker"),
    [
        ("sqlite", "sync"),
        ("redis", "gthread --threads 4 --preload"),
        ("sqlite", "gevent --preload"),
        ("redis", "gevent --preload"),
    ],
    indirect=["place"],
)
def test_a_client_that_waits_sees_the_bot_move_under_any_stock_worker(place, worker):
    with serving(command=gunicorn(f"-k {worker} iudex.wsgi:app"), **place) as service:
        match = RemoteMatch(service, seats=("person", "greedy"))
        wait_until(
            lambda: match.ok(service, 0, after=match.version, wait=25)["view"]["events"], "the bot"
        )
        assert match.play(service, 0)["step"] == 1
        match.ok(service, None, after=1000, wait=0.1)  # The bot may have spared it a wait.
        service.process.terminate()
        assert service.process.wait(60) == 0
        log = service.log.read_text()
    assert ("cannot hold requests" in log) != worker.startswith("gevent")
    assert "Traceback" not in log
