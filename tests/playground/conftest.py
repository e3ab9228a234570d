import pytest
from playwright.sync_api import expect

from tests.playground.visitor import PATIENCE, WIDE, Visitor
from tests.support.browser import chromium


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, service):
    """Opens the playground in a fresh profile. Any error in its console fails the test."""
    visitors = []

    def opened(viewport=WIDE, **settings):
        context = browser.new_context(viewport=viewport, reduced_motion="reduce", **settings)
        visitors.append(Visitor(context, service.url))
        return visitors[-1]

    yield opened
    for each in visitors:
        each.page.context.close()
    assert [error for each in visitors for error in each.errors] == []


@pytest.fixture
def visitor(visit):
    return visit()
