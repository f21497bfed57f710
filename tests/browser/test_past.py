"""Finding a finished game on the page."""
from chromium import PHONE
from harness import equal
from steps import join_through_relay, offline, start


def finish_games(server, black, white, count=1, options=""):
    first = server.peer(black, f"JOIN {black}s {options}")
    second = server.peer(white, f"JOIN {black}s {options}", "RESIGN")
    for _ in range(count - 1):
        first.ok("REMATCH")
        second.ok("REMATCH")
        second.ok("RESIGN")


def wait_for_games(tab, count):
    tab.until(f'document.querySelectorAll("#games li").length === {count}'
              '&& !document.querySelector("#no-games").textContent.startsWith("Searching")')


def test_a_search_takes_two_names_or_parts_of_them_and_never_locks_the_list(world):
    server, browser = start(world)
    finish_games(server, "Ann", "Ben")
    finish_games(server, "Joanna", "小明", 2)
    finish_games(server, "cat", "dan", 45)
    tab = browser.visitor(server.url)
    tab.click("Past games")
    for text, count in [("Ann, Ben", 1), ("ANN", 3), ("明", 2), ("before=3", 0), ("ben ann", 1),
                        ("x" * 30, 0), ("da", 20)]:
        tab.enter("#past-name", text)
        wait_for_games(tab, count)
        equal(tab.text("#notice"), "")
    for count in 40, 45:
        tab.click("Older games")
        wait_for_games(tab, count)
    assert "Older games" not in tab.text()
    tab.enter("#past-key", "密" * 50)
    tab.wait("There are no such finished games")
    tab.click("Lobby")
    tab.click("Past games")
    tab.enter("#past-key", "")
    wait_for_games(tab, 20)


def test_an_invited_friend_finds_their_private_game_and_a_stranger_does_not(world):
    server, browser = start(world)
    finish_games(server, "cat", "dan")
    bob = server.peer("bob", "JOIN den key=plum")
    tab = browser.visitor(f"{server.url}#room=den&key=plum", size=PHONE)
    tab.click("Play")
    bob.expect("^START")
    bob.ok("h8")
    bob.ok("RESIGN")
    tab.click("Leave")
    tab.wait("Past games")
    tab.reload()
    tab.click("Past games")
    tab.wait("bob against", "private", "cat against dan", within="#games")
    tab.pictures("past-phone")
    tab.click("Replay")
    tab.wait("Move 1 of 1")
    tab.pictures("replay-phone")
    stranger = browser.visitor(server.url)
    stranger.click("Past games")
    wait_for_games(stranger, 1)
    stranger = browser.visitor(f"{server.url}#game=2")
    stranger.wait("That game was private", within="#notice")
    browser.visitor(tab.js("location.href")).wait("Move 1 of 1", "bob resigned")


def test_back_from_a_replay_keeps_the_place_and_a_replay_has_a_link(world):
    server, browser = start(world)
    finish_games(server, "ann", "ben", 30)
    tab = browser.visitor(server.url, size=PHONE)
    tab.click("Past games")
    wait_for_games(tab, 20)
    tab.click("Older games")
    wait_for_games(tab, 30)
    row = 'document.querySelectorAll("#games button")[25]'
    for go_back in lambda: tab.js("history.back()"), lambda: tab.click("Back"):
        place = tab.centre_of(row)
        top = tab.js("scrollY")
        tab.press_at(*place)
        tab.wait("Move 0 of 0")
        link = tab.js('document.querySelector("#replay-link").value')
        equal([link, tab.js("location.href")], [f"{server.url}#game=5"] * 2)
        go_back()
        tab.wait("Past games", within="#past")
        tab.until(f"document.activeElement === {row}")
        equal([tab.js("scrollY"), tab.js("location.hash")], [top, ""])
    other = browser.visitor(link)
    other.wait("Move 0 of 0", "ben resigned")
    other.reload()
    other.click("Back")
    wait_for_games(other, 20)


def test_a_seat_that_is_gone_leads_to_the_replay_of_its_game(world):
    server, browser = start(world, "--grace", "1")
    bob = server.peer("bob", "JOIN demo")
    tab, relay = join_through_relay(world, browser, server)
    with offline(tab, relay):
        bob.ok("h8")
        bob.expect("^LEFT ann")
    tab.wait("bob wins: ann did not come back.", "Move 1 of 1")
