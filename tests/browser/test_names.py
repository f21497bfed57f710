"""Claimed names on the page: the code, signing in, and the mark."""
import types

from chromium import PHONE
from club import member
from harness import contains, equal
from members import badges, claim, confirm, sign_in, start_club, visit
from relay import Relay
from steps import new_game, offline


def test_one_button_claims_and_the_page_signs_in_again_by_itself(world):
    server, admin, browser = start_club(world)
    relay = Relay(world, types.SimpleNamespace(host=server.host, port=server.web_port))
    tab = browser.visitor(f"http://{relay.address}/", size=PHONE)
    tab.click("Claim")
    tab.wait("is a name for guests", within="#notice")
    place = tab.button("New game")
    tab.fill("#name", "ann")
    code = claim(tab)
    equal(tab.button("New game"), place)
    equal(badges(tab, "#naming"), ["ann"])
    tab.pictures("lobby-claimed")
    tab.reload()
    tab.click("Your code")
    tab.wait(code, "signs in by itself", within="#sheet")
    tab.picture("code")
    tab.click("Back")
    admin.ok("DETAILS")
    admin.ok("LOBBY")
    with offline(tab, relay):
        admin.expect("^ABSENT ann")
    admin.expect("^PRESENT ann claimed=yes")


def test_a_second_device_takes_the_code_and_returns_to_the_game(world):
    server, _, browser = start_club(world)
    laptop = visit(browser, server, "ann")
    code = claim(laptop)
    new_game(laptop, room="den", key="plum")
    laptop.wait("Waiting for an opponent")
    ben = server.peer("ben", "JOIN den key=plum")
    laptop.play("h8")
    ben.ok("i9")
    phone = browser.visitor(server.url, size=PHONE, language="zh-CN")
    sign_in(phone, "ANN", "0000-0000-0000")
    phone.wait("这不是 ann 的登录码", within="#sign-in")
    phone.picture("sign-in-zh")
    phone.enter("#sign-in-code", code.upper().replace("-", " "))
    phone.play("j10")
    laptop.wait("open in another tab or on another device")

    laptop.click("Lobby")
    laptop.wait("so you are ann2", "Sign in")
    ben.ok("a1")
    phone.play("k11")
    phone.js("history.back()")
    phone.wait("den", within="#seats")
    phone.click("你的登录码")
    phone.wait(code, within="#sheet")
    laptop.click("Sign in")
    laptop.wait("Move 6: ben's turn")
    phone.wait("你已在另一个标签页或设备上登录")
    phone.picture("signed-in-elsewhere-zh")


def test_a_new_tab_signs_in_and_finds_the_game(world):
    server, _, browser = start_club(world)
    first = visit(browser, server, "ann")
    claim(first)
    new_game(first, room="den")
    first.wait("Waiting for an opponent")
    server.peer("ben", "JOIN den")
    first.wait("Move 1")
    first.beside(server.url).wait("Move 1: your turn")
    first.click("Play here instead")
    first.wait("Move 1: your turn")


def test_a_rooms_link_takes_a_code_too_and_a_stranger_can_back_out(world):
    server, _, browser = start_club(world)
    ann = member(server, "ann")
    server.peer("ben", "JOIN den")
    tab = browser.visitor(f"{server.url}#room=den")
    tab.wait("ben is waiting")
    tab.enter("#landing-name", "ann")
    tab.wait("The name ann is claimed", within="#sign-in")
    tab.click("Cancel")
    tab.click("Play")
    tab.enter("#sign-in-code", ann.code)
    tab.wait("Move 1: ben's turn")
    equal(badges(tab, "#players"), ["ann"])


def test_a_shared_computer_forgets_the_code_and_every_token(world):
    server, _, browser = start_club(world)
    first = visit(browser, server, "ann")
    code = claim(first)
    new_game(first, room="den")
    first.wait("Waiting for an opponent")
    server.peer("ben", "JOIN den")
    first.wait("Move 1")
    token = first.js('sessionStorage["gomoku.seat"]').split(" ")[2]
    tab = first.beside(server.url)
    tab.wait("Move 1")
    tab.js("history.back()")
    tab.click("Your code")
    tab.click("Forget the code")
    confirm(tab, f"you will need the code {code}")
    for each in tab, first:
        each.wait("Claim", "Give your name above")
        kept = each.js("JSON.stringify([localStorage, sessionStorage])")
        assert code not in kept and token not in kept and "ann" not in kept, kept
    contains(" ".join(server.peer().ok(f"NAME ann code={code}")), f"SEAT den token={token}")


def test_a_freed_name_loses_its_mark_and_its_code(world):
    server, admin, browser = start_club(world)
    tab = visit(browser, server, "ann")
    claim(tab)
    admin.ok("ADMIN unclaim ann")
    tab.wait("The host has freed your name", "Claim")
    equal((badges(tab, "#lobby"), tab.js('localStorage["gomoku.codes"]')), ([], None))

    claim(tab)
    later = tab.beside("about:blank")
    tab.close()
    admin.ok("ADMIN unclaim ann")
    later.call("Page.navigate", url=server.url)
    later.wait("The code of ann no longer works", within="#notice")
    later.wait("Claim")


def test_a_look_alike_cannot_wear_the_mark(world):
    server, _, browser = start_club(world)
    fake = "\u0251nn✓"  # with a Latin alpha, which no claim covers
    ann, other = member(server, "ann"), server.peer(fake)
    tab = visit(browser, server, "cy", size=PHONE, dark=True)
    ann.ok("SAY it is I")
    other.ok("SAY \u2068\u2068ann\u2069\u2069 is me")
    tab.wait("it is I", "is me", fake)
    equal([badges(tab, part) for part in ("#people", "#messages")], [["ann"], ["ann"]])
    tab.picture("look-alike")
    ann.ok("JOIN den")
    other.ok("JOIN den")
    tab.wait(f"ann against {fake}")
    equal(badges(tab, "#rooms"), ["ann"])
    tab.click("Watch")
    tab.wait("Move 1")
    equal([badges(tab, part) for part in ("#players", "#status")], [["ann"], ["ann"]])
    other.ok("LEAVE")
    ann.ok("LEAVE")
    ann.quit()

    later = browser.visitor(server.url)
    later.click("Past games")
    later.wait(f"ann against {fake}")
    equal(set(badges(later, "#games")), {"ann"})
    linked = browser.visitor(f"{server.url}#player=%E2%81%A8cy%E2%81%A9")
    linked.wait("cy", within="#player-name")
    equal(badges(linked, "#player"), [])
