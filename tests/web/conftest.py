"""A real server and real Chromium. Set OVERENS_SCREENSHOTS to a folder to keep a picture of every checked screen."""

import os
import shutil
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, expect, sync_playwright

from overens.api.app import create_app
from overens.api.games import GAMES
from overens.api.rooms import transitions
from overens.api.settings import Settings
from overens.engine.absolutism.cards import Kind
from overens.engine.absolutism.rules import Absolutism
from overens.engine.absolutism.state import without

# Unlike localhost, this name is no secure context, so the pages get only what they would on a home network.
HOST = "party.test"
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 1}
TV = {"viewport": {"width": 1280, "height": 720}}
PATIENCE_MS = 30_000
MOMENT_MS = 700  # a little longer than a control must stand still before it takes a tap
# The address bar's pop-ups double the cost of a new window. The rest is from Playwright's list, which this replaces.
UNUSED_FEATURES = """WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI
    AimEnabled DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch Translate"""

expect.set_options(timeout=PATIENCE_MS)


@dataclass
class Server:
    url: str
    api: httpx.Client


@dataclass
class Party:
    code: str
    phones: list[Page]
    screen: Page | None


@pytest.fixture(autouse=True)
def _same_draws(monkeypatch):
    """Every run gets the same questions, and the same answers from computers, so that a failure can be repeated."""
    monkeypatch.setattr(transitions, "secrets", SimpleNamespace(randbits=lambda bits: 0))


@pytest.fixture(scope="module")
def serve(referee, tmp_path_factory):
    """`with serve(port=0, **settings) as server`. A module's servers share one database."""
    database = f"sqlite:///{tmp_path_factory.mktemp('web') / 'games.sqlite'}"

    @contextmanager
    def serve(port=0, **settings):
        app = create_app(Settings(database=database, **settings), referee=referee)
        listener = socket.create_server(("127.0.0.1", port))
        port = listener.getsockname()[1]
        running = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2))
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        while not running.started:
            assert thread.is_alive()
            time.sleep(0.02)
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as api:
                yield Server(f"http://{HOST}:{port}", api)
        finally:
            running.should_exit = True
            thread.join()

    return serve


@pytest.fixture(scope="module")
def server(serve):
    with serve() as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    """OVERENS_CHROMIUM, else one on PATH, else Playwright's own. Per module, as Playwright holds an event loop."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    flags.append(f"--disable-features={','.join(UNUSED_FEATURES.split())}")
    with sync_playwright() as playwright:
        path = os.environ.get("OVERENS_CHROMIUM") or next(found, None)
        if not (path or Path(playwright.chromium.executable_path).exists()):
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not installed")
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def device(browser, server):
    """Opens a path on a new phone or TV. A script error, a breach of the policy or a foreign request fails the test."""
    faults = []

    def heard(message):
        if message.type == "error" and not any(s in message.text for s in ("Failed to load resource", "WebSocket")):
            faults.append(message.text)

    def requested(request):
        if urlsplit(request.url).hostname not in (HOST, "127.0.0.1"):
            faults.append(request.url)

    with ExitStack() as contexts:

        def open_(path="/", *, tv=False, **options):
            defaults = {"base_url": server.url, "locale": "en-GB", "reduced_motion": "reduce", **(TV if tv else PHONE)}
            context = contexts.enter_context(browser.new_context(**defaults | options))
            context.add_init_script(_UNHURRIED)
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("console", heard)
            page.on("request", requested)
            page.goto(path)
            return page

        yield open_
    assert not faults


@pytest.fixture
def join(device):
    """Seats a player from a new phone, through the page."""

    def join(code, name, **options):
        page = device(f"/play/{code}", **options)
        page.get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Menu")).to_be_visible()
        return page

    return join


@pytest.fixture
def party(server, device, join):
    """A lobby with a phone for each name, the first the host's. Options are those of `POST /v1/games`."""

    def party(names, *, screen=False, language="en", **options):
        code = server.api.post("/v1/games", json={"language": language, **options}).json()["code"]
        tv = device(f"/screen/{code}", tv=True, locale=language) if screen else None
        return Party(code, [join(code, name, locale=language) for name in names], tv)

    return party


