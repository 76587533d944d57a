"""Absolutism on phones and a TV."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from overens.api.decks.absolutism import bundled_deck
from overens.engine.absolutism.cards import Kind

DECK = bundled_deck()
NAMES = ["Kasia", "Olek", "<b>Zosia</b>", "Wojciech Brzęczyszczykie"]
LABELS = {
    "start": "Start the game|Zaczynamy",
    "draw": "Turn over a red card|Odkryj czerwoną kartę",
    "answer": "Play face down|Zagraj w tajemnicy",
    "pick": "This one wins|To wygrywa",
    "lay": "Lay the card|Dołóż kartę",
    "nonsense": "Nonsense|Bez sensu",
    "pay": "Give up a red card|Oddaj czerwoną kartę",
    "bribe": "Offer a bribe|Wręcz łapówkę",
    "warrant": "Serve the warrant|Doręcz nakaz",
    "coup": "Stage the coup|Dokonaj zamachu",
    "duty": "Patriotic Duty|Patriotyczny obowiązek",
    "sing": "sing a song twice|zaśpiewaj dwa razy",
    "sung": "Song sung|Odśpiewane",
    "swap": "Swap, and give up a red card|Wymień i oddaj czerwoną kartę",
    "of age": "18 or over|co najmniej 18 lat",
    "rules": "How to play|Jak grać",
    "skip": "^Skip |^Pomiń: ",
    "rematch": "Play again|Rewanż",
}


def button(page, name):
    return page.get_by_role("button", name=re.compile(LABELS[name]))


def press(page, name):
    """Press a button that goes once the server has taken its command."""
    button(page, name).click()
    expect(button(page, name)).to_have_count(0)


def choose(page, *positions):
    cards = page.locator(".hand button.yellow-card")
    for position in positions:
        cards.nth(position).click()
    return [cards.nth(position).locator(".face").inner_text() for position in positions]


def answer(leader, others, takes=1):
    """Each plays their first cards, the later ones first. Gives what each played."""
    played = {}
    for page in others:
        played[page] = choose(page, *reversed(range(takes)))
        press(page, "answer")
    expect(leader.locator(".offered li")).to_have_count(len(others))
    return played


def pick(leader, texts):
    leader.locator(".offered").get_by_text(texts[0], exact=True).click()
    press(leader, "pick")


def expect_wealth(page, *wealth):
    expect(page.locator(".fortune")).to_have_text(list(map(str, wealth)))


@pytest.fixture
def enter(device):
    """Opens a room past the age notice: on a TV, or with a name on a phone."""

    def enter(code, name=None, locale="en", **options):
        page = device(f"/{'play' if name else 'screen'}/{code}", tv=not name, locale=locale, **options)
        press(page, "of age")
        if name:
            page.get_by_role("textbox").fill(name)
            page.keyboard.press("Enter")
            expect(page.get_by_role("button", name="Menu")).to_be_visible()
        return page

    return enter


def test_the_age_notice_stands_before_a_room_and_the_look_stays_in_it(device, check):
    page = device("/")
    page.get_by_role("region", name="Absolutism").get_by_role("button", name="Start a game").click()
    expect(page.get_by_role("heading", name="Adults only")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)
    check(page, "absolutism-notice")
    check(device(page.url.replace("/play/", "/screen/"), tv=True, locale="pl"), "absolutism-notice-tv")
    press(page, "of age")
    page.reload()
    expect(page.get_by_role("textbox")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-game", "absolutism")
    check(page, "absolutism-join")
    page.go_back()
    expect(page.locator("html:not([data-game]) .emblem-absolutism")).to_be_visible()
    check(page, "absolutism-home")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_four_phones_play_a_short_game_with_every_kind_of_card(server, stack, enter, check, double_tap, language):
    stack(["s14", "s06", "n1", "s01", "e1", "s05"], [["w1", "b1"], ["b2"], ["c1"], ["y101", "y102", "y200"]])
    code = server.api.post("/v1/games", json={"game": "absolutism", "language": language}).json()["code"]
    tv = enter(code, locale=language)
    kasia, olek, zosia, wojtek = phones = [enter(code, name, language) for name in NAMES]
    shots = count(1)

    def look(name, *pages):
        for page in pages:
            check(page, f"absolutism-{language}-{'tv' if page is tv else 'phone'}-{next(shots):02}-{name}")

    kasia.get_by_role("radio", name="4", exact=True).click()
    kasia.get_by_role("radio", name=NAMES[3]).click()
    expect(tv.locator(".tag", has_text=NAMES[3])).to_be_visible()
    look("lobby", kasia, olek, tv)
    button(olek, "rules").click()
    look("rules", olek)
    olek.keyboard.press("Escape")
    press(kasia, "start")

    # Round 1: two cards, read in the order chosen, with a reload on the way.
    expect_wealth(tv, 0, 0, 0, 0)
    look("drawing", wojtek, tv)
    press(wojtek, "draw")
    chosen = choose(olek, 3, 1)
    expect(olek.locator("mark")).to_have_text(chosen, ignore_case=True)
    look("answering", olek, wojtek, tv)
    press(olek, "answer")
    olek.reload()
    expect(olek.locator("mark")).to_have_text(chosen, ignore_case=True)
    for page in (tv, wojtek, kasia):
        expect(page.get_by_text(chosen[0])).to_have_count(0)
    for page in (kasia, zosia):
        choose(page, 0, 1)
        press(page, "answer")
    wojtek.locator(".offered").get_by_text(chosen[0]).click()
    expect(tv.locator(".offered li")).to_have_count(3)
    look("picking", wojtek, tv)
    press(wojtek, "pick")
    expect(tv.locator("mark")).to_have_text(chosen, ignore_case=True)
    expect_wealth(tv, 0, 1, 0, 0)
    look("won", kasia, tv)

    # Round 2: a question.
    press(kasia, "draw")
    pick(kasia, answer(kasia, [olek, zosia, wojtek])[olek])

    # Round 3: Olek bribes off a Nationalization, loses all to a warrant and a coup, and sings for a new hand.
    with double_tap(button(olek, "draw")):
        button(olek, "pay").wait_for()
    expect(tv.locator(".order")).to_be_visible()
    look("nationalization", olek, tv)
    press(olek, "bribe")
    look("nationalized", tv)
    press(olek, "draw")
    expect(button(kasia, "warrant")).to_be_visible()
    look("warrant-ready", kasia)
    press(kasia, "warrant")
    expect(button(olek, "pay")).to_be_visible()
    look("warranted", olek)
    press(olek, "pay")
    expect_wealth(tv, 0, 1, 0, 0)
    press(zosia, "coup")
    expect_wealth(olek, 0, 0, 1, 0)
    expect(wojtek.locator(".alarm")).to_be_in_viewport(ratio=1)
    expect(wojtek.locator(".alarm")).to_contain_text(NAMES[2])
    button(olek, "duty").click()
    look("duty", olek)
    press(olek, "sing")
    played = answer(olek, [kasia, zosia, wojtek])
    expect(tv.get_by_role("log").locator("> div")).to_have_count(4)
    look("coup", olek, tv)
    expect(tv.locator(".times")).to_have_count(1)
    press(olek, "sung")
    expect(tv.locator(".times")).to_have_count(0)
    pick(olek, played[kasia])

    # Round 4: a Re-education that makes no sense.
    press(zosia, "draw")
    expect(wojtek.locator(".hand button").first).to_be_in_viewport(ratio=1)
    word = DECK["y200"].face(language).words[-1]
    wojtek.locator(".hand button", has_text=DECK["y200"].face(language).text).click()
    wojtek.get_by_role("combobox").select_option(label=word)
    look("building", wojtek)
    press(wojtek, "lay")
    expect(tv.locator(".sentence span").first).to_have_text(word, ignore_case=True)
    look("building", tv)
    for page in (kasia, olek):
        choose(page, 0)
        press(page, "lay")
    expect(button(kasia, "nonsense")).to_be_visible()
    look("verdict", kasia, tv)
    press(kasia, "nonsense")
    look("penalty", kasia, tv)
    press(kasia, "bribe")

    # Kasia and Zosia play three cards each for the badge.
    expect(button(wojtek, "draw")).to_be_visible()
    look("tie", wojtek, tv)
    press(wojtek, "draw")
    pick(wojtek, answer(wojtek, [kasia, zosia], takes=3)[zosia])
    for page in (*phones, tv):
        expect(page.get_by_role("heading", level=1)).to_contain_text(NAMES[2])
        expect_wealth(page, 3, 1, 0, 0)
    look("winner", kasia, tv)
    press(kasia, "rematch")
    expect(button(kasia, "start")).to_be_visible()
    expect(tv.locator(".chip")).to_have_count(4)


@pytest.fixture
def table(server, enter):
    """Starts a game in which Kasia, the host and first Leader, has a phone, and the others play through the API."""

    class Table:
        def __init__(self, language="en", server=server, **options):
            self.api = server.api
            options |= {"game": "absolutism", "language": language}
            self.code = self.api.post("/v1/games", json=options).json()["code"]
            self.url = f"/v1/games/{self.code}"
            self.host = enter(self.code, "Kasia", language, base_url=server.url)
            self.tokens = {
                name: self.api.post(f"{self.url}/players", json={"name": name}).json()["token"]
                for name in ("Olek", "Zosia", "Jan")
            }
            press(self.host, "start")

        def send(self, name, *kinds, **fields):
            """Each command as the view offers it, or else as given."""
            headers = {"Authorization": f"Bearer {self.tokens[name]}"}
            for kind in kinds:
                view = self.api.get(self.url, headers=headers).json()
                given = {"type": kind, "round": view["round"], **fields}
                command = next((action for action in view["actions"] if action["type"] == kind), given)
                self.api.post(f"{self.url}/commands", json=command | fields, headers=headers).raise_for_status()

        def play_round(self, leader, winner):
            """The leader draws, the others answer, and the winner's card is picked."""
            if leader == "Kasia":
                press(self.host, "draw")
            else:
                self.send(leader, "draw")
                (text,) = choose(self.host, 0)
                press(self.host, "answer")
            for name in (name for name in self.tokens if name != leader):
                self.send(name, "answer")
            if winner != "Kasia":
                headers = {"Authorization": f"Bearer {self.tokens[winner]}"}
                text = self.api.get(self.url, headers=headers).json()["played"][0]["text"]
            self.pick(leader, text)

        def pick(self, leader, text):
            if leader == "Kasia":
                pick(self.host, [text[0].upper() + text[1:]])
            else:
                shown = [solution["texts"][0].lower() for solution in self.api.get(self.url).json()["solutions"]]
                self.send(leader, "pick", solution=shown.index(text.lower()))

    return Table


