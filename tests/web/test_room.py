from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def qr_link(page):
    return parse_qs(urlsplit(page.get_by_role("img", name="QR code").get_attribute("src")).query)["link"][0]


def test_the_hosts_options_reach_the_room(server, party):
    table = party(["Kasia", "Tom"])
    kasia, tom = table.phones
    for option in ("Variant: five modes", "No clock", "Polski", "Adult cards too"):
        kasia.get_by_role("radio", name=option).click()
        expect(tom.locator(".tag", has_text=option)).to_be_visible()
    options = server.api.get(f"/v1/games/{table.code}").json()["options"]
    assert options == {"language": "pl", "rules": "variant", "adult": True, "seconds": None}


def test_a_home_made_deck_is_loaded_or_refused_with_its_fault(party):
    (kasia,) = party(["Kasia"]).phones

    def upload(text):
        deck = {"name": "deck.csv", "mimeType": "text/csv", "buffer": text.encode("cp1250")}
        kasia.get_by_label("Use your own deck").set_input_files(deck)

    upload("pytanie;adult\nCo jest żółte?;nie\nCo pływa?;nie\n")
    expect(kasia.get_by_text("Your own deck: 2 questions")).to_be_visible()
    upload("Co lata?\n" + "x" * 400)
    expect(kasia.get_by_role("alert")).to_contain_text("ine 2")
    expect(kasia.get_by_text("Your own deck: 2 questions")).to_be_visible()
    button(kasia, "Back to the standard deck").click()
    expect(kasia.get_by_text("Your own deck: 2 questions")).to_be_hidden()


def test_a_dead_phones_seat_is_given_to_a_new_one(party, device, check):
    table = party(["Kasia", "Tom"], seconds=None)
    kasia, tom = table.phones
    button(kasia, "Start the game").click()
    tom.get_by_role("textbox", name="Answer 1").fill("lemon")
    expect(tom.get_by_text("Saved")).to_be_visible()
    spare = device(f"/play/{table.code}")
    expect(spare.get_by_text("This game has started.")).to_be_visible()

    button(kasia, "Menu").click()
    kasia.locator("summary", has_text="Tom").click()
    button(kasia, "Give the seat to a new phone").click()
    button(spare, "Return as Tom").wait_for()
    button(tom, "Keep my seat").click()
    button(tom.get_by_role("dialog"), "Keep my seat").click()
    expect(button(spare, "Return as Tom")).to_be_hidden()
    tom.goto("about:blank")
    kasia.get_by_role("dialog").get_by_role("img", name="not connected").wait_for()
    button(kasia, "Give the seat to a new phone").click()
    button(spare, "Return as Tom").wait_for()
    check(kasia, "menu-host")
    check(spare, "return")
    button(spare, "Return as Tom").click()
    expect(spare.get_by_role("textbox", name="Answer 1")).to_have_value("lemon")
    tom.goto(f"/play/{table.code}")
    expect(tom.get_by_text("You no longer have a seat here.")).to_be_visible()


def test_a_player_takes_over_from_a_host_who_is_gone(party, check):
    kasia, tom, ola = party(["Kasia", "Tom", "Ola"]).phones
    button(ola, "Menu").click()
    for _ in ("ask", "confirm"):
        button(ola, "Leave the game").last.click()
    expect(ola.get_by_role("heading", name="Do you think alike?")).to_be_visible()
    kasia.close()
    button(tom, "Take over").wait_for()
    check(tom, "host-away")
    button(tom, "Take over").click()
    button(tom.get_by_role("dialog"), "Take over").click()
    expect(tom.get_by_text("You are now the host.")).to_be_visible()
    expect(button(tom, "Start the game")).to_be_visible()
    expect(tom.locator(".chip")).to_have_text(["Kasia", "Tom (you)"])


def test_a_phone_finds_its_seat_again_after_the_server_restarts(serve, join):
    with serve() as first:
        code = first.api.post("/v1/games").json()["code"]
        kasia = join(code, "Kasia", base_url=first.url)
    expect(kasia.get_by_role("alert")).to_contain_text("No connection")
    with serve(port=urlsplit(first.url).port) as second:
        second.api.post(f"/v1/games/{code}/players", json={"name": "Tom"})
        expect(kasia.locator(".chip")).to_have_text(["Kasia (you)", "Tom"])
        expect(kasia.get_by_role("alert")).to_be_hidden()


def test_a_lost_reply_to_joining_does_not_cost_the_name(server, device):
    code = server.api.post("/v1/games").json()["code"]
    page = device(f"/play/{code}")

    def lose_the_reply(route):
        sent = route.request
        key = {"Idempotency-Key": sent.headers["idempotency-key"]}
        server.api.post(urlsplit(sent.url).path, json=sent.post_data_json, headers=key).raise_for_status()
        route.abort()

    page.route("**/players", lose_the_reply, times=1)
    page.get_by_role("textbox").fill("Kasia")
    page.keyboard.press("Enter")
    expect(page.locator(".chip")).to_have_text(["Kasia (you)"])


def test_the_invitation_holds_the_address_that_the_page_was_reached_by(server, party):
    table = party(["Kasia"])
    (kasia,) = table.phones
    assert qr_link(kasia) == f"{server.url}/play/{table.code}"
    button(kasia, "Copy link").click()
    kasia.get_by_text("Someone has no phone?").click()
    kasia.get_by_role("textbox", name="Their name").press("ControlOrMeta+v")
    expect(kasia.get_by_role("textbox", name="Their name")).to_have_value(qr_link(kasia)[:24])


