"""Nothing typed is lost, and the phone claims no more than is true, while requests hang, cross or fail."""

import json

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def line(page, number):
    return page.get_by_role("textbox", name=f"Answer {number}")


def until(page, condition):
    while not condition():
        page.wait_for_timeout(50)


def test_a_newer_draft_overtakes_a_hung_one_which_changes_nothing_when_it_lands(server, party, start, hold):
    table = party(["Kasia", "Tom"], seconds=None)
    tom = table.phones[1]
    start(table)
    held = hold(tom, "write")
    line(tom, 1).fill("lemo")
    expect(tom.locator(".saved")).to_have_text("Saving… Not at the table yet: lemo")
    held.release()
    line(tom, 1).fill("lemon")
    expect(tom.locator(".saved")).to_have_text("Saved")
    stale = held[0].request
    headers = {"Authorization": stale.headers["authorization"]}
    seen = server.api.post(f"/v1/games/{table.code}/commands", json=stale.post_data_json, headers=headers).json()
    assert seen["notepad"]["answers"][0] == "lemon"


def test_hung_saves_are_given_up_before_they_take_every_connection(party, start, hold):
    table = party(["Kasia", "Tom"], seconds=None)
    tom = table.phones[1]
    start(table)
    failed, held = [], hold(tom, "write")
    tom.on("requestfailed", lambda request: failed.append(request))
    for count in range(1, 6):
        line(tom, 1).fill("lemon"[:count])
        until(tom, lambda count=count: len(held) >= count)
    assert len(held) - len(failed) <= 4


def test_a_failed_save_is_repeated_and_a_hung_done_holds_up_no_draft(party, start, hold):
    table = party(["Kasia", "Tom"], seconds=None)
    tom = table.phones[1]
    start(table)
    held = hold(tom, "write", "done")
    line(tom, 1).fill("lemon")
    button(tom, "Done").click()
    until(tom, lambda: {route.request.post_data_json["type"] for route in held} == {"write", "done"})
    held.release()
    for route in held:
        if route.request.post_data_json["type"] == "write":
            route.fulfill(status=503, json={"code": "overloaded", "detail": "Busy."})
    expect(tom.locator(".saved")).to_have_text("Saved")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_what_missed_the_buzzer_is_shown_as_late_and_the_table_can_admit_it(
    party, start, write, skip_show, command, check, language
):
    table = party(["Kasia", "Tom"], screen=True, language=language, seconds=600)
    kasia, tom = table.phones
    start(table)
    write(tom, ["piano"], done=False)
    expect(tom.locator(".saved .icon")).to_be_visible()
    write(kasia, ["lemon", "piano"])
    command(tom, "done")
    kasia.locator(".stage").wait_for()
    command(kasia, "next")
    expect(tom.locator(".notepad input").first).to_have_value("")

    tom.context.set_offline(True)
    write(tom, ["lemon", "volcano"], done=False)
    write(kasia, ["lemon"])
    command(tom, "done", answers=["volcano"])
    tom.context.set_offline(False)
    skip_show(kasia, tom, table.screen)
    for page in (kasia, tom, table.screen):
        expect(page.locator(".late b")).to_have_text("lemon")
    expect(kasia.locator(".total strong")).to_have_text("+0")
    expect(tom.locator(".late button")).to_have_count(0)
    check(kasia, f"late-{language}")
    check(table.screen, f"late-tv-{language}")
    kasia.locator(".late button").click()
    expect(tom.locator(".total strong")).to_have_text("+1")
    expect(tom.locator(".late.match")).to_be_visible()