@pytest.mark.parametrize(
    ("language", "label", "offer"),
    [
        ("en", "Skip Olek, Zosia and Jan (no card is played)", "A new phone for Jan"),
        ("pl", "Pomiń: Olek, Zosia i Jan (strata kolejki)", "Nowy telefon: Jan"),
    ],
)
def test_dead_phones_are_skipped_once_by_name_and_a_new_phone_takes_a_seat(
    serve, stack, table, device, check, language, label, offer
):
    stack(["s02", "s03", "s08"])
    with serve(away_seconds=2, roll_call_seconds=0.2) as server:
        game = table(language, server)
        host = game.host
        press(host, "draw")
        expect(button(host, "skip")).to_have_text(label)
        check(host, f"absolutism-{language}-skip")
        button(host, "skip").click()
        check(host, f"absolutism-{language}-skip-dialog")
        button(host.get_by_role("dialog"), "skip").click()
        button(host, "draw").wait_for()
        with host.expect_response("**/commands") as drawn:
            button(host, "draw").click()
        assert drawn.value.json()["waiting"] == ["p1"]

        host.get_by_role("button", name=offer).click()
        host.locator(".invitation").wait_for()
        check(host, f"absolutism-{language}-seat-offer")
        spare = device(f"/play/{game.code}", base_url=server.url)
        press(spare, "of age")
        spare.get_by_role("button", name="Return as Jan").click()
        expect(spare.locator(".hand li")).to_have_count(6)
        press(host, "draw")
        expect(button(spare, "answer")).to_be_visible()


