"""Somebody who uses the playground, with nothing but the mouse, the keys and what is on screen."""

import json
from pathlib import Path

from tests.support.programs import ROOT, missing

TRAJAN, ROMANS = "Trajan", "Romans Go Home!"
WIDE, PHONE = {"width": 1400, "height": 900}, {"width": 390, "height": 800}
SMALL_PHONE = {"width": 360, "height": 640}

PATIENCE = 60_000  # milliseconds, enough for a busy machine
RHYTHMS = (0, 80, 200, 350, 490)  # milliseconds between the taps of one gesture

_AXE = ROOT / "node_modules/axe-core/axe.min.js"
_SETTLED = """
    body:is([data-phase=asking], [data-phase=handover], [data-phase=over], [data-phase=waiting])
    #table[aria-busy=false]
"""
_VIOLATIONS = """async () =>
    (await axe.run({ resultTypes: ['violations'], preload: false })).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]))
"""
_CHOICES = """
    () => [...document.querySelectorAll('#play .legal:not([aria-pressed=true])')]
        .map((choice) => [choice.dataset.key, choice.dataset.action])
"""


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    def __init__(self, context, url, path=""):
        self.page = context.new_page()
        self.url = url.partition("#")[0].partition("?")[0]
        self.errors = []
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", self._check_address)
        # Safari before 17.4 lacks it.
        self.page.add_init_script("delete AbortSignal.any")
        self.page.goto(url + path)
        self.page.wait_for_selector("body:not([data-phase=loading])")

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def _check_address(self, request):
        if not request.url.startswith(self.url):
            self.errors.append(f"The page asked for {request.url}")

    def expect_errors(self, *statuses):
        """The browser itself logs each reply that is an error. Nothing else may be there."""
        assert len(self.errors) == len(statuses), self.errors
        for error, status in zip(self.errors, statuses, strict=True):
            assert str(status) in error
        self.errors.clear()

    def excuse_failed_calls(self):
        self.errors[:] = [error for error in self.errors if "Failed to load resource" not in error]

    def start(self, game, roles, *, seed="ostia", pace="Instant", **options):
        self.choose_game(game, roles, seed=seed, **options)
        self.button("Start the game").click()
        self.set_pace(pace)
        self.settle()

    def choose_game(self, game, roles, **options):
        page = self.page
        page.get_by_role("radio", name=game).check()
        page.get_by_role("radio", name=str(len(roles)), exact=True).check()
        for seat, role in enumerate(roles):
            page.locator(f"[name=seat-{seat}]").select_option(role)
        page.locator("#choices summary").click()
        for name, value in options.items():
            field = page.locator(f"[name={name}]")
            field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))

    def set_pace(self, pace):
        self.page.locator("#pace").select_option(pace)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def piece(self, key):
        return self.page.locator(f'#play [data-key="{key}"]')

    def text(self, selector):
        return self.page.locator(selector).text_content()

    @property
    def phase(self):
        return self.page.get_attribute("body", "data-phase")

    def end_gesture(self):
        """Any key tells the tap guard that the last gesture is over."""
        self.page.keyboard.press("Shift")

    def settle(self):
        """Waits until the page needs a person, and takes input."""
        self.end_gesture()
        self.page.wait_for_selector(_SETTLED, state="attached")

    def click(self, key):
        self.piece(key).click()
        self.settle()

    def press(self, name):
        self.button(name).click()
        self.settle()

    def choose(self, chance):
        """An outlined piece and its type of action. Each type is as likely, but for skipping."""
        kinds = {}
        for key, action in self.page.evaluate(_CHOICES):
            kinds.setdefault(action or key.split(":")[0], []).append((key, action))
        if len(kinds) > 1 and chance.random() < 0.9:
            kinds.pop("skip", None)
        return chance.choice(chance.choice(list(kinds.values())))

    def act(self, chance):
        """Clicks at random until that makes an action."""
        action = None
        while not action:
            key, action = self.choose(chance)
            self.click(key)

    def play(self, chance):
        while (phase := self.phase) != "over":
            assert phase == "asking", self.text("#prompt")
            self.act(chance)

    def save(self):
        with self.page.expect_download() as download:
            self.button("Save").click()
        return json.loads(Path(download.value.path()).read_text())

    def load(self, content):
        """Offers a file: bytes, or a value to write as JSON."""
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self.button("Load").click()
        chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})

    def sit_down(self):
        self.page.locator(".curtain > button").click()
        self.page.locator(".curtain .lift").click()
        self.settle()

    def resume(self, file):
        """Loads a game between people, and takes the seat that is to act."""
        if self.phase != "lobby":
            self.button("New game").click()
        self.load(file)
        self.settle()
        self.set_pace("Instant")
        self.sit_down()

    def table(self):
        """All that the board, the scores and the log say."""
        labels = "pieces => pieces.map((piece) => piece.ariaLabel)"
        pieces = self.page.locator("#table .control").evaluate_all(labels)
        points = self.page.locator("#standings :is(.points, .projected)").all_text_contents()
        return pieces, points, self.text("#log"), self.text("#prompt")

    def reload(self):
        self.page.reload()
        self.settle()

    def freeze_time(self):
        """From here on, the page's timers run only through `pass_time`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def pass_time(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def presser(self, means, locator):
        """Presses where that element is now, whatever comes to lie there."""
        point = middle(locator)
        if means == "key":
            locator.focus()
        return {
            "mouse": lambda: self.page.mouse.click(*point),
            "finger": lambda: self.page.touchscreen.tap(*point),
            "key": lambda: self.page.keyboard.press("Enter"),
        }[means]

    def press_on(self, press):
        """Presses again at each rhythm of a double tap. Time has to be frozen."""
        for gap in RHYTHMS:
            self.pass_time(gap)
            press()

    def violations(self):
        """What axe-core finds to be serious on the screen as it is."""
        if not _AXE.exists():
            missing("axe-core")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text())
        return self.page.evaluate(_VIOLATIONS)
