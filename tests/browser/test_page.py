"""The web page, in the same rooms as netcat and the terminal client."""
import signal
import types

from chromium import PHONE
from harness import contains, equal, play, until
from relay import Relay
from steps import join, new_game, start


def test_two_browsers_play_swap2_with_a_watcher(world):
    server, browser = start(world)
    ann = browser.visitor(server.url)
    ann.enter("#name", "Ann")
    new_game(ann, rule="standard", opening="swap2", time="10+5", room="club")
    ann.wait("Waiting for an opponent.")
    link = ann.js('document.querySelector("#share").value')
    ming = browser.visitor(link, size=PHONE, language="zh-CN")
    ming.wait("Ann 正在等待", "Swap2")
    ming.picture("landing-phone")
    ming.enter("#landing-name", "小明")
    ann.wait("Place a stone for Black")
    watcher = browser.visitor(link, dark=True)
    watcher.click("Watch")

    ann.play("h8", "i9", "j7")
    ming.wait("请选择你的颜色")
    ming.picture("swap-phone")
    ming.click("再加两子")
    ming.wait("请为白方落一子")
    ming.play("i7", "i8")
    ann.click("Take White")
    for tab in ann, watcher:
        tab.wait("小明 is Black, Ann is White")
    for white, black in zip("j8 h6 k9 g10".split(), "g8 g5 l10 f8".split()):
        ann.play(white)
        ming.play(black)
    ming.enter("#say", "好棋！")
    ann.enter("#say", "Your four is coming, I know.")
    ann.wait("好棋！", "I know")
    ann.picture("game-desktop")
    ann.play("h9")
    ming.wait("轮到你了")
    ming.point("e8")
    ming.wait_mark(".ghost", "e8")
    ming.picture("game-phone")
    ming.click("落子 e8")
    ann.wait("小明 wins.")
    for tab in ann, ming, watcher:
        tab.wait_mark(".stone", "e8")
        equal(tab.marks(".stone.black"), sorted("h8 j7 i8 g8 g5 l10 f8 e8".split()))
    watcher.wait("小明 wins.")
    watcher.picture("over-dark")


def test_a_reload_a_restart_and_a_closed_tab_lose_nothing(world):
    flags = ["--db", str(world.path("games.db")), "--password", "open sesame"]
    server, browser = start(world, *flags)
    bob = server.peer(None, "AUTH open sesame", "NAME bob", "JOIN demo color=white key=plum")
    tab = browser.visitor(f"{server.url}#room=demo&key=plum", size=PHONE)
    tab.enter("#password-text", "guess")
    tab.wait("not the password", within="#notice")
    tab.enter("#password-text", "open sesame")
    tab.wait("bob is waiting")
    tab.enter("#landing-name", "ann")
    tab.play("h8")
    tab.reload()
    tab.wait("Move 2: bob's turn")
    bob.ok("h9")
    tab.wait("Move 3: your turn")

    server.stop(signal.SIGKILL)
    tab.wait("Reconnecting", within="#offline")
    tab.point("i8")
    tab.click("Place i8")
    tab.until('!document.querySelector("#board .cursor")')
    equal(tab.marks(".ghost"), ["i8"])
    server = world.server(*flags, "--web-port", str(server.web_port))
    bob = server.peer(None, "AUTH open sesame", f"RESUME {bob.token}", "WAIT", "i9")
    tab.wait("Move 5: your turn")

    other = tab.beside(server.url)
    tab.close()
    bob.expect("^AWAY ann")
    other.enter("#password-text", "open sesame")
    other.click("Return to demo as ann")
    other.play("j8")
    equal([other.marks(".stone.black"), other.marks(".stone.white")],
          [["h8", "i8", "j8"], ["h9", "i9"]])


def test_a_server_that_restarts_with_a_new_password_in_mid_game_asks_for_it(world):
    flags = ["--db", str(world.path("games.db"))]
    server, browser = start(world, *flags)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann", size=PHONE)
    tab.play("h8")
    for password, reply, own in ("plum", "a1", "i8"), ("pear", "a2", "j8"):
        server.stop()
        server = world.server(*flags, "--web-port", str(server.web_port), "--password", password)
        server.peer(None, f"AUTH {password}", f"RESUME {bob.token}", reply)
        tab.wait("This server has a password", "Your seat is kept")
        equal([tab.text("#notice"), tab.js('document.querySelector("#password-text").value')],
              ["", ""])
        tab.pictures("password-phone")
        tab.enter("#password-text", password)
        tab.play(own)
    equal(tab.marks(".stone.black"), ["h8", "i8", "j8"])


