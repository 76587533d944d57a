import re

import pytest
from playwright.sync_api import expect

from overens.engine.overens import rounds

MODES = ["Matching or Not", "Most Matching", "Matching or Not", "Matching Gamblers", "Matching or Not"]
MODES += ["100% Matching", "Matching or Not", "Matching Letter", "Most Matching"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_scores(page, red, blue):
    expect(page.locator(".scores .red strong")).to_have_text(str(red))
    expect(page.locator(".scores .blue strong")).to_have_text(str(blue))


def test_four_phones_and_a_screen_play_the_variant(party, write, skip_show, check):
    table = party(["Kasia", "Ola", "Tom", "Ben"], screen=True, rules="variant", seconds=600)
    kasia, ola, tom, ben = table.phones
    screen = table.screen
    for phone, team in [(kasia, "Red Hearts"), (tom, "Red Hearts"), (ola, "Blue Drops"), (ben, "Blue Drops")]:
        button(phone, f"Join: {team}").click()
    expect(screen.locator(".team.blue")).to_contain_text("Ben")
    expect(screen.locator(".team.red")).to_contain_text("Tom")
    check(kasia, "lobby-host")
    check(tom, "lobby-guest")
    check(screen, "lobby-tv")
    button(kasia, "Start the game").click()

    def begin(number):
        for page in (*table.phones, screen):
            expect(page.locator(".bar")).to_contain_text(f"Round {number}/9")
            expect(page.locator(".mode-rule")).to_contain_text(MODES[number - 1])

    def blue_matches_once():
        write(ola, ["piano", "Norway"])
        write(ben, ["piano"])

    def reveal(red, blue):
        skip_show(kasia, screen)
        expect_scores(kasia, red, blue)
        expect_scores(screen, red, blue)

    def plain_round(number, red, blue):
        begin(number)
        write(kasia, ["lemon"])
        write(tom, ["Lemon"])
        blue_matches_once()
        reveal(red, blue)
        kasia.get_by_role("button", name="Next round").click()

    # Round 1: a reload in mid-round, then a claim, an undo and a challenge.
    begin(1)
    write(tom, ["lemon", "bicycle", "Thursday"], done=False)
    expect(tom.get_by_role("timer")).not_to_have_text(re.compile("600|599"))
    tom.reload()
    expect(tom.get_by_role("textbox", name="Answer 3")).to_have_value("Thursday")
    expect(tom.get_by_role("group", name="Think like Kasia")).to_be_visible()
    assert 0 < int(tom.get_by_role("timer").inner_text()) < 600
    check(tom, "writing")
    button(tom, "Done").click()
    expect(screen.locator(".progress .done")).to_have_text(["Tom: done"])
    check(tom, "writing-done")
    check(screen, "writing-tv")
    write(kasia, ["bicycle", "lemon", "volcano"])
    blue_matches_once()
    reveal(2, 1)
    skip_show(ola, tom, ben)

    button(tom, "Kasia: volcano").click()
    button(tom, "Tom: Thursday").click()
    expect(screen.locator(".vote")).to_contain_text("Claimed by Tom")
    button(kasia, "It counts").click()
    expect(screen.locator(".ballot.yes")).to_have_count(2)
    check(kasia, "vote")
    check(screen, "vote-tv")
    button(ola, "It counts").click()
    expect_scores(screen, 3, 1)
    expect(ben.get_by_role("region", name="The table's rulings")).to_contain_text("by vote")
    check(kasia, "ruling")
    button(kasia, "Undo the last ruling").click()
    for page in (screen, ben):
        expect_scores(page, 2, 1)

    ben.get_by_role("group", name="A match: lemon, lemon").get_by_role("button", name="Challenge").click()
    button(ola, "No way").click()
    button(tom, "No way").click()
    expect_scores(screen, 1, 1)
    kasia.get_by_role("button", name="Next round").click()

    # Round 2: the notepad grows, and only the team with the most matches scores.
    begin(2)
    many = ["lemon", "bicycle", "Thursday", "volcano", "piano", "Norway", "dentist"]
    write(kasia, many)
    write(tom, many[::-1])
    blue_matches_once()
    reveal(8, 1)
    check(screen, "most-tv")
    kasia.get_by_role("button", name="Next round").click()
    plain_round(3, 9, 2)

    # Round 4: partners share one bet.
    begin(4)
    kasia.get_by_role("radio", name="2").click()
    expect(tom.get_by_role("radio", name="2")).to_be_checked()
    check(tom, "gamblers")
    write(kasia, ["lemon", "bicycle"])
    write(tom, ["lemon", "bicycle"])
    blue_matches_once()
    reveal(13, 3)
    expect(kasia.locator(".total")).to_contain_text("bet 2: spot on, double!")
    kasia.get_by_role("button", name="Next round").click()
    plain_round(5, 14, 4)

    # Round 6: the circled answers meet.
    begin(6)
    for phone, answers in [(kasia, ["volcano", "lemon"]), (tom, ["lemon"])]:
        write(phone, answers, done=False)
        button(phone, f"Circle answer {len(answers)}").click()
    check(kasia, "circled")
    write(kasia, [])
    write(tom, [])
    blue_matches_once()
    reveal(16, 5)
    check(kasia, "circled-reveal")
    kasia.get_by_role("button", name="Next round").click()
    plain_round(7, 17, 6)

    # Round 8: first letters reach the partner alone.
    begin(8)
    write(kasia, ["lemon", "volcano"])
    expect(tom.locator(".hints kbd")).to_have_text(["L", "V"])
    expect(ola.locator(".hints kbd")).to_have_count(0)
    check(tom, "letter")
    write(tom, ["lemon"])
    blue_matches_once()
    reveal(18, 7)
    kasia.get_by_role("button", name="Next round").click()

    begin(9)
    write(kasia, [])
    write(tom, [])
    blue_matches_once()
    reveal(18, 8)
    check(kasia, "blank-reveal")
    kasia.get_by_role("button", name="Final scores").click()
    expect(screen.get_by_role("heading", level=1)).to_contain_text("Kasia and Tom")
    expect(tom.get_by_role("heading", level=1)).to_contain_text("You win!")
    expect(ola.get_by_role("heading", level=1)).to_contain_text("And the winners are")
    check(kasia, "winner")
    check(screen, "winner-tv")

    button(kasia, "Play again").click()
    for page in (*table.phones, screen):
        expect(page.locator(".team.blue")).to_contain_text("Ben")
        assert table.code not in page.url
    expect(ben.locator(".team.blue")).to_contain_text("Ben (you)")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_one_person_plays_all_five_modes_with_computers(
    monkeypatch, device, command, write, skip_show, check, language
):
    monkeypatch.setattr(rounds, "GOAL", 100)  # so that lucky computers cannot win before the last mode
    phone = device("/", locale=language)
    phone.get_by_role("button", name=re.compile("Play now|Zagraj od razu")).click()
    phone.locator(".notepad").wait_for()
    tv = device(phone.url.replace("/play/", "/screen/"), tv=True, locale=language)
    for number, mode in enumerate(["basic", "most", "basic", "gamblers", "basic", "circled", "basic", "letter"], 1):
        expect(phone.locator(".bar")).to_contain_text(f"{number}/9")
        assert command(phone, "pause")["mode"] == mode
        if mode == "basic":
            ours, _ = command(phone, "done")["results"]
            assert len(ours["notepads"][1]["answers"]) == 5
            command(phone, "next")
            continue
        write(phone, ["xylophone"], done=False)
        if mode == "gamblers":
            expect(phone.get_by_role("radio", checked=True)).to_have_count(1)
        letters = phone.locator(".hints kbd").all_inner_texts()
        assert len(letters) == (5 if mode == "letter" else 0)
        check(phone, f"alone-{mode}-writing-{language}")
        write(phone, [])
        skip_show(phone, tv)
        partners = phone.locator(".answer.side-1")
        expect(partners.nth(6 if mode == "most" else 4)).to_be_visible()
        expect(phone.locator(".answer.side-1 .ringed")).to_have_count(int(mode == "circled"))
        check(phone, f"alone-{mode}-{language}")
        check(tv, f"alone-{mode}-tv-{language}")
        phone.locator(".dock .primary").click()
