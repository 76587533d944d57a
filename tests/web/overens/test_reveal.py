import re

import pytest
from playwright.sync_api import expect

COMPUTER = "What do you associate with a computer?"
MARKUP = "<img src=x onerror=alert(1)>"
NEARLY = ["internet", "browser", "website", "keyboard", "typing", "work", "office", "email", "messages", "chat"]
NEARLY += [
    "films",
    "videos",
    "YouTube",
    "laptop",
    "PC",
    "software",
    "apps",
    "code",
    "cable",
    "charger",
    "data",
    "files",
]


def test_pairs_join_one_at_a_time_and_team_by_team(party, start, write):
    table = party(["A", "B", "C", "D"], screen=True, seconds=None)
    screen = table.screen
    start(table)
    screen.emulate_media(reduced_motion="no-preference")
    screen.clock.install(time=0)
    screen.clock.pause_at(3600)
    for phone, answers in zip(table.phones, [["lemon", "piano"], ["piano", "lemon"], ["sofa"], ["sofa"]], strict=True):
        write(phone, answers)
    screen.locator(".stage").wait_for()

    seen = []
    while screen.get_by_role("button", name="Skip").count():
        moment = screen.evaluate("""() => [
            document.querySelector(".stage h2").textContent,
            document.querySelectorAll(".link").length,
            [...document.querySelectorAll(".scores strong")].map((score) => score.textContent).join(":"),
        ]""")
        seen += [moment] if moment not in seen else []
        screen.clock.run_for(350)
    assert seen == [
        ["Red Hearts", 0, "0:0"],
        ["Red Hearts", 1, "0:0"],
        ["Red Hearts", 2, "0:0"],
        ["Red Hearts", 2, "2:0"],
        ["Blue Drops", 0, "2:0"],
        ["Blue Drops", 1, "2:0"],
        ["Blue Drops", 1, "2:1"],
    ]


def test_a_proposal_is_confirmed_with_one_tap_each(referee, party, start, write, skip_show, check):
    pairs = ((a, b) for a in NEARLY for b in NEARLY if a < b)
    a, b = next(pair for pair in pairs if referee.judge(*pair, question=COMPUTER, language="en").verdict == "ask")
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table, COMPUTER)
    write(kasia, [a])
    write(tom, [b])
    skip_show(kasia, tom)
    expect(tom.locator(".total")).to_contain_text("if confirmed: +1")
    check(tom, "proposal")
    tom.get_by_role("button", name="Vote on 1 pair").click()
    expect(tom.get_by_role("button", name="It counts")).to_be_focused()
    for phone in table.phones:
        phone.get_by_role("button", name="It counts").click()
    expect(tom.locator(".total strong")).to_have_text("+1")


def test_a_near_miss_is_explained_and_the_host_can_record_a_ruling(referee, party, start, write, skip_show):
    question = "What do you need to build a house?"
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    start(table, question)
    write(kasia, ["hammer"])
    write(tom, ["tools"])
    skip_show(kasia)
    miss = kasia.get_by_role("group", name="Not a match: hammer, tools")
    expect(miss).to_contain_text(referee.judge("hammer", "tools", question=question, language="en").reason.text)
    miss.get_by_role("button", name="Claim").click()
    expect(kasia.locator(".ballot.yes")).to_have_count(1)
    kasia.get_by_text("Agreed aloud?").click()
    kasia.get_by_role("button", name="A match", exact=True).click()
    expect(kasia.locator(".total strong")).to_have_text("+1")


