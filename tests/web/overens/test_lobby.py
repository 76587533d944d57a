import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def load_deck(host, text, name="deck.txt"):
    with host.expect_response("**/deck"):
        host.locator("input[type=file]").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        )


def test_the_lobby_shows_the_teams_that_will_play_and_who_is_moved(party, command):
    table = party(["Kasia", "Tom", "Ola", "Ben"])
    for phone, team in zip(table.phones, (0, 0, 0, 2), strict=True):
        command(phone, "join_team", team=team)
    lineup = table.phones[2].get_by_role("region", name="The teams that will play")
    expect(lineup.get_by_role("listitem")).to_have_text(["Red Hearts: Kasia and Tom", "Green Firs: Ben and Ola"])
    expect(lineup).to_contain_text("this changes the team of Ola")


@pytest.mark.parametrize(("language", "label"), [("en", "Play now"), ("pl", "Zagraj od razu")])
def test_play_now_starts_a_game_with_computers_in_one_tap(device, write, skip_show, check, language, label):
    phone = device("/", locale=language)
    check(phone, f"front-{language}")
    button(phone, label).click()
    expect(phone.locator(".notepad .owner")).to_contain_text("Robot Ada")
    write(phone, ["xylophone"])
    skip_show(phone)
    expect(phone.locator(".answer.side-1")).to_have_count(5)
    expect(phone.locator(".scores li.blue")).to_contain_text("Robot Max")
    phone.locator(".likely summary").click()
    expect(phone.locator(".likely b")).not_to_be_empty()
    check(phone, f"alone-{language}")


@pytest.mark.parametrize(("language", "why"), [("en", "1 question with no list"), ("pl", "1 pytanie bez takiej listy")])
def test_the_host_seats_a_computer_and_is_told_why_it_cannot_play_a_deck_with_no_lists(party, check, language, why):
    table = party(["Kasia"], screen=True, language=language)
    (kasia,) = table.phones
    kasia.get_by_role("button", name="Add a computer" if language == "en" else "Dodaj komputerowego").click()
    expect(table.screen.get_by_role("img", name="computer" if language == "en" else "komputer")).to_be_visible()
    kasia.get_by_role("combobox", name="Robot Ada").select_option(index=2)
    expect(table.screen.locator(".team.blue")).to_contain_text("Robot Ada")
    check(kasia, f"computer-{language}")
    load_deck(kasia, "Zenobia, 1987?")
    for page in (kasia, table.screen):
        expect(page.locator(".fault").first).to_contain_text(why)
    check(kasia, f"no-lists-{language}")
    check(table.screen, f"no-lists-tv-{language}")
    kasia.get_by_role("button", name=": Robot Ada").click()
    expect(table.screen.get_by_text("Robot Ada").and_(table.screen.locator(".team *"))).to_have_count(0)
    expect(kasia.get_by_text(why)).to_be_visible()


def test_a_player_whose_partner_leaves_is_told_so_on_the_notepad(party, start, command):
    table = party(["Kasia", "Tom", "Ola", "Ben"], seconds=None)
    start(table)
    command(table.phones[1], "leave")
    expect(table.phones[0].get_by_text("Your partner has left the game")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "questions", "read", "offer"),
    [
        ("en", ["Co zabierasz na plażę?", "Czego się boisz?"], "Your own deck: 2 questions", "Play in Polish"),
        (
            "pl",
            ["What do you take to the beach?", "What are you afraid of?"],
            "Własna talia: 2 pytania",
            "Graj po angielsku",
        ),
    ],
)
def test_the_host_sees_what_was_read_from_a_deck_and_is_offered_its_language(
    server, party, check, language, questions, read, offer
):
    table = party(["Kasia"], language=language)
    (kasia,) = table.phones
    load_deck(kasia, f"question,adult,author\n{questions[0]},no,Ola\n{questions[1]},yes,Tom\n", "deck.csv")
    kasia.reload()
    lines = kasia.locator(".card [role=status] li")
    expect(lines).to_contain_text([read, ": 1", ": author"])
    check(kasia, f"deck-{language}")
    with kasia.expect_response("**/commands"):
        button(kasia, offer).click()
    assert server.api.get(f"/v1/games/{table.code}").json()["options"]["language"] != language
    kasia.locator(".card [role=status] [aria-haspopup]").click()
    expect(kasia.locator(".questions li")).to_contain_text(questions)
    check(kasia, f"deck-questions-{language}")
