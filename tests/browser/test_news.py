"""Whatever happens, the page says so, and stops saying it when it is over."""
from chromium import PHONE, TALL_PHONE
from harness import cases, contains, equal, until
from steps import host, join, join_through_relay, new_game, offline, start

KEYS = cases(("open", ""), ("private", "plum"))


def box(tab, selector):
    return tab.js(f'document.querySelector("{selector}").getBoundingClientRect().toJSON()')


def overlap(one, other):
    return (one["left"] < other["right"] and other["left"] < one["right"]
            and one["top"] < other["bottom"] and other["top"] < one["bottom"])


def test_back_from_a_waiting_room_leaves_no_seat_to_lose_on_time(world):
    server, browser = start(world)
    tab = host(browser, server, "ann")
    tab.js("history.back()")
    tab.wait("close this room?", within="#confirm")
    bob = server.peer("bob", "JOIN demo")
    tab.until('!document.querySelector("#confirm").open')
    tab.play("h8")
    bob.ok("LEAVE")
    tab.click("Leave")
    new_game(tab, room="den", time="1+0")
    tab.wait("Waiting for an opponent.")
    for answer in "Cancel", "Leave":
        contains(tab.until("history.state && location.hash"), "room=den")
        tab.js("history.back()")
        tab.wait("close this room?", within="#confirm")
        tab.click(answer)
    tab.wait("No room is open")


@KEYS
def test_the_lobby_tells_of_a_game_that_runs_in_a_seat_left_behind(world, _, key):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    new_game(tab, room="demo", time="5+0", **({"key": key} if key else {}))
    tab.wait("Waiting for an opponent.")
    other = tab.beside(server.url)
    other.wait("open in another tab")
    tab.close()
    other.wait("Your room is waiting")
    bob = server.peer("bob", "JOIN demo" + (key and f" key={key}"))
    other.wait("Your game is running, and so is the clock")
    contains(other.js("document.title"), "Your game is running")
    bob.ok("LEAVE")
    other.wait_gone("Your game is running")
    other.click("Return to demo as guest1")
    other.wait("guest1 wins: bob resigned")


@KEYS
def test_a_game_that_was_lost_offline_is_shown_though_the_winner_has_left(world, _, key):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white white_stones=a1,a2,a3,a4"
                      + (key and f" key={key}"))
    tab, relay = join_through_relay(world, browser, server, key, size=PHONE)
    tab.play("h8")
    with offline(tab, relay):
        bob.ok("a5")
        bob.ok("LEAVE")
    for _ in "on its return", "after a reload":
        tab.wait("bob wins.", "left")
        equal([tab.marks(".stone.black"), len(tab.marks(".stone.white"))], [["h8"], 5])
        tab.picture("missed-phone")
        tab.reload()
    tab.wait("bob wins.")
    server.peer("cat", "JOIN demo" + (key and f" key={key}"))
    tab.wait("Move 1")
    equal(tab.marks(".stone.black"), [])


