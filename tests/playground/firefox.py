"""A stock Firefox, driven through WebDriver BiDi, since Playwright needs a build of its own."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests.support.programs import need
from tests.support.service import free_port, wait_until

# Tests talk to loopback, whatever proxy the environment names.
_PREFERENCES = {"network.proxy.type": 0, "ui.prefersReducedMotion": 1}
SHIFT = "\ue008"

_MIDDLE = """(element) => {
    if (!element || !element.checkVisibility() || element.ariaDisabled === 'true') return null;
    element.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}"""


@contextmanager
def firefox():
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{name}", {value});\n' for name, value in _PREFERENCES.items()]
        Path(profile, "user.js").write_text("".join(lines))
        flags = ["--headless", "--profile", profile, "--remote-debugging-port", str(port)]
        process = subprocess.Popen(
            [need("firefox-esr"), *flags],
            env=os.environ | {"HOME": profile},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            wait_until(Path(profile, "WebDriverBiDiServer.json").exists, "Firefox", 180)
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.errors = []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])

    def call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=120))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        """A window with a storage of its own."""
        profile = self.call("browser.createUserContext")["userContext"]
        context = self.call("browsingContext.create", type="window", userContext=profile)["context"]
        window = Window(self, context)
        window.open(url)
        return window


class Window:
    def __init__(self, browser, context):
        self._browser, self._context = browser, context

    def _call(self, method, **params):
        return self._browser.call(method, context=self._context, **params)

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", wait="complete")

    def evaluate(self, expression):
        outcome = self._browser.call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def texts(self, selector):
        return self.evaluate(f"[...{_all(selector)}].map((each) => each.textContent)")

    def wait_for(self, selector):
        return wait_until(lambda: self.texts(selector), selector)

    def click(self, selector, times=1):
        """Clicks the first of these, as soon as it takes a click."""
        place = wait_until(lambda: self.evaluate(f"({_MIDDLE})({_all(selector)}[0])"), selector)
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._perform("pointer", [{"type": "pointerMove", **place}, *press * times])

    def type(self, text):
        self._perform(
            "key", [{"type": t, "value": key} for key in text for t in ("keyDown", "keyUp")]
        )

    def _perform(self, device, actions):
        self._call(
            "input.performActions", actions=[{"type": device, "id": device, "actions": actions}]
        )

    def close(self):
        self._call("browsingContext.close")


def _all(selector):
    return f"document.querySelectorAll({json.dumps(selector)})"
