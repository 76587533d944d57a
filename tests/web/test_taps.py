"""No control acts on a tap that was meant for what stood there a moment ago, and a result stays within reach."""

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def page(device):
    """A page with two plain buttons, which know nothing of the guard and count their clicks in `acted`."""
    page = device("/play/-")
    page.get_by_role("heading", name="No such room").wait_for()
    page.evaluate("""() => {
        window.acted = [];
        window.make = (id, top) => {
            const control = Object.assign(document.createElement("button"), { id, textContent: id });
            Object.assign(control.style, { position: "absolute", left: "20px", top, width: "200px", height: "60px" });
            control.onclick = () => acted.push(control.textContent);
            document.body.append(control);
        };
        document.body.style.height = "300vh";
        make("one", "100px");
        make("two", "200px");
    }""")
    return page


@pytest.mark.parametrize(
    "change",
    [
        pytest.param("one.remove(); make('new', '100px')", id="replaced"),
        pytest.param("make('new', '100px')", id="covered"),
        pytest.param("one.textContent = 'new'", id="relabelled"),
        pytest.param("one.style.top = '20px'; two.style.top = '100px'", id="pushed aside"),
    ],
)
def test_a_tap_is_ignored_when_its_control_has_just_been(page, late_tap, change):
    with late_tap(button(page, "one")) as point:
        page.evaluate(change)
    assert page.evaluate("acted") == []
    page.mouse.click(*point)
    assert len(page.evaluate("acted")) == 1


def test_a_tap_does_not_fall_through_to_a_control_that_has_just_been_uncovered(page, late_tap):
    page.evaluate("make('lid', '100px')")
    with late_tap(button(page, "lid")):
        page.evaluate("lid.remove()")
    assert page.evaluate("acted") == []


@pytest.mark.parametrize("change", ["two.remove(); make('new', '300px')", "one.style.top = '110px'"])
def test_a_tap_counts_while_its_control_is_still_under_the_thumb(page, late_tap, change):
    with late_tap(button(page, "one")):
        page.evaluate(change)
    assert page.evaluate("acted") == ["one"]


def test_a_tap_counts_straight_after_scrolling(page, late_tap):
    with late_tap(button(page, "one")):
        page.evaluate("""new Promise((done) => requestAnimationFrame(() => {
            scrollTo(0, 100);
            dispatchEvent(new Event("scroll"));
            done();
        }))""")
    assert page.evaluate("acted") == ["two"]


def test_a_double_tap_acts_once_but_quick_taps_on_two_controls_both_act(page, late_tap):
    with late_tap(button(page, "one")) as (x, y):
        page.mouse.click(x, y + 100)
        page.touchscreen.tap(x, y)
        page.wait_for_function("() => acted.length === 2")
    assert page.evaluate("acted") == ["two", "one"]


def test_the_keyboard_is_never_held_back(page, late_tap):
    with late_tap(button(page, "one")):
        page.evaluate("one.textContent = 'new'; one.focus()")
        page.keyboard.press("Enter")
    assert page.evaluate("acted") == ["new"]


def test_notices_move_nothing_and_let_taps_through_to_the_notepad(serve, join):
    with serve(away_seconds=2, roll_call_seconds=0.2) as server:
        code = server.api.post("/v1/games", json={"language": "en", "seconds": None}).json()["code"]
        kasia, tom = (join(code, name, base_url=server.url) for name in ("Kasia", "Tom"))
        button(kasia, "Start the game").click()
        line = tom.get_by_role("textbox", name="Answer 1")
        line.wait_for()
        tom.evaluate("document.fonts.ready")
        place = line.bounding_box()
        kasia.close()
        button(tom, "Take over").wait_for()
        assert line.bounding_box() == place
    tom.locator(".offline").wait_for()
    assert tom.evaluate("""[...document.querySelectorAll(".offline, .toast")].every((notice) => {
        const { x, y, width, height } = notice.getBoundingClientRect();
        return !notice.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })""")
    line.tap()
    expect(line).to_be_focused()


@pytest.mark.parametrize(
    ("language", "resume", "result"),
    [("en", "See the result", "Result of the last game"), ("pl", "Zobacz wynik", "Wynik poprzedniej gry")],
)
def test_a_result_can_be_seen_again_from_the_front_page_and_after_a_rematch(
    server, party, check, language, resume, result
):
    table = party(["Kasia", "Tom"], screen=True, language=language, seconds=None)
    kasia, tom = table.phones
    kasia.locator(".dock .primary").click()
    tom.locator(".notepad").wait_for()
    seats = [page.evaluate(f"JSON.parse(sessionStorage['overens.v1.seat.{table.code}'])") for page in table.phones]
    done = {"type": "done", "answers": ["kot"]}
    for token, command in (*((seat, done) for seat in seats), (seats[0], {"type": "finish"})):
        headers = {"Authorization": f"Bearer {token}"}
        server.api.post(f"/v1/games/{table.code}/commands", json={"round": 1, **command}, headers=headers)
    tom.locator(".podium").wait_for()
    tom.goto("/")
    tom.get_by_role("link", name=resume).click()
    expect(tom.locator(".podium")).to_contain_text("Kasia")

    kasia.locator(".dock .primary").click()
    button(tom, result).wait_for()
    tom.reload()
    for kind, page in {"phone": tom, "tv": table.screen}.items():
        button(page, result).wait_for()
        check(page, f"rematch-lobby-{language}-{kind}")
        button(page, result).click()
        expect(page.locator("dialog .podium")).to_contain_text("Kasia")
        expect(page.locator("dialog .scores strong")).to_have_text(["1"])
        check(page, f"last-game-{language}-{kind}")


def test_a_browser_that_dates_its_taps_too_early_still_gets_them_through(page):
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => -1e6 })")
    page.evaluate("new Promise((settled) => setTimeout(settled, 2500))")
    button(page, "one").click()
    assert page.evaluate("acted") == ["one"]