def test_markup_stays_text(party, start, write, skip_show):
    name = "<b onclick=x()>Ola</b>"
    table = party([name, "Tom"], screen=True, seconds=None)
    expect(table.screen.get_by_text(name).first).to_be_visible()
    start(table, f"{MARKUP}?")
    for phone in table.phones:
        write(phone, [MARKUP])
    for page in (*table.phones, table.screen):
        skip_show(page)
        expect(page.get_by_role("heading", level=1)).to_have_text(f"{MARKUP}?")
        expect(page.locator(".answer").first).to_have_text(f"{name}: {MARKUP}")
        expect(page.locator("img, [onclick], [onerror]")).to_have_count(0)


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_full_table_of_the_longest_names_and_answers_fits(party, start, write, skip_show, check, language):
    names = ["W" * 24, "Aleksandra Źdźbło-Żółwik", *(f"Konstantynopolitańczyk {n}" for n in range(6))]
    answers = ["W" * 100, ("zażółć gęślą jaźń " * 6)[:100], ("a very long answer " * 6)[:100], "🦆" * 20, "x"]
    table = party(names, screen=True, language=language, seconds=600)
    host, guest, screen = *table.phones[:2], table.screen

    def check_all(name):
        check(host, f"long-{name}-{language}")
        check(screen, f"long-{name}-tv-{language}")

    for seat, phone in enumerate(table.phones[:6]):
        phone.locator(".team").nth(seat // 2).get_by_role("button").click()
    expect(screen.locator(".chip")).to_have_count(2)
    check_all("lobby")
    start(table, ("Co zabierzesz na bezludną wyspę, a czego nie? " * 7)[:299] + "?")
    write(host, answers)
    expect(screen.locator(".progress .done")).to_have_count(1)
    check_all("writing")
    write(guest, [*answers[:2], "q" * 100, "Thursday"])
    for phone in table.phones[2:]:
        write(phone, ["lemon"])
    skip_show(host, screen)
    host.locator(".answer.side-0").last.click()
    host.locator(".answer.side-1").last.click()
    expect(screen.locator(".ballot.yes")).to_have_count(1)
    check_all("reveal")
    host.get_by_role("button", name="Menu").click()
    check(host, f"long-menu-{language}")
    host.locator("dialog .button:not(.quiet)").first.click()
    host.locator("dialog dialog .button.no").click()
    screen.locator(".podium").wait_for()
    host.locator(".podium").wait_for()
    check_all("winner")


SMALLEST_TEXT = """() => Math.min(...[...document
    .querySelectorAll(".answer > span:not(.spoken), .reason span, .vote p")]
    .filter((element) => element.checkVisibility())
    .map((element) => parseFloat(getComputedStyle(element).fontSize)))"""


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_tv_turns_the_pages_of_long_notepads_and_keeps_their_text_large(
    party, start, command, skip_show, check, language
):
    table = party(["Kasia", "Tom"], screen=True, language=language, rules="variant", seconds=None)
    kasia, screen = table.phones[0], table.screen
    screen.clock.install()
    start(table)
    command(kasia, "stop")
    command(kasia, "next")
    words = [f"Rocky {number}" for number in range(1, 16)]
    for phone in table.phones:
        command(phone, "done", answers=words)
    expect(screen.locator(".answer").first).to_be_visible()
    skip_show(screen)
    seen = set()
    while len(seen) < len(words):
        seen |= {*screen.locator(".answer.side-0 > span:not(.spoken)").all_inner_texts()}
        assert screen.evaluate(SMALLEST_TEXT) >= 13
        screen.clock.run_for(2500)
    command(kasia, "dispute", team=0, a_index=7, b_index=7)
    expect(screen.locator(".link:has(.vote)")).to_have_attribute("aria-label", re.compile("Rocky 8, Rocky 8"))
    check(screen, f"fifteen-tv-{language}")
    assert screen.evaluate(SMALLEST_TEXT) >= 12


def test_no_polish_label_breaks_inside_a_word_on_the_narrowest_phone(party, start, write, skip_show, check):
    table = party(["Kasia", "Tom", "Ola", "Ben"], language="pl", seconds=None)
    kasia = table.phones[0]
    check(kasia, "polish-lobby")
    start(table, "Czego potrzeba do budowy domu?")
    for phone, answers in zip(
        table.phones,
        [["młotek", "przeglądarka", "ekskawator"], ["narzędzia", "przeglądarka"], ["x"], ["y"]],
        strict=True,
    ):
        write(phone, answers)
    skip_show(kasia)
    kasia.get_by_role("button", name="Podważ").first.click()
    kasia.get_by_text("Ustalone na głos?").first.click()
    check(kasia, "polish-reveal")
