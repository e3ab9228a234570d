"""The reference at /docs, in Chromium."""

import json

import pytest

from tests.support.browser import chromium
from tests.support.contract import contract, example_of


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, service):
    """The open reference. It must make no complaint, and ask nobody but the service."""
    page, complaints, asked = browser.new_page(), [], []
    page.set_default_timeout(120_000)
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda told: told.type == "error" and complaints.append(told.text))
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{service.url}/docs")
    page.locator(".opblock").first.wait_for()
    yield page
    page.close()
    assert complaints == []
    assert [url for url in asked if not url.startswith((f"{service.url}/", "data:"))] == []


def test_it_lists_every_operation_and_runs_examples_as_they_stand(page):
    paths = contract()["paths"]
    assert page.locator(".opblock").count() == len(paths)

    for path in "/v1/games/trajan/apply", "/v1/games/romans-go-home/new":
        block = page.locator(".opblock", has=page.locator(f'[data-path="{path}"]'))
        block.locator(".opblock-summary-control").click()
        with page.expect_response(f"**{path}") as call:
            block.get_by_role("button", name="Execute").click()
        operation = paths[path]["post"]
        sent = example_of(operation["requestBody"]["content"]["application/json"])
        shown = example_of(operation["responses"]["200"]["content"]["application/json"])
        assert json.loads(call.value.request.post_data) == sent
        assert call.value.json() == shown
        status = block.locator(".live-responses-table tbody .response-col_status")
        assert status.inner_text() == "200"
