"""What the page offers around a game: other rules, aborting, offers that lapse, earlier chat."""
import types

from chromium import PHONE
from harness import contains, equal
from relay import Relay
from steps import join, start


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
