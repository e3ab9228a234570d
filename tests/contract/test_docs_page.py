"""The reference at /docs, in Chromium."""

import json

import pytest

from tests.support.browser import chromium, opened_operation
from tests.support.contract import contract, example_of, operations

pytestmark = pytest.mark.slow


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


def example(holder):
    return example_of(holder.get("content", {}).get("application/json", {}))


@pytest.mark.parametrize("tag", [tag["name"] for tag in contract()["tags"]])
def test_every_example_works_as_it_stands(page, tag):
    for _, path, operation in operations():
        if operation["tags"] != [tag]:
            continue
        block, status = opened_operation(page, path), min(operation["responses"])
        if sent := example(operation.get("requestBody", {})):
            assert json.loads(block.locator("textarea").input_value()) == sent
        block.locator("button.execute").click()
        answer = block.locator(".live-responses-table tbody")
        assert answer.locator(".response-col_status").inner_text() == status, path
        if shown := example(operation["responses"][status]):
            assert json.loads(answer.locator(".highlight-code pre").inner_text()) == shown
        # Each open operation slows the page for the next.
        block.locator(".opblock-summary-control").click()


def test_it_shows_the_schemas_behind_the_references(page):
    block = opened_operation(page, "/v1/games/trajan/apply")
    block.locator(".opblock-section-request-body").get_by_role("tab", name="Schema").click()
    schema = block.locator(".opblock-section-request-body .json-schema-2020-12").first
    assert "TrajanApplyRequest" in schema.inner_text()
    schema.get_by_role("button", name="state", exact=True).click()
    schema.get_by_text("trajan_stacks").wait_for()
    assert "illegal_action" in block.locator('[data-code="409"]').inner_text()
