import json

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fill(page, team, *notepads):
    for side, answers in enumerate(notepads, 1):
        notepad = page.get_by_role("group", name=team).get_by_role("group", name=f"Notepad {side}")
        for line, answer in enumerate(answers):
            notepad.get_by_role("textbox").nth(line).fill(answer)


@pytest.mark.parametrize("tv", [False, True], ids=["phone", "laptop"])
@pytest.mark.parametrize(
    ("locale", "link", "example"), [("en", "Referee only", "Try an example"), ("pl", "Sam sędzia", "Zobacz przykład")]
)
def test_the_printed_example_is_two_taps_from_the_front_page(device, check, tv, locale, link, example):
    page = device(tv=tv, locale=locale)
    page.get_by_role("link", name=link).click()
    button(page, example).wait_for()
    check(page, f"referee-form-{locale}-{tv}")
    button(page, example).click()
    expect(page.locator(".total strong")).to_have_text("+3")
    check(page, f"referee-example-{locale}-{tv}")


def test_it_keeps_running_totals_through_overrides_and_reloads(device, check):
    page = device("/referee")
    page.get_by_role("textbox", name="Team name").fill("<i>Us</i>")
    button(page, "Add a team").click()
    fill(page, "<i>Us</i>", ["lemon", "piano", "volcano"], ["piano", "Thursday", "lemon"])
    fill(page, "Blue Drops", ["sofa"], ["sofa"])
    button(page, "Score the round").click()
    totals = page.locator(".scores strong")
    expect(totals).to_have_text(["2", "1"])

    button(page, "Notepad 1: volcano").click()
    button(page, "Notepad 2: Thursday").click()
    expect(totals).to_have_text(["3", "1"])
    page.get_by_role("group", name="A match: sofa, sofa").get_by_role("button", name="Overrule").click()
    expect(totals).to_have_text(["3", "0"])
    check(page, "referee-rulings")
    button(page, "Undo the last ruling").click()
    expect(totals).to_have_text(["3", "1"])

    button(page, "Next round").click()
    page.get_by_role("combobox", name="Mode").select_option(label="Matching Gamblers")
    fill(page, "Blue Drops", ["lemon", "piano"], ["lemon", "piano"])
    page.get_by_role("group", name="Blue Drops").get_by_role("radio", name="2").click()
    page.reload()
    button(page, "Score the round").wait_for()
    check(page, "referee-second-round")
    button(page, "Score the round").click()
    expect(totals).to_have_text(["5", "3"])
    expect(page.locator(".scores b")).to_have_text(["Blue Drops", "<i>Us</i>"])

    for _ in ("ask", "confirm"):
        button(page, "Back to the last round").last.click()
    expect(totals).to_have_text(["3", "1"])
    for _ in ("ask", "confirm"):
        button(page, "New game").last.click()
    expect(button(page, "Try an example")).to_be_visible()


def test_a_refused_round_says_why_and_keeps_the_answers(device):
    page = device("/referee")
    page.get_by_role("combobox", name="Mode").select_option(label="Most Matching")
    fill(page, "Red Hearts", list("abcdef"))
    page.get_by_role("combobox", name="Mode").select_option(label="Matching or Not")
    button(page, "Score the round").click()
    expect(page.get_by_role("alert")).to_contain_text("Only Most Matching allows more than five answers")
    expect(page.get_by_role("textbox", name="Answer 6")).to_have_value("f")


@pytest.fixture
def hold(server):
    """`held = hold(page)` keeps the page's requests for scores waiting, until `held.answer(n)` answers the nth."""

    class Held(list):
        def __init__(self, page):
            self.page = page
            page.route("**/v1/score", lambda route: self.append(route))

        def answer(self, index):
            while len(self) <= index:
                self.page.wait_for_timeout(20)
            reply = server.api.post("/v1/score", json=self[index].request.post_data_json)
            with self.page.expect_request_finished():
                self[index].fulfill(json=reply.json())
            self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")

    return Held


@pytest.fixture
def resume(device):
    """Opens a sheet as the first release stored it, after rounds in which three teams scored these points."""

    def round_(*points):
        pads = [{"answers": [], "circled": None}] * 2
        teams = [{"colour": colour, "name": "", "bet": None, "notepads": pads} for colour in ("red", "blue", "green")]
        results = [{"points": scored} for scored in points] or None
        return {"question": "", "mode": "basic", "teams": teams, "rulings": [], "results": results}

    def resume(*rounds, **options):
        page = device("/referee", **options)
        sheet = round_() | {"past": [round_(*points) for points in rounds]}
        page.evaluate("sheet => localStorage.setItem('overens.v1.sheet', sheet)", json.dumps(sheet))
        page.reload()
        return page

    return resume


def test_what_is_typed_while_a_reply_is_on_its_way_is_kept(device, hold):
    page = device("/referee")
    held = hold(page)
    fill(page, "Red Hearts", ["lemon"], ["lemon"])
    button(page, "Score the round").click()
    expect(button(page, "Scoring…")).to_be_visible()
    fill(page, "Red Hearts", ["lemon", "piano"], ["lemon", "piano"])
    held.answer(0)
    expect(page.get_by_role("textbox", name="Answer 2").first).to_have_value("piano")
    button(page, "Score the round").click()
    held.answer(1)
    expect(page.locator(".scores strong")).to_have_text(["2"])


