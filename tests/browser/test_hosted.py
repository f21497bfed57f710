"""What a player on the page sees of the host, and what a player can do about other players."""
import types

from chromium import DESKTOP, PHONE
from club import member
from harness import cases, contains, equal, until
from members import claim, dismiss, scan, start_club, visit
from relay import Relay
from steps import join, new_game, offline


def own_room(admin):
    return admin.ok("ADMIN rooms")[-2]


def test_the_form_starts_from_the_house_rules_and_can_leave_them(world):
    server, admin, browser = start_club(world)
    admin.ok("ADMIN house rule=renju foul=lose time=5+3")
    tab = visit(browser, server, "ann", size=PHONE)
    tab.click("New game")
    tab.wait("House rules: 15×15 · Renju · 5+3")
    tab.pictures("form-house")
    tab.click("Start")
    tab.wait("Waiting for an opponent")
    contains(own_room(admin), "rule=renju", "time=5+3", "foul=lose")
    tab.click("Leave")
    new_game(tab, rule="freestyle", time="")
    tab.wait("Waiting for an opponent")
    contains(own_room(admin), "rule=freestyle", "time=none")
    admin.ok("ADMIN house none")
    tab.click("Leave")
    tab.click("New game")
    tab.wait("Start", within="#form:not([hidden])")
    assert "House rules" not in tab.text("#form")


def test_a_house_that_rates_its_games_lets_guests_and_the_computer_play(world):
    server, admin, browser = start_club(world)
    admin.ok("ADMIN house rated=yes")
    server.peer("gus")
    tab = visit(browser, server, "ann")

    def is_rated(*buttons):
        for button in buttons:
            tab.click(button)
        tab.wait("15×15", within="#room:not([hidden]) #terms")
        room = own_room(admin)
        admin.ok(f"ADMIN close {room.split()[1]}")
        tab.wait("No room is open")
        dismiss(tab)
        return "rated=yes" in room

    assert not is_rated("New game", "Start")
    claim(tab)
    assert is_rated("New game", "Start")
    assert not is_rated("gus", "Invite")
    assert not is_rated("Play the computer", "Start")


def test_the_hosts_news_comes_in_the_players_language(world):
    server, admin, browser = start_club(world)
    ben = server.peer("ben", "JOIN demo")
    tab = join(browser, server, "ann", size=PHONE, language="zh-CN")
    board = tab.place_of("h8")
    admin.ok("ADMIN say <b>十点</b>结束")
    tab.wait("主机方公告：<b>十点</b>结束", within="#bulletin")
    equal(tab.place_of("h8"), board)
    tab.picture("notice-in-game-zh")
    dismiss(tab, "知道了")
    tab.wait("主机方公告", within="#messages")
    admin.ok("ADMIN mute ann")
    tab.wait("主机方已将你禁言", within="#bulletin")
    tab.enter("#say", "喂")
    tab.wait("主机方已将你禁言", within="#notice")
    admin.ok("ADMIN unmute ann")
    tab.wait("解除了你的禁言", within="#bulletin")
    dismiss(tab, "知道了")
    for ruling, told in [("black", "主机方裁定 ben 获胜"), ("draw", "主机方裁定为和棋"),
                         ("abort", "主机方取消了这局棋")]:
        admin.ok(f"ADMIN decide demo {ruling}")
        tab.wait(told)
        ben.ok("REMATCH")
        tab.wait("ben", within="#offer")
        tab.js('document.querySelector("#answers button").click()')
        ben.expect("^START")
    admin.ok("ADMIN close demo")
    tab.wait("主机方关闭了房间", "新对局")
    equal((tab.text("#notice"), tab.js('localStorage["gomoku.seats"]')), ("", None))
    tab.picture("room-closed-zh")


def test_the_page_comes_back_with_the_token_that_the_host_made(world):
    server, admin, browser = start_club(world)
    server.peer("ben", "JOIN demo")
    tab = join(browser, server, "ann")
    board = tab.place_of("h8")
    admin.ok("ADMIN token ann")
    tab.wait("a new token for your seat")
    equal(tab.place_of("h8"), board)
    tab.picture("notice-desktop")
    tab.reload()
    tab.wait("Move 1: ben's turn")


@cases(("kick", "kick ann", "主机方已将你踢出服务器"),
       ("ban", "ban ann force=yes", "主机方已禁止你的地址"),
       ("timed-ban", "ban ann minutes=5 force=yes", "主机方封禁了你的地址，到 20"))
def test_a_removed_player_is_told_and_does_not_dial_again(world, name, command, told):
    server, admin, browser = start_club(world)
    server.peer("ben", "JOIN demo", source="127.0.0.2")
    tab = join(browser, server, "ann", size=PHONE, language="zh-CN")
    # Timers run at once, so a dial that the page only plans is seen too.
    tab.js("""{ const Source = EventSource;
                window.dials = 0;
                EventSource = function (url) { dials++; return new Source(url); };
                setTimeout = (action) => queueMicrotask(action); }""")
    admin.ok(f"ADMIN {command}")
    tab.wait(told)
    tab.picture(f"{name}-zh")
    tab.js('dispatchEvent(new Event("online"))')
    equal((tab.js("dials"), tab.js('document.querySelector("#offline").hidden')), (0, True))
    tab.reload()
    if name != "kick":
        tab.wait(told)
        admin.ok("ADMIN unban ann")
        tab.click("重新连接")
    tab.wait("新对局")


def test_ignored_chat_stays_away_after_a_lost_connection_until_it_is_wanted(world):
    server, admin, browser = start_club(world)
    relay = Relay(world, types.SimpleNamespace(host=server.host, port=server.web_port))
    ben = member(server, "ben")
    tab = browser.visitor(f"http://{relay.address}/", size=PHONE)
    tab.wait("ben", within="#people")
    assert "Ignore" not in tab.text("#chat")
    ben.ok("SAY boo")
    tab.click("Ignore someone")
    tab.picture("ignore")
    tab.click("Ignore ben")
    tab.wait_gone("boo")
    with offline(tab, relay):
        pass
    tab.until('document.querySelector("#offline").hidden')
    # The lobby's chat is not kept for a connection that is still on its way.
    until(lambda: ben.ok("SAY hiss") and admin.ok("SAY hello") and "hello" in tab.text("main"),
          tab.text)
    tab.click("Ignore someone")
    tab.click("Hear ben again")
    tab.wait("boo")
    ben.ok("SAY sorry")
    tab.wait("sorry")
    assert "hiss" not in tab.text("#messages")


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_share_shows_a_code_that_a_camera_reads(world, device, size):
    server, _, browser = start_club(world)
    tab = browser.visitor(server.url, size=size, dark=True)
    new_game(tab, room="棋室", key="a&b")
    link = tab.until('document.querySelector("#share").value')
    tab.picture(f"waiting-{device}")
    tab.click("Share")
    equal(scan(world, tab), link)
    guest = browser.visitor(link)
    guest.click("Play")
    tab.wait("Move 1")
    equal(tab.js('document.querySelectorAll(".qr").length'), 0)
    tab.click("Share")
    equal(scan(world, tab), link)
    tab.picture(f"share-{device}")