def test_through_localhost_the_invitation_holds_the_partys_address(serve, device):
    with serve(public_url="http://party.test:8000") as server:
        code = server.api.post("/v1/games").json()["code"]
        screen = device(f"/screen/{code}", tv=True, base_url=str(server.api.base_url))
        assert qr_link(screen) == f"http://party.test:8000/play/{code}"


def test_on_loopback_the_lobby_points_to_make_party_and_to_a_second_tab(server, join):
    code = server.api.post("/v1/games").json()["code"]
    kasia = join(code, "Kasia", base_url=str(server.api.base_url))
    expect(kasia.get_by_text("make party")).to_be_visible()
    with kasia.context.expect_page() as opened:
        kasia.get_by_role("link", name="Add a player in a new tab").click()
    opened.value.get_by_role("textbox", name="Your name").fill("Tom")
    opened.value.keyboard.press("Enter")
    expect(opened.value.locator(".chip")).to_have_text(["Kasia", "Tom (you)"])
    kasia.reload()
    expect(kasia.locator(".chip")).to_have_text(["Kasia (you)", "Tom"])


def test_a_socket_that_has_silently_died_is_replaced(party, join):
    room = party(["Kasia"])
    (kasia,), sockets = room.phones, []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda message: socket in sockets and socket.send(message))

    kasia.route_web_socket("**/live", relay)
    kasia.reload()
    expect(kasia.get_by_role("button", name="Menu")).to_be_visible()
    sockets.clear()
    join(room.code, "Tom")
    expect(kasia.get_by_text("Tom").first).to_be_visible()
    assert len(sockets) == 1


def test_the_table_is_told_who_has_left_and_a_partner_that_it_was_theirs(party, check):
    table = party(["Kasia", "Tom", "Ola", "Jan"], screen=True, seconds=None)
    kasia, tom, *_ = table.phones
    button(kasia, "Start the game").click()
    tom.locator(".notepad").wait_for()
    told = "text => [...document.querySelectorAll('.toast')].find(toast => toast.innerText.includes(text))?.innerText"
    listeners = [page for page in (*table.phones, table.screen) if page is not tom]
    for page in listeners:
        page.evaluate(f"() => {{ setInterval(() => window.told ??= ({told})('Tom'), 50) }}")
    button(tom, "Menu").click()
    for _ in ("ask", "confirm"):
        button(tom, "Leave the game").last.click()
    heard = sorted(page.wait_for_function("() => window.told").json_value() for page in listeners)
    assert heard == ["Tom has left the game."] * 3 + ["Tom, from your team, has left the game."]
    check(kasia, "left")
    button(kasia, "Menu").click()
    expect(kasia.get_by_text("Left the game: Tom")).to_be_visible()


@pytest.mark.parametrize("ending", ["/", "?fbclid=IwAR0/x_y", "/?utm_source=chat#top"])
def test_a_link_is_followed_or_pasted_whatever_trails_it(server, device, ending):
    code = server.api.post("/v1/games").json()["code"]
    link = f"{server.url}/play/{code}{ending}"
    page = device(link)
    expect(page.get_by_role("textbox", name="Your name")).to_be_visible()
    page.goto("/")
    page.get_by_role("textbox", name="Got a room code?").fill(link)
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Your name")).to_be_visible()
    assert page.url == f"{server.url}/play/{code}"


def test_the_room_code_is_not_autocorrected(device):
    page = device()
    # Safari and Firefox have this property, which reads any text as true.
    page.add_init_script("""Object.defineProperty(HTMLElement.prototype, "autocorrect", {
        set(on) { this.setAttribute("autocorrect", on ? "on" : "off") } })""")
    page.reload()
    expect(page.get_by_role("textbox", name="Got a room code?")).to_have_attribute("autocorrect", "off")


def test_the_screen_is_kept_awake_in_a_room_and_again_after_it_was_hidden(server, device):
    code = server.api.post("/v1/games").json()["code"]
    page = device(base_url=str(server.api.base_url))  # loopback is a secure context
    page.evaluate("""() => {
        window.locks = [];
        navigator.wakeLock.request = async (kind) => (locks.push(kind), { release: () => locks.push("released") });
    }""")
    page.get_by_role("textbox", name="Got a room code?").fill(code)
    page.keyboard.press("Enter")
    page.wait_for_function("() => locks.length === 1")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.go_back()
    page.wait_for_function("() => locks.length === 3")
    assert page.evaluate("locks") == ["screen", "screen", "released"]


def test_a_browser_without_dvh_or_clip_still_fills_the_window_and_cannot_scroll_sideways(server, party):
    (kasia,) = party(["Kasia"]).phones
    styles = server.api.get("/pages/styles/frame.css").text.replace("dvh", "unknown").replace(": clip", ": unknown")
    kasia.route("**/frame.css", lambda route: route.fulfill(body=styles, content_type="text/css"))
    kasia.reload()
    expect(kasia.locator("#app")).to_have_css("min-height", "640px")
    expect(kasia.locator("body")).to_have_css("overflow-x", "hidden")
    expect(kasia.locator(".dock")).to_be_in_viewport(ratio=0.99)
