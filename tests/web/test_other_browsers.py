"""The main path of each page in Firefox and in WebKit, with real taps at a player's pace.

Playwright drives only its own builds of these, so the system's are driven by Marionette and by Selenium.
"""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException

PATIENCE_S = 60
MOMENT_S = 0.6


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{names[0]} is not installed")


@contextmanager
def firefox(folder):
    binary = installed("firefox-esr", "firefox")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(bin=binary, port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log"))
    try:
        driver.start_session()
        driver.set_window_rect(width=500, height=800)
        yield Player("firefox", driver, driver.navigate, lambda: driver.screenshot(format="binary", full=False))
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    binary = installed("WebKitWebDriver")
    with subprocess.Popen([installed("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder), "LANG": "C"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(binary, env=env)) as driver:
                driver.set_window_size(500, 800)
                yield Player("webkit", driver, driver.get, driver.get_screenshot_as_png)
        finally:
            screen.terminate()


class Player:
    """What both drivers can do, in a player's terms."""

    def __init__(self, name, driver, visit, photograph):
        self.name, self.driver, self.visit, self.photograph = name, driver, visit, photograph

    def shown(self, text):
        """The last element that has this text or label, if there is one."""
        path = f'//*[@id="app"]//*[normalize-space(text())="{text}" or @aria-label="{text}"]'
        return next(reversed(self.driver.find_elements("xpath", path)), None)

    def see(self, text, *, nudge=lambda: None):
        deadline = time.monotonic() + PATIENCE_S
        while not (element := self.shown(text)):
            assert time.monotonic() < deadline, (text, self.driver.find_element("tag name", "body").text)
            time.sleep(MOMENT_S)
            nudge()
        return element

    def tap(self, label, *, to_see):
        """As a player would, it taps again if the control was still moving and ignored the first tap."""

        def try_once():
            with suppress(MarionetteException, WebDriverException):
                if not self.shown(to_see) and (control := self.shown(label)):
                    control.click()

        self.see(label)
        return self.see(to_see, nudge=try_once)

    def open(self, url):
        self.visit(url)
        self.driver.execute_script("window.onerror = (message) => (document.body.dataset.fault = message)")

    def sit(self, name):
        self.see("Your name")
        field = self.driver.find_element("css selector", "input")
        field.clear()
        field.send_keys(name)
        self.tap("Take a seat", to_see="Menu")
        return self.driver.execute_script("return location.pathname").replace("/play/", "/v1/games/")

    def check(self, name):
        if folder := os.environ.get("OVERENS_SCREENSHOTS"):
            (Path(folder) / f"{self.name}-{name}.png").write_bytes(self.photograph())
        assert self.driver.execute_script("return document.body.dataset.fault") is None
        assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="module", params=[firefox, webkit])
def player(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as player:
        yield player


def seat(api, room, name):
    """Seats a player through the API, and gives the function that sends their commands."""
    headers = {"Authorization": "Bearer " + api.post(f"{room}/players", json={"name": name}).json()["token"]}

    def send(command=None):
        command = command or api.get(room, headers=headers).json()["actions"][0]
        api.post(f"{room}/commands", json=command, headers=headers).raise_for_status()

    return send


def test_a_round_is_written_revealed_and_won(server, player):
    code = server.api.post("/v1/games", json={"language": "en", "seconds": None}).json()["code"]
    player.open(str(server.api.base_url))
    player.see("Got a room code?")
    field = player.driver.find_element("css selector", ".by-code input")
    assert player.driver.find_elements("css selector", ".by-code input[autocorrect=off]")
    field.send_keys(code)
    player.tap("Join", to_see="Your name")
    tom = seat(server.api, player.sit("Kasia"), "Tom")
    player.tap("Start the game", to_see="Answer 1").send_keys("lemon")
    player.see("Answer 2").send_keys("żółw")
    player.check("writing")
    tom({"type": "done", "round": 1, "answers": ["żółw", "lemon"]})
    player.tap("Done", to_see="A match: lemon, lemon")
    player.see("Next round")
    player.check("reveal")
    player.tap("Menu", to_see="End the game now")
    player.tap("End the game now", to_see="End the game on these scores?")
    player.tap("End the game now", to_see="You win!")
    player.check("winner")
    player.open(f"{server.api.base_url}/screen/{code}")
    player.see("2 points")
    player.check("screen")


def test_a_round_of_absolutism_is_judged(server, player, stack):
    stack(["s02"])
    code = server.api.post("/v1/games", json={"game": "absolutism", "language": "en", "rounds": 1}).json()["code"]
    player.open(f"{server.api.base_url}/play/{code}")
    player.tap("I am 18 or over", to_see="Your name")
    room = player.sit("Kasia")
    others = [seat(server.api, room, name) for name in ("Olek", "Zosia", "Jan")]
    player.tap("Start the game", to_see="Turn over a red card")
    player.tap("Turn over a red card", to_see="blank")
    for answer in others:
        answer()
    card = server.api.get(room).json()["solutions"][0]["texts"][0]
    player.tap(card[0].upper() + card[1:], to_see=card)
    player.check("picking")
    player.tap("This one wins", to_see="And the winner is…")


def test_the_referee_scores_the_example(server, player):
    player.open(f"{server.api.base_url}/referee")
    player.tap("Try an example", to_see="A match: Mouse, Mouse")
    player.check("referee")
