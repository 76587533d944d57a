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
