from tests.support.client import shared_client as client  # noqa: F401