def test_the_skip_button_never_takes_the_place_of_the_hosts_own_move(serve, stack, table):
    stack(["s02", "s03"])
    with serve(away_seconds=2, roll_call_seconds=0.2) as server:
        game = table("en", server)
        host = game.host
        press(host, "draw")
        for name in game.tokens:
            game.send(name, "answer")
        host.locator(".offered button").first.click()
        place = button(host, "pick").bounding_box()
        press(host, "pick")
        game.send("Olek", "draw")
        button(host, "answer").wait_for()
        button(host, "skip").wait_for()
        assert button(host, "answer").bounding_box() == place


def test_a_tie_round_whose_judge_is_skipped_is_judged_by_the_next_player_and_has_one_winner(serve, stack, table):
    stack(["s02", "s03", "s08", "s09", "s01"])
    with serve(away_seconds=2, roll_call_seconds=0.2) as server:
        game = table("en", server, rounds=4)
        host = game.host
        for leader, winner in [("Kasia", "Olek"), ("Olek", "Kasia"), ("Zosia", "Olek"), ("Jan", "Kasia")]:
            game.play_round(leader, winner)
        host.get_by_role("button", name="Skip Zosia (someone else judges)").click()
        button(host.get_by_role("dialog"), "skip").click()
        expect(host.get_by_role("heading", name="Jan is the Leader")).to_be_visible()
        game.send("Jan", "draw")
        (text,) = choose(host, 0)
        press(host, "answer")
        game.send("Olek", "answer")
        game.pick("Jan", text)
        expect(host.get_by_role("heading", level=1)).to_contain_text("You win!")
        expect_wealth(host, 4, 2, 0, 0)


