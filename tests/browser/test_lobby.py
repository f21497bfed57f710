"""The page's lobby: its rooms and people, invitations, and the ways back to it."""
from chromium import PHONE
from harness import equal
from steps import start


def room_list(tab):
    """The headings, and the first line of each row."""
    return tab.js("""[...document.querySelectorAll("#rooms :is(h3, p:first-child)")]
                     .map((line) => line.textContent.replace(/[\u2068\u2069]/g, ""))""")


def test_waiting_rooms_come_first_and_dead_ones_do_not_pose_as_live(world):
    server, browser = start(world)
    server.peer("gil", "JOIN solo bot=1").quit()
    server.peer("hal", "JOIN empty").quit()
    server.peer("ivy", "JOIN hotseat color=both partner=jon").quit()
    server.peer("eve", "JOIN done")
    server.peer("fay", "JOIN done", "RESIGN")
    cat = server.peer("cat", "JOIN live rule=renju time=5+3")
    dan = server.peer("dan", "JOIN live")
    server.peer("ann", "JOIN den")
    tab = browser.visitor(server.url, size=PHONE)
    tab.wait("ann is waiting")
    deserted = ["Nobody is there", "gil (away) against computer1", "hal is away",
                "ivy (away) against jon (away)"]
    equal(room_list(tab), ["Waiting for an opponent", "ann is waiting", "Playing now",
                           "cat against dan", "Finished", "eve against fay", *deserted])
    equal(tab.js('document.querySelectorAll("#rooms .primary").length'), 1)
    tab.pictures("rooms-phone")
    cat.quit()
    tab.wait("cat (away) against dan", "Playing now")
    dan.quit()
    tab.wait_gone("Playing now")
    equal(room_list(tab)[-5:], [*deserted, "cat (away) against dan (away)"])


def test_a_peek_shows_the_position_and_tells_nobody(world):
    server, browser = start(world)
    alice, bob = server.pair("size=9 black_stones=a1")
    alice.ok("e5")
    bob.ok("DRAW")
    alice.events()
    tab = browser.visitor(server.url, size=PHONE)
    tab.click("Peek")
    tab.wait("Move 2: bob's turn", "Black stones: a1")
    equal(tab.marks(".stone", "#peek-board"), ["a1", "e5"])
    tab.pictures("peek-phone")
    equal(alice.events(), [])
    tab.js("history.back()")
    tab.wait("alice against bob")
    equal([tab.text("#messages"), tab.text("#notice")], ["", ""])
    tab.click("Peek")
    tab.wait("as it was when you looked")
    tab.click("Watch")
    alice.expect("^JOINED guest3 watcher")