def test_at_the_buzzer_the_phone_does_not_say_that_unsaved_answers_count(party, start, write, hold, command, check):
    table = party(["Kasia", "Tom"], seconds=600)
    kasia, tom = table.phones
    tom.clock.install()
    start(table)
    held = hold(tom, "write", "late")
    write(tom, ["lemon"], done=False)
    tom.clock.fast_forward(601_000)
    expect(tom.locator(".dock")).to_contain_text("Time's up! Your last changes have not reached the table.")
    check(tom, "time-up-unsent")
    for phone in table.phones:
        command(phone, "done")
    expect(tom.get_by_text("missed the buzzer")).to_contain_text("lemon")
    check(tom, "still-sending")
    tom.reload()
    held.release()
    kasia.locator(".tabs button").first.click()
    expect(kasia.get_by_role("region", name="Arrived late: Tom")).to_contain_text("lemon")
    expect(tom.get_by_text("missed the buzzer")).to_have_count(0)


def test_a_phone_that_is_back_only_in_the_next_round_says_what_never_arrived(party, start, write, command, check):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    tom.context.set_offline(True)
    write(tom, ["lemon"], done=False)
    command(kasia, "stop")
    command(kasia, "next")
    tom.context.set_offline(False)
    expect(tom.get_by_text("may not have counted")).to_contain_text("lemon")
    expect(line(tom, 1)).to_have_value("")
    check(tom, "undelivered")


def test_taking_the_pen_back_brings_the_newest_draft(party, start, hold):
    table = party(["Kasia", "Tom", "Ola"], seconds=None)
    kasia, _, ola = table.phones
    start(table)
    held = hold(kasia, "write")
    line(kasia, 1).press_sequentially("a long old answer")
    button(ola, "Let me type").click()
    line(ola, 1).fill("piano")
    expect(line(kasia, 1)).to_have_value("piano")
    expect(kasia.locator(".saved")).to_contain_text("it is not on the notepad: a long old answer")
    held.release()
    button(kasia, "Let me type").click()
    line(kasia, 2).fill("lemon")
    expect(line(ola, 2)).to_have_value("lemon")
    expect(line(ola, 1)).to_have_value("piano")


def test_a_draft_kept_by_the_first_release_is_still_delivered(party, start):
    table = party(["Kasia", "Tom"], seconds=None)
    tom = table.phones[1]
    start(table)
    kept = {"answers": ["lemon"], "circled": None, "seq": 3, "owner": f"{table.code} p2 1"}
    tom.evaluate("(kept) => localStorage.setItem('overens.v1.draft', kept)", json.dumps(kept))
    tom.reload()
    expect(line(tom, 1)).to_have_value("lemon")
    expect(tom.locator(".saved")).to_have_text("Saved")


def test_a_phone_that_takes_a_connected_players_seat_sees_no_draft_and_does_not_wipe_it(
    party, device, start, write, command, skip_show
):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table)
    write(tom, ["lemon"], done=False)
    expect(tom.locator(".saved")).to_have_text("Saved")
    command(kasia, "open_seat", player="p2")
    other = device(f"/play/{table.code}")
    button(other, "Return as Tom").click()
    expect(other.get_by_text("draft is hidden from you")).to_be_visible()
    expect(line(other, 1)).to_have_value("")
    button(other, "Done").click()
    write(kasia, ["lemon"])
    skip_show(kasia)
    expect(kasia.locator(".total strong")).to_have_text("+1")


def test_a_keystroke_at_the_moment_when_a_save_is_confirmed_is_kept(party, start):
    table = party(["Kasia", "Tom"], seconds=None)
    tom = table.phones[1]
    start(table)
    tom.locator(".saved").evaluate("""(status) => {
        const watcher = new MutationObserver(() => {
            if (!status.textContent.includes("Saved")) return;
            watcher.disconnect();
            const input = document.querySelectorAll(".notepad input")[1];
            input.value = "piano";
            input.dispatchEvent(new Event("input"));
        });
        watcher.observe(status, { subtree: true, childList: true, characterData: true });
    }""")
    line(tom, 1).fill("lemon")
    expect(tom.locator(".saved")).to_have_text("Saved")
    assert line(tom, 2).input_value() == "piano"