def test_a_penalty_takes_the_only_red_card_before_patriotic_duty_can(stack, table):
    stack(["s02", "s03", "n1"])
    game = table()
    host = game.host
    game.play_round("Kasia", winner="Olek")
    game.play_round("Olek", winner="Kasia")
    game.send("Zosia", "draw")
    button(host, "pay").wait_for()
    expect(button(host, "duty")).to_have_count(0)
    press(host, "pay")
    button(host, "duty").click()
    expect(button(host, "sing")).to_be_visible()
    expect(button(host, "swap")).to_have_count(0)


def test_double_taps_pick_no_winner_after_a_warrant_and_start_no_rematch(stack, table, double_tap):
    stack(["s02", "s03", "s08", "s09", "s01"], [[], ["y001", "y002", "y003", "y004", "y005", "w1"]])
    game = table(rounds=5)
    host = game.host
    game.play_round("Kasia", winner="Olek")
    for leader in game.tokens:
        game.play_round(leader, winner="Kasia")
    press(host, "draw")
    for name in game.tokens:
        game.send(name, "answer")
    host.locator(".offered button").first.click()
    game.send("Olek", "warrant")
    with double_tap(button(host, "pay")):
        button(host, "pick").wait_for()
    button(host, "duty").click()
    expect(button(host, "swap")).to_be_visible()
    host.keyboard.press("Escape")
    with double_tap(button(host, "pick")):
        button(host, "rematch").wait_for()
    expect(host.locator(".podium")).to_contain_text("Kasia")


@pytest.mark.parametrize(
    ("language", "nothing", "unclaimed", "draw"),
    [
        ("en", "Nothing to take from Kasia.", "Olek wins, but has left the game", "A draw"),
        ("pl", "Nie ma czego zabrać: Kasia.", "Wygrywa Olek, ale już nie gra", "Remis"),
    ],
)
def test_an_empty_warrant_a_leavers_win_and_a_game_without_points_each_say_so(
    stack, table, enter, check, language, nothing, unclaimed, draw
):
    stack(["s01"], [[], ["y003", "w1"]])
    game = table(language, rounds=1)
    host, tv = game.host, enter(game.code, locale=language)
    press(host, "draw")
    game.send("Olek", "warrant", "answer")
    expect(host.locator(".alarm")).to_contain_text(nothing)
    expect(host.locator(".alarm")).to_be_in_viewport(ratio=1)
    for name in ("Zosia", "Jan"):
        game.send(name, "answer")
    game.send("Olek", "leave")
    pick(host, [DECK["y003"].face(language).text.capitalize()])
    for kind, page in {"phone": host, "tv": tv}.items():
        expect(page.locator(".ruling")).to_contain_text(unclaimed)
        expect(page.get_by_role("heading", level=1)).to_contain_text(draw)
        check(page, f"absolutism-{language}-draw-{kind}")


