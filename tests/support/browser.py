"""The Chromium on the PATH, driven by Playwright."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import need

# Tests talk to loopback, whatever proxy the environment names.
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
# Under this name, loopback is what a home network is to a browser: no secure context.
HOME_HOST = "home.test"
_FLAGS.append(f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1")


@contextmanager
def chromium():
    """A headless browser. A thread can have only one of these open at a time."""
    program = need("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def opened_operation(page, path):
    """Its block in the reference. With many games, only those near the window are drawn."""
    block = page.locator(".opblock", has=page.locator(f'[data-path="{path}"]'))
    page.locator(".opblock").first.wait_for()
    for _ in range(200):
        if block.count():
            break
        page.evaluate("scrollBy(0, 400), new Promise((done) => setTimeout(done, 50))")
    block.locator(".opblock-summary-control").click()
    return block
