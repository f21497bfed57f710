"""A visitor gets the game that they asked for, and knows its terms before taking a seat."""
from chromium import PHONE
from harness import contains, equal
from steps import join, new_game, start
from test_form import shown_fields


def rooms(server):
    return server.peer().ok("LIST")[:-1]


def test_two_hosts_get_a_room_each_and_only_play_anyone_pairs_strangers(world):
    server, browser = start(world)
    tabs = [browser.visitor(server.url) for _ in range(4)]
    for tab in tabs[:2]:
        new_game(tab)
        tab.wait("Send a friend this link")
    tabs[2].click("Play anyone")
    tabs[2].wait("the next person who chooses")
    tabs[3].click("Play anyone")
    tabs[3].wait("Move 1")
    equal([line.split()[2] for line in rooms(server)],
          ["state=waiting", "state=waiting", "state=playing"])


def test_what_does_not_apply_is_hidden_and_dropped(world):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    new_game(tab, rule="renju", foul="lose", color="both", partner="ben", black_stones="a1")
    for label in "Abort", "Leave", "New game":
        tab.click(label)
    tab.wait("More options")
    contains(shown_fields(tab), "partner", "foul", "black_stones")
    for name, value in ("bot", "1"), ("rule", "freestyle"), ("opening", "pro"):
        tab.fill(f"[name={name}]", value)
    tab.wait_gone("Black stones")
    equal({"partner", "foul", "white_stones", "first"} & set(shown_fields(tab)), set())
    tab.click("Start")
    tab.wait("computer1", within="#players")
    contains(rooms(server)[0], "rule=freestyle opening=pro time=none undo=ask bot=1 ")


def test_the_computer_can_be_played_after_a_game_on_one_device(world):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    new_game(tab, color="both", partner="ben")
    for label in "Abort", "Leave", "Play the computer", "Start":
        tab.click(label)
    tab.wait("computer3", within="#players")


def test_a_link_shows_all_the_terms_of_a_private_room(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN den key=plum rule=renju foul=lose undo=off white_stones=c3,d4")
    terms = ["bob is waiting", "Renju", "Undo: Off", "Forbidden move: Loses", "White stones: c3,d4"]
    tab = browser.visitor(f"{server.url}#room=den&key=plum", size=PHONE)
    tab.wait(*terms)
    equal(tab.marks(".stone", "#landing-board"), ["c3", "d4"])
    tab.pictures("link-phone")
    tab = browser.visitor(f"{server.url}#room=den")
    tab.wait("it needs its key")
    tab.enter("#landing-key", "pear")
    tab.wait("not the key", within="#notice")
    tab.enter("#landing-key", "plum")
    tab.wait(*terms)
    equal(bob.events(), [])
    tab.click("Play")
    tab.wait("Move 1", *terms[1:])


def test_the_link_to_a_closed_room_says_so_and_makes_none_unasked(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo")
    tab = browser.visitor(f"{server.url}#room=demo", size=PHONE)
    tab.wait("bob is waiting")
    bob.ok("LEAVE")
    for _ in "as it closes", "afterwards":
        tab.wait("This room has closed.")
        tab.enter("#landing-name", "ann")
        assert "Play" not in tab.text()
        tab.reload()
    tab.wait("This room has closed.")
    tab.pictures("closed-phone")
    equal(rooms(server), [])
    tab.click("Open it anew")
    tab.click("Start")
    tab.wait("Waiting for an opponent.")
    join(browser, server, "ben").wait("Move 1")


def test_a_private_room_that_closes_after_its_link_was_opened_is_not_made_again(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN den key=plum")
    tab = browser.visitor(f"{server.url}#room=den&key=plum")
    tab.wait("bob is waiting")
    bob.ok("LEAVE")
    tab.click("Play")
    tab.wait("The room has closed.", within="#notice")
    bob.refused("PEEK den key=plum", "no-room")
