import pytest
from playwright.sync_api import expect

from tests.playground.friends import browser_of, over_plain_http
from tests.playground.visitor import PATIENCE, WIDE, Visitor
from tests.support.browser import chromium


def pytest_itemcollected(item):
    """Every test here needs a browser or Node."""
    item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, service):
    """Opens the playground in a fresh profile, or in a new tab `beside` a visitor.

    Any error in its console fails the test.
    """
    visitors = []

    def opened(viewport=WIDE, *, url=service.url, path="", beside=None, **settings):
        settings = {"viewport": viewport, "reduced_motion": "reduce", "locale": "en-GB"} | settings
        context = beside.page.context if beside else browser.new_context(**settings)
        visitors.append(Visitor(context, url, path))
        return visitors[-1]

    yield opened
    for each in visitors:
        each.page.context.close()
    assert [error for each in visitors for error in each.errors] == []


@pytest.fixture
def visitor(visit):
    return visit()


@pytest.fixture
def sit(visit, service):
    """Opens a match as one of its players. Over plain HTTP, as on most home networks."""

    def opened(table, player, viewport=WIDE, **settings):
        url = over_plain_http(service)
        kept = browser_of(player, table, url=url)
        return visit(viewport, url=f"{url}/{table.hash}", storage_state=kept, **settings)

    return opened
