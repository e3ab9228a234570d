"""The main things, in a second browser."""

import pytest

from tests.playground.firefox import SHIFT, firefox
from tests.support.service import serving, wait_until

HAND = '[data-key^="hand:"]'
CHOICE = "#play .legal:not([aria-pressed=true])"


@pytest.fixture(scope="module")
def running():
    with firefox() as browser:
        yield browser


@pytest.fixture
def enter(running):
    windows = []

    def opened(url):
        windows.append(running.visit(url))
        return windows[-1]

    yield opened
    for window in windows:
        window.close()
    errors, running.errors = running.errors, []
    assert errors == []


def choose_romans(window):
    window.click(".covers label:nth-child(2)")


def hurry(window):
    window.wait_for("#table .control")
    window.evaluate("document.querySelector('#pace').value = 'Instant'")


def phase(window):
    return window.evaluate("document.body.dataset.phase")


def move(window):
    window.click(CHOICE)
    window.type(SHIFT)
    window.wait_for("#table[aria-busy=false]")


def test_trajan_is_played_kept_and_taken_back(enter, service):
    window = enter(service.url)
    window.click("#choices .primary")
    opening = window.wait_for("#prompt h2")
    hurry(window)
    window.click('[data-key="tray:forum"].legal')
    wait_until(lambda: window.texts("#prompt h2") != opening, "the next question")
    log = window.texts("#log li")
    window.reload()
    assert window.wait_for("#log li") == log
    window.click("#undo")
    wait_until(lambda: window.texts("#prompt h2") == opening, "the first question")


def test_a_double_click_is_one_move_and_lifts_no_curtain(enter, service):
    window = enter(service.url)
    choose_romans(window)
    window.click("[name=seat-1]")
    window.type("P\t")
    window.click("#choices .primary")
    window.click(".curtain > button", times=2)
    window.click(".curtain .lift", times=2)
    for left in range(7, 1, -1):
        assert len(window.wait_for(f"{HAND}.legal")) == left
        window.click(f"{HAND}.legal", times=2)
    assert window.wait_for(".curtain > button") == ["I am Wolf"]


def test_two_windows_play_a_match_to_its_end_across_a_restart(enter, tmp_path):
    with serving(IUDEX_MATCHES=str(tmp_path)) as service:
        ann = enter(service.url)
        choose_romans(ann)
        for selector in [".where label:nth-child(2)", ".counts label:nth-child(2)", "[name=name]"]:
            ann.click(selector)
        ann.type("Ann")
        ann.click("#choices .primary")
        ann.wait_for("#room .invitation")
        bo = enter(ann.evaluate("document.querySelector('.invitation input').value"))
        bo.click("#room form button")
        for window in (ann, bo):
            hurry(window)
    bo.click(CHOICE)
    assert "Waiting for the service" in bo.wait_for("#notice p")[0]

    with serving(port=service.port, IUDEX_MATCHES=str(tmp_path)):
        wait_until(lambda: not ann.texts("#notice p") + bo.texts("#notice p"), "the notices to go")

        def ready():
            phases = {window: phase(window) for window in (ann, bo)}
            asked = [window for window in phases if phases[window] == "asking"]
            return asked[:1] or (set(phases.values()) == {"over"} and [ann, bo])

        while len(windows := wait_until(ready, "a question")) == 1:
            move(windows[0])
        assert ann.texts(".ranking b") == bo.texts(".ranking b")
        assert sorted(ann.texts(".ranking b")) == ["Ann", "Wolf"]
