import secrets

import pytest

from tests.matches.tables import Site
from tests.support.client import Client
from tests.support.redis_server import redis_server


@pytest.fixture(scope="session")
def shared_redis():
    with redis_server() as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def place(request, tmp_path):
    """The settings that name an empty store of each kind."""
    if request.param == "sqlite":
        return {"IUDEX_MATCHES": str(tmp_path / "matches")}
    url = request.getfixturevalue("shared_redis").url
    prefix = f"{secrets.token_hex(4)}:"
    return {"IUDEX_MATCHES": url, "IUDEX_REDIS_PREFIX": prefix, "IUDEX_REDIS_TIMEOUT": "10"}


@pytest.fixture
def open_site(tmp_path, monkeypatch):
    return lambda **settings: Site(Client(tmp_path, **settings), monkeypatch)


@pytest.fixture
def site(open_site, place):
    return open_site(**place)