def test_no_punctuation_wraps_away_from_its_blank(device):
    page = device()
    page.get_by_role("heading", level=1).wait_for()
    texts = [DECK[card].face(language).text for card in DECK.every(Kind.SCENARIO) for language in ("en", "pl")]
    assert page.evaluate(_PARTED_FROM_BLANKS, texts) == []


_PARTED_FROM_BLANKS = """async (texts) => {
    const { html, render } = await import("/pages/vendor/preact.js");
    const { RedCard } = await import("/pages/games/absolutism/cards.js");
    const [box, room] = [document.body.appendChild(document.createElement("div")), { view: { options: {} } }];
    const isParted = (gap) => {
        const [after, sign] = [gap.nextSibling, new Range()];
        if (!/^[.,!?”]/.test(after?.data ?? "")) return false;
        sign.setStart(after, 0);
        sign.setEnd(after, 1);
        return sign.getBoundingClientRect().left < gap.getBoundingClientRect().right - 1;
    };
    return texts.filter((text) => [280, 290, 300, 340].some((width) => {
        box.style.width = `${width}px`;
        render(html`<${RedCard} room=${room} card=${{ kind: "scenario", text }} />`, box);
        return [...box.querySelectorAll(".gap")].some(isParted);
    }));
}"""


def test_twelve_long_names_and_the_longest_cards_fit(server, stack, enter, check):
    longest = sorted(DECK.every(Kind.SOLUTION), key=lambda card: -len(DECK[card].pl.text))
    stack(["s05", "e1"], [longest[seat::12][:6] for seat in range(12)])
    url = "/v1/games/" + (code := server.api.post("/v1/games", json={"game": "absolutism"}).json()["code"])
    host, tv = enter(code, "W" * 24, "pl"), enter(code, locale="pl")
    seats = [server.api.post(f"{url}/players", json={"name": f"Konstantynopolitanka {n:03}"}).json() for n in range(11)]
    headers = {seat["id"]: {"Authorization": f"Bearer {seat['token']}"} for seat in seats}

    def others_move():
        while awaited := [player for player in server.api.get(url).json()["waiting"] if player in headers]:
            action = server.api.get(url, headers=headers[awaited[0]]).json()["actions"][0]
            server.api.post(f"{url}/commands", json=action, headers=headers[awaited[0]]).raise_for_status()

    def look(name, selector, number):
        for kind, page in {"phone": host, "tv": tv}.items():
            expect(page.locator(selector)).to_have_count(number)
            check(page, f"absolutism-twelve-{kind}-{name}")
        assert tv.evaluate(_SMALLEST_TEXT) >= 14, name
        assert tv.evaluate("[...document.querySelectorAll('.fit')].every((e) => e.scrollHeight <= e.clientHeight + 2)")

    look("lobby", ".chip", 12)
    press(host, "start")
    press(host, "draw")
    look("answering", ".gap", 3)
    others_move()
    look("picking", ".offered li", 11)
    host.locator(".offered button").first.click()
    press(host, "pick")
    look("won", ".runners-up li", 10)
    others_move()
    choose(host, 0)
    host.evaluate("scrollTo(0, 0)")
    look("building", ".to-come", 1)
    card, dock = (host.locator(part).first.bounding_box() for part in (".hand .face", ".dock"))
    assert card["y"] + card["height"] < dock["y"]
    press(host, "lay")
    look("verdict", ".sentence small", 11)
    host.get_by_role("button", name="Menu").click()
    check(host, "absolutism-twelve-phone-menu")
    host.get_by_role("button", name="Zakończ grę teraz").click()
    host.get_by_role("dialog").last.get_by_role("button", name="Zakończ grę teraz").click()
    look("winner", ".podium", 1)


_SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
    .filter((element) => [...element.childNodes].some((node) => node.data?.trim()) && !element.closest(".spoken"))
    .map((element) => parseFloat(getComputedStyle(element).fontSize)))"""
