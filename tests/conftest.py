import pytest

from tests.support.client import Client
from tests.support.service import serving


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path)


@pytest.fixture(scope="module")
def service():
    """The real service, with one worker and default settings, for all the tests of a file."""
    with serving() as running:
        yield running
