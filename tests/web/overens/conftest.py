import pytest

from overens.engine.overens import review


@pytest.fixture(autouse=True)
def _patient_votes(monkeypatch):
    """On a busy machine, a vote would run out while its screens are being checked."""
    monkeypatch.setattr(review, "VOTE_MS", 600_000)


@pytest.fixture
def write():
    """Types answers on a phone's notepad, in either language, and hands it in."""

    def write(phone, answers, *, done=True):
        for line, answer in enumerate(answers):
            phone.locator(".notepad input").nth(line).fill(answer)
        if done:
            button = phone.locator(".dock .primary")
            asks = button.get_attribute("aria-haspopup")
            button.click()
            if asks:
                phone.locator("dialog .button.no").click()

    return write


@pytest.fixture
def start():
    """Starts a party's game, on a deck of these questions if any are given."""

    def start(party, *questions):
        host = party.phones[0]
        if questions:
            deck = {"name": "deck.txt", "mimeType": "text/plain", "buffer": "\n".join(questions).encode()}
            with host.expect_response("**/deck"):
                host.locator("input[type=file]").set_input_files(deck)
        host.locator(".dock .primary").click()
        for phone in party.phones:
            phone.locator(".notepad").wait_for()

    return start


@pytest.fixture
def skip_show():
    """Jumps to the end of the reveal, by the first team's tab: the Skip button may be gone on a slow machine."""

    def skip_show(*pages):
        for page in pages:
            page.locator(".tabs button").first.click()

    return skip_show


@pytest.fixture
def hold():
    """`held = hold(phone, "write")` keeps that phone's commands of these types from the server, as routes in a list.

    `held.release()` lets later ones through.
    """

    class Held(list):
        types = ()

        def release(self):
            self.types = ()

    def hold(phone, *types):
        held = Held()
        held.types = types

        def intercept(route):
            if route.request.post_data_json["type"] in held.types:
                held.append(route)
            else:
                route.continue_()

        phone.route("**/commands", intercept)
        return held

    return hold


@pytest.fixture
def command(server):
    """`command(phone, "stop")` sends a command as that phone's player, past the page, and returns the view."""

    def command(phone, kind, **fields):
        seat = phone.evaluate("JSON.parse(localStorage['overens.v1.seats']).pop()")
        path, headers = f"/v1/games/{seat['code']}", {"Authorization": f"Bearer {seat['token']}"}
        body = {"type": kind, "round": server.api.get(path).json()["round"], **fields}
        return server.api.post(f"{path}/commands", json=body, headers=headers).raise_for_status().json()

    return command