def test_away_goes_when_the_player_is_back(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    player = join(browser, server, "ann")
    player.play("h8")
    watcher = browser.visitor(f"{server.url}#room=demo")
    watcher.click("Watch")
    watcher.wait("Move 2")
    lobby = browser.visitor(server.url)
    places = [(player, "#room"), (watcher, "#room"), (lobby, "#lobby")]
    for way_back in [f"RESUME {bob.token}", "RESIGN"], [f"RESUME {bob.token}"], ["JOIN demo"]:
        bob.quit()
        for tab, place in places:
            tab.wait("away", within=place)
        bob = server.peer("bob" if "JOIN demo" in way_back else None, *way_back)
        for tab, place in places:
            tab.wait_gone("away", within=place)


def test_whoever_types_numbers_is_answered_in_numbers(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    tab.wait("Move 1: your turn")
    tab.keys(*"8 10")
    tab.wait("Place 8 10")
    tab.keys("Enter")
    equal(bob.expect("^MOVED"), "MOVED 1 black h10")
    bob.ok("i9")
    tab.wait("Black plays 8 10.", "White plays 9 9.", within="#announcer")
    columns = '[...document.querySelectorAll("#board .label")][8].textContent'
    equal(tab.js(columns), "9")
    tab.enter("#point", "c3")
    tab.wait("Black plays c3.", within="#announcer")
    equal(tab.js(columns), "i")


def test_the_link_that_was_shared_is_put_away_when_a_game_starts(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    tab.click("Share")
    tab.wait("Copy link")
    bob.ok("RESIGN")
    bob.ok("REMATCH")
    tab.click("Accept")
    tab.wait("Move 1: bob's turn")
    assert "Copy link" not in tab.text()


def test_a_link_that_freezes_as_a_sleeping_phones_does_is_replaced(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    relay = Relay(world, types.SimpleNamespace(host=server.host, port=server.web_port))
    tab = browser.visitor(f"http://{relay.address}/#room=demo")
    tab.click("Play")
    tab.play("h8")
    relay.freeze()
    bob.ok("h9")
    tab.wait("Move 3: your turn")


def test_a_double_click_takes_one_seat_and_back_keeps_it(world):
    server, browser = start(world)
    server.peer("bob", "JOIN demo color=white")
    tab = browser.visitor(server.url)
    tab.click("Past games")
    tab.wait("no such finished games")
    tab.js("history.back()")
    tab.wait("bob is waiting")
    tab.js('''const play = document.querySelector("#rooms button");
              play.click(); play.click(); document.querySelector("#saying").requestSubmit()''')
    tab.play("h8")
    tab.reload()
    tab.wait("Move 2: bob's turn")
    tab.js("history.back()")
    tab.click("Return to demo as guest2")
    tab.wait_mark(".stone", "h8")


def test_lobby_chat_and_a_copied_link_to_a_private_room(world):
    server, browser = start(world)
    bob = server.peer("bob")
    tab = browser.visitor(server.url)
    tab.enter("#name", "ann")
    tab.until('localStorage.getItem("gomoku.name")')
    tab.enter("#say", "有人吗？")
    equal(bob.expect("^CHAT"), "CHAT ann 有人吗？")
    bob.ok("SAY here")
    tab.wait("有人吗？", "here", within="#messages")
    new_game(tab, room="棋室", key="a&b")
    tab.click("Copy link")
    tab.wait("The link is copied.", within="#notice")
    assert "here" not in tab.text("#messages")
    browser.call("Browser.grantPermissions", permissions=["clipboardReadWrite"],
                 browserContextId=tab.context)
    friend = browser.visitor(tab.until("navigator.clipboard.readText()"))
    friend.wait("ann is waiting")
    friend.enter("#landing-name", "ben")
    tab.wait("Move 1: your turn", "ben")


def test_the_pro_and_swap_openings(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN pro opening=pro color=white")
    tab = join(browser, server, "ann", room="pro")
    tab.wait("on the centre")
    tab.play("h8")
    bob.ok("h9")
    tab.wait("outside the central 5×5")
    tab.point("j8")
    tab.wait("must go outside the central 5x5", within="#notice")
    tab.play("k8")

    carol = server.peer("carol", "JOIN swap opening=swap")
    tab = join(browser, server, "dan", room="swap")
    carol.expect("^TURN")
    play(carol, carol, "h8 h9 i9")
    tab.click("Take Black")
    equal(carol.expect("^SWAPPED"), "SWAPPED black=dan white=carol")
    carol.ok("j10")
    tab.wait("Move 5: your turn")
    tab.play("g7")


def test_a_click_counts_though_the_board_is_redrawn_while_the_button_is_down(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    tab.wait("Move 1: your turn")
    for point, then in ("h8", "mousePressed"), ("i8", "mouseReleased"):
        tab.mouse("mouseMoved", *tab.place_of(point))
        tab.wait_mark(".ghost", point)
        tab.mouse(then, *tab.place_of(point))
    equal(bob.expect("^MOVED"), "MOVED 1 black i8")


def test_ten_fifth_moves_by_keyboard(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo opening=taraguchi10 color=white")
    tab = join(browser, server, "ann")
    for own, other in ("h8", "h9"), ("j9", "g6"):
        tab.play(own)
        bob.ok(other)
        tab.click("Stay Black")
        tab.until('document.activeElement.id === "board"')
    tab.click("Offer 10 fifth moves instead")
    tab.until('document.activeElement.id === "board"')
    for point in ["h8"] + [f"c{row}" for row in range(1, 11)]:
        tab.keys(*point, "Enter")
    tab.click("Offer 10 of 10")
    equal(bob.expect("^PROPOSED"), "PROPOSED c1,c2,c3,c4,c5,c6,c7,c8,c9,c10")


def test_markup_in_a_name_a_room_or_chat_stays_text(world):
    server, browser = start(world)
    name, room, chat = "<img/src/onerror>", "<b>&amp;$&{0}", "<script>window.bad = 1</script><i>x"
    peer = server.peer(name, f"JOIN {room}")
    tab = browser.visitor(server.url, size=PHONE)
    tab.wait(f"{name} is waiting", room)
    tab.picture("lobby-phone")
    tab.click("Play")
    tab.wait(f"{name}'s turn")
    peer.ok(f"SAY {chat}")
    tab.enter("#say", "<u>mine</u>")
    tab.wait(chat, "<u>mine</u>")
    tab.reload()
    tab.wait(room, within="header")
    peer.ok("RESIGN")
    tab.click("Leave")
    tab.click("Past games")
    tab.wait(f"{name} resigned")
    equal(tab.js('[document.querySelectorAll("main :is(img, script, i, u)").length, window.bad]'),
          [0, None])
    contains(tab.js('try { document.body.innerHTML = "<i>" } catch (error) { error.message }'),
             "TrustedHTML")
    browser.errors.clear()


def test_more_tabs_than_a_browser_has_connections(world):
    server, browser = start(world)
    first = browser.visitor(server.url)
    first.enter("#name", "ann")
    first.until('localStorage.getItem("gomoku.name")')
    tabs = []
    for number in range(8):
        tabs.append(first.beside(f"{server.url}#room=r{number // 2}"))
        for label in ["Play"] if number % 2 else ["Open it anew", "Start"]:
            tabs[-1].click(label)
        tabs[-1].wait("you", within="#players")
    for black, white in zip(tabs[::2], tabs[1::2]):
        black.play("h8")
        white.play("h9")
        black.wait("Move 3: your turn")
    tabs[7].wait("ann9")

    first.click("Return to r0 as ann2")
    tabs[0].wait("open in another tab")
    tabs[0].click("Play here instead")
    tabs[0].play("i8")
    first.wait("open in another tab")


def test_by_keyboard_alone_with_moves_announced(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    tab.keys("ArrowUp", "ArrowRight", "Enter")
    equal(bob.expect("^MOVED"), "MOVED 1 black i8")
    bob.ok("i9")
    tab.wait("Black plays i8.", "White plays i9.", "Move 3: your turn.", within="#announcer")
    tab.keys("ArrowUp")
    tab.wait("i9, White", within="#announcer")
    tab.keys("Enter")
    tab.wait("i9 already holds a stone", within="#notice")
    tab.keys("c", "1", "2", "Enter")
    equal(bob.expect("^MOVED"), "MOVED 3 black c12")
    nodes = tab.call("Accessibility.getFullAXTree")["nodes"]
    controls = [node for node in nodes if not node["ignored"]
                and node["role"]["value"] in ("button", "textbox", "application")]
    assert len(controls) > 8 and all(node["name"]["value"] for node in controls), controls


def test_offers_clocks_and_resigning(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white time=5+0")
    tab = join(browser, server, "ann")
    tab.wait("4:5", "5:00", within="#players")
    tab.play("h8")
    tab.click("Undo")
    bob.expect("^OFFER undo ann")
    bob.ok("ACCEPT")
    tab.wait("Move 1: your turn")
    equal(tab.marks(".stone"), [])
    bob.ok("DRAW")
    tab.wait("bob offers a draw")
    tab.click("Decline")
    bob.expect("^DECLINED draw")
    tab.play("h8")
    bob.ok("h9")
    tab.play("i8")
    bob.quit()
    tab.wait("bob is away, and has 9:5")
    tab.click("Resign")
    tab.click("Cancel")
    tab.click("Resign")
    tab.click("Resign")
    tab.wait("bob wins: ann resigned.")


def test_renju_with_its_bans_and_fifth_moves_on_one_device(world):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=PHONE, dark=True)
    new_game(tab, size="14", rule="renju", opening="soosyrv8", color="both", partner="ben")
    tab.wait("needs an odd size", within="#notice")
    tab.picture("form-more-phone")
    tab.fill("[name=size]", "15")
    tab.click("Start")
    tab.play("h8", "h9")
    tab.wait("inside the central 5×5")
    tab.picture("zone-phone")
    tab.play("g8")
    tab.click("Stay White")
    tab.wait("Place a stone for White")
    tab.play("a1")
    tab.click("2")
    tab.click("Stay Black")
    tab.wait("Choose 2 fifth moves")
    for point in "i7", "k12":
        tab.point(point)
        tab.wait_mark(".ghost", point)
    tab.click("Offer 2 of 2")
    tab.wait("Pick Black's fifth move: i7, k12")
    tab.point("i7")
    tab.click("Place i7")
    tab.wait("Move 6")
    tab.play("a3", "i6", "a5")
    tab.wait_mark(".forbidden", "i8")
    tab.picture("renju-phone")
    tab.enter("#point", "Ｉ８")
    tab.wait("double three", within="#notice")
    tab.click("Pass")
    tab.click("Pass")
    tab.wait("Move 10")


def test_the_computer_on_the_largest_board_and_the_two_switches(world):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=PHONE)
    tab.click("Play the computer")
    tab.click("More options")
    tab.fill("[name=size]", "26")
    tab.click("Start")
    for number, corner in enumerate(["a1", "z1", "a26", "z26"]):
        tab.wait(f"Move {2 * number + 1}: your turn", "computer3")
        tab.play(corner)
    tab.picture("large-phone")
    background = "getComputedStyle(document.body).backgroundColor"
    light = tab.js(background)
    tab.click("Light or dark")
    tab.click("中文")
    tab.wait("认输")
    tab.reload()
    tab.wait("轮到你了", "无禁手")
    assert tab.js(background) != light


def test_past_games_replay_and_download(world):
    server, browser = start(world)
    alice, bob = server.pair()
    for number in range(21):
        play(*((bob, alice) if number % 2 else (alice, bob)), "h8 a1 h9 a2 h10 a3 h11 a4 h12")
        alice.ok("REMATCH")
        bob.ok("REMATCH")
    tab = browser.visitor(server.url)
    tab.click("Past games")
    tab.wait("alice against bob")
    tab.picture("past-desktop")
    tab.click("Older games")
    tab.until('document.querySelectorAll("#games li").length === 21')
    tab.click("Replay")
    tab.wait("Move 9 of 9", "alice wins")
    tab.picture("replay-desktop")
    tab.keys("Home", "ArrowRight")
    tab.click("Next move")
    tab.wait("Move 2 of 9. White plays a1.")
    equal(tab.marks(".stone", "#replay-board"), ["a1", "h8"])
    tab.click("Download SGF")
    saved = world.path("downloads/alice-bob-21.sgf")
    until(lambda: saved.exists() and saved.stat().st_size, lambda: "nothing was downloaded")
    equal(saved.read_text(),
          world.run(world.gomoku, "games", server.address, "--game", "21", "--to", "sgf").stdout)


def test_another_site_can_neither_listen_nor_send(world):
    server, browser = start(world)
    peer = server.peer()
    site = world.server("--web-port", "0")
    tab = browser.visitor("about:blank")
    tab.call("Page.setBypassCSP", enabled=True)
    tab.call("Page.navigate", url=f"{site.url}options")
    tab.wait("freestyle", within="body")
    equal(tab.js(f"""new Promise((resolve) => {{
        const source = new EventSource("{server.url}events");
        source.onmessage = source.onerror = (event) => resolve(event.type);
    }})"""), "error")
    tab.js(f'fetch("{server.url}events", {{mode: "no-cors"}}).catch(() => 0)')
    equal(server.peer().hello, "HELLO gomoku 1 name=guest2")
    equal(peer.events(), [])
    browser.errors.clear()
