"""What the page offers around a game: other rules, aborting, offers that lapse, earlier chat."""
import types

from chromium import PHONE
from harness import contains, equal
from relay import Relay
from steps import host, join, start


def test_a_rematch_with_other_rules_shows_what_changes_and_keeps_the_tally(world):
    server, browser = start(world)
    ann = host(browser, server, "ann", size=PHONE)
    ben = join(browser, server, "ben", size=PHONE)
    ann.play("h8")
    ben.play("h9")
    ben.click("Resign")
    ben.click("Resign")
    ann.wait("ann wins")
    ann.pictures("over-phone")
    ann.click("Change the rules")
    ann.click("Tic-tac-toe")
    ann.fill("[name=time]", "5+3")
    ann.pictures("rules-phone")
    ann.click("Send the offer")
    ben.wait("ann offers a rematch with other rules")
    for tab in ann, ben:
        tab.wait("Clock", within="#changes")
        equal(tab.text("#changes").splitlines(),
              ["Board size: 15×15 → 3×3", "In a row: 5 → 3", "Clock: none → 5+3"])
    ben.pictures("terms-phone")
    ben.click("Accept")
    ben.wait("3×3", "won 1", "5:00")
    ben.play("b2")
    ann.wait_mark(".stone.black", "b2")
    equal([ann.text("#changes"), ann.js('document.querySelectorAll("#board .label").length')],
          ["", 6])


def test_rules_that_go_back_to_the_usual_are_offered_and_shown_too(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo rule=renju foul=lose time=5+0 black_stones=a1")
    tab = join(browser, server, "ann")
    bob.ok("RESIGN")
    tab.click("Change the rules")
    tab.wait("Play again with other rules")
    tab.js("history.back()")
    tab.click("Change the rules")
    tab.click("Gomoku")
    tab.fill("[name=time]", "0+0")
    tab.click("Send the offer")
    tab.wait("A clock is minutes+seconds", within="#notice")
    tab.fill("[name=time]", " ")
    tab.click("Send the offer")
    equal(bob.expect("^OFFER"),
          "OFFER terms ann size=15 win=5 rule=freestyle opening=free time=none undo=ask")
    tab.wait("Forbidden move: Loses → Refused", "Black stones: a1 → none")
    contains(tab.js("location.hash"), "room=demo")
    bob.ok("DECLINE")
    tab.click("Change the rules")
    bob.ok("REMATCH size=9")
    tab.wait("bob offers a rematch with other rules", within="#notice")
    tab.click("Cancel")
    tab.click("Decline")
    bob.expect("^DECLINED terms ann")


def test_other_rules_and_another_level_against_the_computer_start_at_once(world):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    tab.click("Play the computer")
    tab.click("Start")
    tab.click("Abort")
    tab.click("Change the rules")
    tab.click("Tic-tac-toe")
    tab.fill("[name=bot]", "1")
    tab.click("Start")
    tab.wait("3×3", "computer1", "your turn", within="#room")


def test_a_game_can_be_aborted_until_its_second_move(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann", size=PHONE)
    tab.play("h8")
    tab.pictures("abort-phone")
    tab.click("Abort")
    contains(bob.expect("^OVER"), "OVER draw aborted")
    tab.wait("aborted, and does not count")
    tab.click("Play again")
    bob.expect("^OFFER")
    bob.ok("ACCEPT")
    tab.wait("Abort")
    bob.ok("WAIT")
    bob.ok("h8")
    tab.play("h9")
    tab.wait("Resign")
    assert "Abort" not in tab.text()


def test_an_offer_goes_when_the_server_says_that_it_has_lapsed(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    bob.ok("DRAW")
    tab.wait("bob offers a draw")
    tab.play("h8")
    tab.wait_gone("offers a draw", within="#room")
    bob.ok("DRAW")
    bob.ok("h9")
    tab.wait("Move 3", "bob offers a draw", within="#room")
    bob.ok("RESIGN")
    tab.click("Play again")
    tab.wait("Waiting for the answer")
    bob.quit()
    tab.wait_gone("Waiting for the answer")


def test_an_offer_goes_when_it_is_accepted(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo")
    tab = join(browser, server, "ann")
    bob.ok("h8")
    for offer, outcome in ("UNDO", "Move 1"), ("DRAW", "by agreement"), ("REMATCH", "Move 1"):
        bob.ok(offer)
        tab.click("Accept")
        tab.wait(outcome, within="#status")
        assert tab.js('document.querySelector("#offer").hidden'), offer


def test_earlier_chat_is_shown_once_on_entering_and_after_a_lost_connection(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white", "SAY anyone?")
    relay = Relay(world, types.SimpleNamespace(host=server.host, port=server.web_port))
    tab = browser.visitor(f"http://{relay.address}/#room=demo")
    tab.click("Play")
    tab.wait("anyone?")
    bob.ok("SAY hello")
    tab.wait("hello")
    relay.freeze()
    bob.ok("SAY hello")
    bob.ok("SAY are you there?")
    relay.cut()
    for _ in "on its return", "after a reload":
        tab.wait("are you there?")
        equal(tab.js("""[...document.querySelectorAll("#messages li > bdi")]
                        .map((line) => line.textContent)"""),
              ["anyone?", "hello", "hello", "are you there?"])
        tab.reload()
    watcher = browser.visitor(f"{server.url}#room=demo")
    watcher.click("Watch")
    watcher.wait("anyone?", "are you there?", within="#messages")


def test_a_move_made_for_a_failed_engine_is_explained(world):
    world.env["GOMOKU_ENGINE"] = world.script("broken", "exit 1")
    server, browser = start(world)
    tab = browser.visitor(server.url, language="zh-CN")
    tab.click("与电脑对弈")
    tab.click("开始")
    tab.wait("轮到你了")
    equal(tab.text("#messages"), "")
    tab.play("h8")
    tab.wait("引擎", within="#messages")
