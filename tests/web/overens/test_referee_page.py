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