def test_a_game_that_was_lost_offline_is_told_though_another_has_begun(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white white_stones=a1,a2,a3,a4")
    tab, relay = join_through_relay(world, browser, server)
    tab.play("h8")
    with offline(tab, relay):
        bob.ok("a5")
        bob.ok("LEAVE")
        server.peer("cat", "JOIN demo")
    tab.wait("Your last game: bob wins.", within="#notice")
    tab.wait("cat", "Move 1")


def test_a_move_made_offline_is_not_played_into_another_position(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo undo=free")
    tab, relay = join_through_relay(world, browser, server)
    bob.ok("h8")
    tab.wait("your turn")
    with offline(tab, relay):
        tab.point("h9")
        bob.ok("UNDO")
        bob.ok("c3")
    tab.wait("your move was not played", within="#notice")
    equal([tab.marks(".stone"), tab.marks(".ghost.black")], [["c3"], []])
    tab.play("d4")
    equal(bob.expect("^MOVED 2"), "MOVED 2 white d4")


def test_chat_that_is_out_of_sight_pops_up_and_covers_no_clock(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo time=5+0")
    tab, relay = join_through_relay(world, browser, server, size=(390, 800))
    for number in range(4):
        bob.ok(f"SAY line {number}")
    tab.wait("bob: line 3", within="#notice")
    with offline(tab, relay):
        bob.ok("SAY are you there?")
        tab.click("Draw")
        tab.wait("no connection", within="#notice")
        tab.js("scrollTo(0, 0)")
        notice, warning, clocks = (box(tab, each) for each in ("#notice", "#offline", "#players"))
        assert not (overlap(notice, clocks) or overlap(warning, clocks) or overlap(notice, warning))
        tab.picture("offline-phone")
    tab.wait("bob: are you there?", within="#notice")


def test_news_follows_the_language(world):
    server, browser = start(world)
    tab = host(browser, server, "ann")
    server.peer("bob", "JOIN demo", "SAY hi")
    tab.wait("bob joins.", "hi", within="#messages")
    tab.click("中文")
    tab.wait_gone("joins", within="#messages")
    tab.wait("bob", "hi", within="#messages")


def test_a_notice_goes_with_its_moment(world):
    server, browser = start(world, "--password", "plum")
    bob = server.peer(None, "AUTH plum", "NAME bob", "JOIN demo")
    tab = browser.visitor(server.url)
    tab.enter("#password-text", "pear")
    tab.wait("not the password", within="#notice")
    tab.fill("#password-text", "plum")
    equal(tab.text("#notice"), "")
    tab.keys("Enter")
    tab.click("Play")
    tab.click("Draw")
    bob.expect("^OFFER")
    bob.ok("DECLINE")
    tab.wait("declined", within="#notice")
    bob.ok("h8")
    tab.wait("Move 2")
    equal(tab.text("#notice"), "")


def test_back_from_a_running_game_keeps_the_name(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo time=5+0")
    cat = server.peer("cat", "JOIN den")
    tab = join(browser, server, "Tom", size=PHONE)
    tab.js("history.back()")
    tab.wait("Your game is running")
    equal(tab.js('document.querySelector("#name").value'), "Tom")
    tab.pictures("left-behind-phone")
    tab.click("Play")
    tab.wait("still playing as Tom in demo", within="#notice")
    bob.ok("RESIGN")
    tab.wait("Your game has ended")
    tab.wait("Finished")
    until(lambda: "PLAYER Tom room=-" in bob.ok("WHO"), lambda: "the name was not taken again")
    tab.click("Play")
    contains(cat.expect("^START"), "black=cat", "white=Tom")
    assert "Tom2" not in "".join(cat.heard)


def test_a_number_is_added_to_a_name_only_while_it_is_in_use(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo")
    first = browser.visitor(server.url)
    first.enter("#name", "Tom")
    first.wait_gone("Give your name")
    second = first.beside(server.url)
    second.wait("The name Tom is in use, so you are Tom2 for now")
    first.close()
    second.wait("nobody to invite")
    second.click("Play")
    equal(bob.expect("^START"), "START 1 black=bob white=Tom")


def test_play_with_a_taken_name_starts_no_game(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo")
    tab = browser.visitor(server.url)
    tab.wait("bob is waiting")
    tab.fill("#name", "bob")
    for _ in "as it is typed", "afterwards":
        tab.click("Play")
        tab.wait("The name bob is taken", within="#notice")
    tab.wait("You can't have the name bob")
    tab.enter("#name", "ann")
    tab.wait_gone("You can't have")
    tab.click("Play")
    equal(bob.expect("^START"), "START 1 black=bob white=ann")


def test_a_pass_is_shown_and_a_forbidden_move_that_loses_is_named(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo rule=renju foul=lose black_stones=g8,i8,h7,h9")
    tab = join(browser, server, "ann", size=TALL_PHONE)
    for own, other in ("a1", "o1"), ("a3", "o3"):
        bob.ok(own)
        tab.play(other)
    bob.ok("PASS")
    tab.wait("Black passes. Move 6: your turn.", within="#status")
    tab.pictures("pass-phone")
    tab.play("o5")
    bob.ok("h8")
    tab.wait("ann wins: bob made a double three, which is forbidden.")
    tab.pictures("ban-phone")
