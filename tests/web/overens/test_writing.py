import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_an_overlong_answer_costs_nothing(party, start, write, skip_show):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    write(kasia, ["lemon"], done=False)
    # Some keyboards ignore maxlength. The cut falls in the middle of an emoji.
    kasia.get_by_role("textbox", name="Answer 2").evaluate(
        "(line, text) => { line.value = text; line.dispatchEvent(new Event('input')); }", "x" * 99 + "🦆" * 50
    )
    write(kasia, [])
    write(tom, ["lemon"])
    skip_show(tom)
    expect(tom.locator(".answer.side-0 > span:not(.spoken)")).to_have_text(["lemon", "x" * 99])
    expect(tom.locator(".total strong")).to_have_text("+1")


def test_a_blank_notepad_is_not_handed_in_by_a_stray_tap(party, start):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia = table.phones[0]
    start(table)
    button(kasia, "Done").click()
    kasia.get_by_role("dialog", name="Hand in a blank notepad?").get_by_role("button", name="Cancel").click()
    kasia.get_by_role("textbox", name="Answer 1").fill("lemon")
    expect(kasia.get_by_text("Saved")).to_be_visible()
    expect(button(kasia, "Done")).to_be_visible()


def test_drafts_count_at_the_buzzer_and_the_host_can_pause(party, start, write, skip_show, check):
    table = party(["Kasia", "Tom"], seconds=15)
    kasia, tom = table.phones
    start(table)
    button(kasia, "Menu").click()
    button(kasia, "Pause the clock").click()
    expect(tom.get_by_text("The host has paused the clock.")).to_be_visible()
    for phone in table.phones:
        write(phone, ["lemon", "piano"], done=False)
        expect(phone.get_by_text("Saved")).to_be_visible()
    check(kasia, "paused")
    button(kasia, "Start the clock").click()
    skip_show(tom)
    expect(tom.locator(".total strong")).to_have_text("+2")


def test_a_wrong_device_clock_changes_nothing(server, party, start):
    table = party(["Kasia", "Tom"], seconds=600)
    for phone, moment in zip(table.phones, ["2001-01-01", "2077-01-01"], strict=True):
        phone.clock.set_system_time(moment)
    start(table)
    button(table.phones[0], "Menu").click()
    button(table.phones[0], "Pause the clock").click()
    expect(table.phones[1].get_by_text("paused")).to_be_visible()
    left_ms = server.api.get(f"/v1/games/{table.code}").json()["clock"]["left_ms"]
    for phone in table.phones:
        expect(phone.get_by_role("timer")).to_have_text(str(-(-left_ms // 1000)))


def test_what_is_typed_offline_arrives_later_even_through_a_reload(party, start, write, skip_show, check):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    tom.context.set_offline(True)
    write(tom, ["lemon", "piano"], done=False)
    expect(tom.get_by_role("alert")).to_contain_text("No connection")
    expect(tom.get_by_text("Saving…")).to_be_visible()
    check(tom, "offline")
    address = tom.url
    tom.goto("about:blank")
    tom.context.set_offline(False)
    tom.goto(address)
    expect(tom.get_by_text("Saved")).to_be_visible()
    write(kasia, ["piano", "lemon"])
    button(kasia, "End the writing for everyone").click()
    skip_show(kasia)
    expect(kasia.locator(".total strong")).to_have_text("+2")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_partners_letters_do_not_push_the_notepad_about(party, start, command, check, language):
    table = party(["Kasia", "Tom"], language=language, rules="variant", seconds=None)
    kasia, tom = table.phones
    start(table)
    for kind in ("stop", "next") * 7:
        command(kasia, kind)
    tom.locator(".hints").wait_for()
    tom.evaluate("document.fonts.ready")
    place = tom.locator(".notepad").bounding_box()
    command(kasia, "write", answers=["wino", "woda", "mleko", "miód", "żurek"])
    expect(tom.locator(".hints kbd")).to_have_count(5)
    assert tom.locator(".notepad").bounding_box() == place
    check(tom, f"five-letters-{language}")


def test_two_players_share_a_notepad(party, start, write, check):
    table = party(["Kasia", "Tom", "Ola"], seconds=None)
    kasia, _, ola = table.phones
    start(table)
    write(kasia, ["lemon"], done=False)
    expect(ola.get_by_role("textbox", name="Answer 1")).to_have_value("lemon")
    expect(ola.get_by_role("textbox", name="Answer 1")).not_to_be_editable()
    check(ola, "shared-notepad")
    button(ola, "Let me type").click()
    ola.get_by_role("textbox", name="Answer 2").fill("piano")
    expect(kasia.get_by_role("textbox", name="Answer 2")).to_have_value("piano")
    expect(kasia.get_by_role("textbox", name="Answer 1")).to_have_value("lemon")


def test_the_host_types_in_a_paper_notepad_and_casts_its_vote(party, start, write, skip_show, check):
    table = party(["Kasia"], screen=True, seconds=600)
    (kasia,) = table.phones
    kasia.get_by_text("Someone has no phone?").click()
    kasia.get_by_role("textbox", name="Their name").fill("Babcia")
    button(kasia, "Add").click()
    kasia.get_by_role("combobox", name="Babcia").select_option(label="Green Firs")
    expect(kasia.locator(".team.green")).to_contain_text("Babcia")
    start(table)
    write(kasia, ["lemon", "piano"])
    button(kasia, "End the writing for everyone").click()
    expect(table.screen.get_by_text("The host is typing in the paper notepads")).to_be_visible()
    expect(kasia.get_by_role("heading", name="Type in the paper notepad")).to_be_visible()
    check(kasia, "paper")
    check(table.screen, "pens-down-tv")
    write(kasia, ["piano"])
    skip_show(kasia)
    button(kasia, "Challenge").click()
    button(kasia, "against").click()
    expect(kasia.locator(".total strong")).to_have_text("+0")


def test_a_spent_deck_offers_a_way_on(party, start, write, skip_show, check):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia = table.phones[0]
    start(table, "Co jest żółte?")
    for phone in table.phones:
        write(phone, ["lemon"])
    skip_show(kasia)
    button(kasia, "Next round").click()
    expect(kasia.get_by_role("heading", name="The deck has run out of questions")).to_be_in_viewport()
    check(kasia, "spent")
    button(kasia, "Reshuffle and play on").click()
    expect(kasia.locator(".bar")).to_contain_text("Round 2/9")


def test_a_round_can_be_played_by_keyboard(party, start, write):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    write(kasia, ["lemon", "volcano"])
    expect(tom.get_by_role("heading", level=1)).to_be_focused()
    tom.keyboard.press("Tab")
    tom.keyboard.type("lemon\nThursday\n\n\n\n")
    expect(button(tom, "Done")).to_be_focused()
    tom.keyboard.press("Enter")
    tom.locator(".tabs button").first.press("Enter")
    button(tom, "Kasia: volcano").press("Space")
    tom.keyboard.press("Tab")
    tom.keyboard.press("Space")
    expect(kasia.get_by_role("group", name="Up to the table: volcano, Thursday")).to_contain_text("Claimed by Tom")
