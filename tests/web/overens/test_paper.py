import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("language", "told"), [("en", "Ola and Babcia share a notepad"), ("pl", "Ola i Babcia mają wspólny")]
)
def test_one_with_no_phone_in_the_team_of_three_is_told_how_to_play_and_her_paper_counts(
    party, start, write, skip_show, command, check, language, told
):
    table = party(["Kasia", "Tom", "Ola", "Ben"], screen=True, language=language, seconds=None)
    kasia, tom, ola, ben = table.phones
    command(kasia, "add_player", name="Babcia")
    for page in (kasia, table.screen):
        expect(page.locator(".lineup")).to_contain_text(told)
    check(kasia, f"lineup-{language}")
    check(table.screen, f"lineup-tv-{language}")
    start(table)
    for page in (ola, table.screen):
        expect(page.get_by_text(told)).to_be_visible()
    check(ola, f"sharing-{language}")
    check(table.screen, f"sharing-tv-{language}")
    for phone, answers in [(tom, ["x"]), (ola, ["lemon", "sofa"]), (ben, ["lemon", "piano"]), (kasia, ["y"])]:
        write(phone, answers)
    expect(kasia.locator(".notepad .owner")).to_have_text("Babcia")
    expect(kasia.locator(".notepad input")).to_have_count(3)
    check(kasia, f"shared-paper-{language}")
    write(kasia, ["piano"])
    skip_show(kasia)
    expect(kasia.locator(".scores .blue strong")).to_have_text("2")


def test_paper_keeps_its_answers_through_a_reload_and_its_teams_bet(party, start, write, skip_show, command, check):
    table = party(["Kasia"], rules="variant", seconds=None)
    (kasia,) = table.phones
    command(kasia, "add_player", name="Babcia")
    start(table)
    for kind in ("stop", "stop", "next") * 3:
        command(kasia, kind)
    command(kasia, "done", answers=["lemon"], bet=1)
    command(kasia, "stop")
    expect(kasia.get_by_text("The team has made its bet: 1")).to_be_visible()
    write(kasia, ["lemon"], done=False)
    kasia.reload()
    expect(kasia.get_by_role("textbox", name="Answer 1")).to_have_value("lemon")
    check(kasia, "paper-bet")
    write(kasia, [])
    skip_show(kasia)
    expect(kasia.locator(".total")).to_contain_text("bet 1: spot on")


def test_a_double_tap_hands_in_one_paper_only(party, start, write, command, double_tap):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia = table.phones[0]
    for name in ("Babcia", "Dziadek"):
        command(kasia, "add_player", name=name)
    start(table)
    command(kasia, "stop")
    expect(kasia.locator(".notepad .owner")).to_have_text("Babcia")
    write(kasia, ["lemon"], done=False)
    with double_tap(kasia.get_by_role("button", name="Hand it in")):
        expect(kasia.locator(".notepad .owner")).to_have_text("Dziadek")
