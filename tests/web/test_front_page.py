import re

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def overens(page):
    return page.get_by_role("region", name="Absolut överens")


@pytest.mark.parametrize(("locale", "lang"), [("pl-PL", "pl"), ("en-US", "en"), ("de-DE", "en")])
def test_the_language_follows_the_browser(device, check, locale, lang):
    page = device(locale=locale)
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Myślicie" if lang == "pl" else "think"))
    expect(page.locator("html")).to_have_attribute("lang", lang)
    check(page, f"home-{locale}")
    overens(page).get_by_role("button").last.click()
    check(page, f"rules-{locale}")


def test_a_chosen_language_is_remembered_and_words_the_servers_refusals(device, party):
    table = party(["Kasia"])
    page = device()
    button(page, "Polski").click()
    page.goto(f"/play/{table.code}")
    page.get_by_role("textbox", name="Twoje imię").fill("kasia")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Ktoś tu już ma takie imię.")


def test_one_phone_starts_a_game_and_another_joins_by_its_code(device, check):
    host, guest = device(), device()
    assert not host.evaluate("isSecureContext")
    overens(host).get_by_role("button", name="Start a game").click()
    host.get_by_role("textbox", name="Your name").fill("Kasia")
    check(host, "join")
    button(host, "Take a seat").click()
    code = host.locator(".code").inner_text()

    guest.get_by_role("textbox", name="Got a room code?").fill("AAAA")
    button(guest, "Join").click()
    expect(guest.get_by_role("alert")).to_have_text("There is no room with this code.")
    guest.get_by_role("textbox", name="Got a room code?").fill(f" {code.lower()} ")
    button(guest, "Join").click()
    guest.get_by_role("textbox", name="Your name").fill("Tom")
    button(guest, "Take a seat").click()
    expect(host.locator(".chip")).to_have_text(["Kasia (you)", "Tom"])

    guest.goto("/")
    guest.get_by_role("link", name=f"Back to room {code}").click()
    expect(guest.locator(".chip")).to_have_text(["Kasia", "Tom (you)"])


def test_a_tv_starts_a_game_and_the_first_phone_hosts_it(device, join, check):
    screen = device(tv=True)
    overens(screen).wait_for()
    check(screen, "home-tv")
    overens(screen).get_by_role("button", name="Start on a TV").click()
    expect(screen.get_by_role("switch", name="Sound")).to_be_checked()
    code = screen.locator(".code").inner_text()
    check(screen, "empty-lobby-tv")
    expect(join(code, "Kasia").get_by_role("heading", name="Game options")).to_be_visible()
    expect(screen.get_by_text("Waiting for 1 more player")).to_be_visible()


def test_an_unknown_room_says_so(device, check):
    page = device("/screen/AAAAAAAA")
    expect(page.get_by_role("heading", name="No such room")).to_be_visible()
    check(page, "no-room")


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(device, preference, moves):
    page = device(reduced_motion=preference)
    pawn = page.locator(".parade .pawn").first
    assert (pawn.evaluate("(pawn) => getComputedStyle(pawn).animationName") != "none") == moves
