"""The page's lobby: its rooms and people, invitations, and the ways back to it."""
from chromium import PHONE
from harness import contains, equal
from steps import join, new_game, start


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


def people(tab):
    return tab.text("#people").split()


def arrive(browser, server, name, **options):
    tab = browser.visitor(server.url, **options)
    tab.enter("#name", name)
    tab.wait_gone("Give your name")
    return tab


def test_the_lobby_shows_who_is_there_and_a_tap_invites_one(world):
    server, browser = start(world)
    cat = server.peer("cat")
    server.peer("dan", "JOIN den")
    ann = arrive(browser, server, "ann", size=PHONE)
    ben = arrive(browser, server, "ben", size=PHONE)
    ann.wait("ben", within="#people")
    equal(people(ann), ["cat", "ben"])
    ann.pictures("people-phone")
    cat.ok("WATCH den")
    ann.wait_gone("cat", within="#people")

    ann.click("ben")
    ann.wait("Invite ben to a game")
    ann.click("Renju")
    ann.pictures("invite-phone")
    ann.click("More options")
    ann.fill("[name=undo]", "off")
    ann.click("Invite")
    ann.wait("Waiting for ben")
    assert "Copy link" not in ann.text()
    ann.pictures("inviting-phone")
    ben.wait("ann invites you", "Renju", "Undo: Off", within="#invitation")
    ben.pictures("invited-phone")
    ben.click("Accept the invitation")
    ann.play("h8")
    ben.wait("Move 2: your turn")
    ben.wait_gone("invites you")
    ben.click("Abort")
    ben.click("Leave")
    ann.wait("Copy link")


def test_the_link_to_a_room_offers_a_kept_seat_only_to_whom_it_is_kept_for(world):
    server, browser = start(world)
    ben = server.peer("ben")
    ann = server.peer("ann", "JOIN den for=ben")
    ben.quit()
    tab = browser.visitor(f"{server.url}#room=den")
    tab.wait("ann is waiting for ben")
    assert "Play" not in tab.text()
    tab.fill("#landing-name", "ben")
    tab.click("Play")
    ann.expect("^START 1 black=ann white=ben")


def test_an_invitation_can_be_ignored_and_goes_when_it_is_withdrawn(world):
    server, browser = start(world)
    ben = arrive(browser, server, "ben")
    other = browser.visitor(server.url)
    server.peer("ann", "JOIN first for=ben")
    cat = server.peer("cat", "JOIN second for=ben")
    other.wait("ann is waiting for ben", "cat is waiting for ben")
    equal(other.js('document.querySelectorAll("#rooms .primary").length'), 0)
    ben.wait("ann invites you")
    contains(ben.js("document.title"), "invites you")
    ben.click("Ignore")
    ben.wait("cat invites you")
    cat.ok("LEAVE")
    ben.wait_gone("invites you")
    ben.wait_gone("cat is waiting for ben")
    ben.click("Play")
    ben.wait("Move 1: ann's turn")


def test_an_invitation_waits_for_the_end_of_a_game_and_leads_out_of_its_room(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    server.peer("cat", "JOIN den for=ann")
    bob.ok("SAY after the invitation")
    tab.wait("after the invitation")
    assert "invites you" not in tab.text()
    bob.ok("RESIGN")
    tab.click("Accept the invitation")
    tab.wait("Move 1: cat's turn")
    bob.expect("^LEFT ann")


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


def test_one_tab_plays_leaves_watches_and_plays_someone_else(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN")
    tab = arrive(browser, server, "ann")
    tab.click("Play")
    bob.expect("^START")
    bob.ok("RESIGN")
    tab.click("Leave")
    tab.wait("bob is waiting")
    new_game(tab)
    tab.wait("Waiting for an opponent.")
    assert not [line for line in bob.events() if line.startswith("START")]
    tab.click("Leave")

    cat = server.peer("cat", "JOIN")
    tab.click("Watch")
    tab.wait("Move 1")
    tab.click("Leave")
    tab.click("Watch")
    tab.wait("Move 1")
    bob.ok("LEAVE")
    cat.ok("LEAVE")
    tab.wait("The room has closed.", within="#notice")
    cat.ok("JOIN color=white")
    tab.click("Play")
    tab.play("h8")
    equal(cat.expect("^MOVED"), "MOVED 1 black h8")


def test_a_filter_finds_one_of_many_rooms_and_updates_keep_the_focus(world):
    server, browser = start(world)
    for number in range(65):
        server.peer(f"host{number}", f"JOIN table{number}")
    tab = browser.visitor(server.url)
    tab.enter("#room-filter", "nobody")
    tab.wait("No room matches")
    tab.fill("#room-filter", "ST6")
    tab.wait("host6 is waiting")
    equal(len(room_list(tab)), 1 + 6)
    tab.picture("filter-desktop")
    tab.keys("Enter")
    focus = 'document.activeElement.closest("li")?.innerText'
    contains(tab.js(focus), "host6\u2069 is waiting")
    server.peer("ann", "WATCH table6")
    server.peer("ben", "JOIN table60")
    tab.wait("host60 against ben")
    equal(tab.js("document.activeElement.textContent"), "Play")
    server.peer("cat", "JOIN table6")
    tab.wait("host6 against cat")
    contains(tab.js(focus), "cat")
    tab.fill("#room-filter", "host64")
    tab.wait_gone("host6 ")
    tab.keys("Enter", "Enter")
    tab.wait("Move 1: host64's turn")