@pytest.fixture
def stack(monkeypatch):
    """Takes the chance out of Absolutism: these red cards come first, and these hands, then solutions in order."""

    def stack(red, hands=()):
        class Stacked(Absolutism):
            def start(self, state, scene):
                state = super().start(state, scene)
                spare = without(tuple(scene.cards.every(Kind.SOLUTION)), [card for hand in hands for card in hand])
                state = replace(state, red_pile=(*red, *without(state.red_pile, red)), yellow_pile=spare)
                for seat, hand in zip(state.seats, (*hands, *[()] * 12), strict=False):
                    state = state.with_seat(replace(seat, hand=tuple(hand))).dealing(seat.player, 6 - len(hand))
                return state

        monkeypatch.setitem(GAMES, "absolutism", replace(GAMES["absolutism"], rules=Stacked()))

    return stack


@pytest.fixture
def late_tap():
    """`with late_tap(control): …` aims at a control, lets the block change the page, and only then lands."""

    @contextmanager
    def late_tap(control):
        page = control.page
        control.click(trial=True)
        page.wait_for_timeout(MOMENT_MS)
        box = control.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.evaluate("window.tappedAt = performance.now()")
        yield point
        page.mouse.click(*point)
        page.evaluate("window.tappedAt = null")

    return late_tap


@pytest.fixture
def double_tap(late_tap):
    """`with double_tap(control): …` taps, lets the block wait for the effect, and lands again in the same place.

    Then it asserts that the second tap sent nothing to the server.
    """

    @contextmanager
    def double_tap(control):
        page = control.page
        with late_tap(control) as point:
            page.mouse.click(*point)
            yield
            posts = page.evaluate("window.posts")
        assert page.evaluate("window.posts") == posts

    return double_tap


@pytest.fixture(scope="session")
def check():
    """`check(page, "lobby")`: axe finds no fault, nothing sticks out, no word breaks, and a TV needs no scrolling."""
    axe = Axe()

    def check(page, name):
        page.evaluate("document.fonts.ready")
        if folder := os.environ.get("OVERENS_SCREENSHOTS"):
            whole = not page.locator("dialog[open]").count()
            page.screenshot(path=Path(folder) / f"{name}.png", full_page=whole, animations="disabled")
        # Axe cannot judge contrast over a pattern.
        page.evaluate("document.body.style.backgroundImage = 'none'")
        results = axe.run(page, options={"preload": False, "resultTypes": ["violations"]})
        page.evaluate("document.body.style.backgroundImage = ''")
        assert not results.violations_count, f"{name}: {results.generate_report()}"
        assert page.evaluate(_STICKING_OUT) == [], name
        assert page.evaluate(_BROKEN_WORDS) == [], name
        assert page.evaluate("!document.querySelector('.tv') || document.body.scrollHeight <= innerHeight"), name

    return check


# The pages ignore hasty taps, and a test is hastier than any player. So each click bears a time an hour after the
# last, unless a test has stopped the clock at `tappedAt`. The speed of the machine then plays no part.
_UNHURRIED = """
    let taps = 0;
    const now = performance.now.bind(performance);
    performance.now = () => window.tappedAt ?? now();
    addEventListener("mousedown", () => taps++, true);
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        get: () => window.tappedAt ?? now() + 3_600_000 * taps,
    });
    const send = fetch;
    window.posts = 0;
    window.fetch = (path, init) => ((window.posts += init?.method === "POST"), send(path, init));
"""
_STICKING_OUT = """() => [...document.querySelectorAll("#app *")]
    .filter((element) => !element.closest(".confetti, .spoken, svg") && element.checkVisibility())
    .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < -1 || right > document.documentElement.clientWidth + 1;
    })
    .map((element) => element.outerHTML.slice(0, 100))"""
# A word of up to 13 letters must fit. A longer one may have to break, and so may one that gets a hyphen.
_BROKEN_WORDS = r"""() => {
    const broken = [];
    const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement;
        if (parent.closest(".spoken") || getComputedStyle(parent).hyphens === "auto") continue;
        for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
            if (word.length <= 13 && lines.size > 1) broken.push(word);
        }
    }
    return broken;
}"""