def test_overrides_outlast_replies_that_are_slow_out_of_order_or_lost(device, hold, check):
    page = device("/referee")
    fill(page, "Red Hearts", *[["lemon", "piano", "sofa"]] * 2)
    button(page, "Score the round").click()
    expect(page.locator(".scores strong")).to_have_text(["3"])
    held = hold(page)

    def overrule(word):
        page.get_by_role("group", name=f"A match: {word}").get_by_role("button", name="Overrule").click()

    overrule("lemon")
    overrule("piano")
    expect(button(page, "Next round")).to_be_hidden()
    held.answer(1)
    held.answer(0)
    expect(page.locator(".scores strong")).to_have_text(["1"])

    page.route("**/v1/score", lambda route: route.abort())
    overrule("sofa")
    expect(button(page, "Score again")).to_be_visible()
    expect(page.get_by_text("The scores do not include your last ruling yet.")).to_be_visible()
    check(page, "referee-stale")
    page.unroute_all()
    page.reload()
    expect(page.locator(".scores strong")).to_have_text(["0"])


def test_two_tabs_keep_one_sheet(device):
    first = device("/referee")
    second = first.context.new_page()
    second.goto("/referee")
    fill(first, "Red Hearts", ["lemon"])
    expect(second.get_by_role("textbox", name="Answer 1").first).to_have_value("lemon")
    fill(second, "Red Hearts", [], ["lemon"])
    expect(first.get_by_role("textbox", name="Answer 1").last).to_have_value("lemon")
    button(first, "Score the round").click()
    for page in (first, second):
        expect(page.locator(".scores strong")).to_have_text(["1"])


def test_a_double_tap_neither_skips_the_verdicts_nor_records_a_blank_round(device, double_tap):
    page = device("/referee")
    fill(page, "Red Hearts", ["lemon"], ["lemon"])
    with double_tap(button(page, "Score the round")):
        button(page, "Next round").wait_for()
    with double_tap(button(page, "Next round")):
        button(page, "Score the round").wait_for()
    expect(page.get_by_role("alert")).to_be_hidden()
    button(page, "Score the round").click()
    expect(page.get_by_role("alert")).to_have_text("Type in at least one answer first.")
    expect(page.get_by_role("img", name="Round 2")).to_be_visible()


def test_a_new_team_starts_at_nought_in_a_removed_teams_colour(resume):
    page = resume((3, 4, 1))
    page.get_by_role("group", name="Blue Drops").get_by_role("button", name="Remove").click()
    button(page.get_by_role("dialog"), "Remove").click()
    button(page, "Add a team").click()
    expect(page.locator(".scores strong")).to_have_text(["3", "1", "0"])
    fill(page, "Blue Drops", ["sofa", "lemon"], ["sofa", "lemon"])
    button(page, "Score the round").click()
    button(page, "Next round").click()
    expect(page.locator(".scores strong")).to_have_text(["3", "2", "1"])


@pytest.mark.parametrize(
    ("locale", "final", "restart", "last"),
    [
        ("en", "Final scores", "New game", "Result of the last game"),
        ("pl", "Wyniki końcowe", "Nowa gra", "Wynik poprzedniej gry"),
    ],
)
def test_thirty_points_win_and_the_result_outlasts_a_new_game(resume, check, locale, final, restart, last):
    page = resume((29, 5, 0), locale=locale)
    for notepad in (0, 1):
        page.locator(".notepad").nth(notepad).get_by_role("textbox").first.fill("sofa")
    page.locator(".dock .primary").click()
    button(page, final).click()
    page.reload()
    expect(page.locator(".podium .pawn.red")).to_be_visible()
    check(page, f"referee-winner-{locale}")
    for _ in ("ask", "confirm"):
        button(page, restart).last.click()
    page.get_by_text(last).click()
    expect(page.locator(".scores strong")).to_have_text(["30", "5", "0"])


def test_a_tie_after_round_nine_is_played_off_by_the_leaders_alone(resume, check):
    page = resume(*[(0, 1, 1)] * 8)
    fill(page, "Red Hearts", ["sofa"], ["sofa"])
    button(page, "Score the round").click()
    button(page, "Play a tie-break").click()
    expect(page.locator(".paper-team")).to_have_count(2)
    check(page, "referee-tie-break")
    fill(page, "Blue Drops", ["lemon"], ["lemon"])
    button(page, "Score the round").click()
    button(page, "Final scores").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Blue Drops")
    expect(page.locator(".scores strong")).to_have_text(["9", "8", "1"])


def test_on_a_server_with_keys_it_asks_for_one_and_remembers_it(serve, device, check):
    with serve(api_keys=["sesame"]) as server:
        page = device("/referee", base_url=server.url)
        fill(page, "Red Hearts", ["lemon"], ["lemon"])
        button(page, "Score the round").click()
        for key, fault in {"sézame": "no accented letters", "barley": "did not accept"}.items():
            page.get_by_label("API key", exact=True).fill(key)
            page.keyboard.press("Enter")
            expect(page.get_by_role("alert")).to_contain_text(fault)
        check(page, "referee-key")
        page.get_by_label("API key", exact=True).fill(" sesame ")
        page.keyboard.press("Enter")
        expect(page.locator(".scores strong")).to_have_text(["1"])
        page.reload()
        button(page, "Overrule").click()
        expect(page.locator(".scores strong")).to_have_text(["0"])
