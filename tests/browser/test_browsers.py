"""Whole games against netcat and the terminal client, in each kind of browser and address."""
from chromium import PHONE, Chromium
from harness import Program, contains, equal, until
from steps import start
from terminal import Terminal
from webkit import WebKitTab


def beat_netcat_and_lose_to_the_terminal(world, server, tab, inside=()):
    script = Program(world, [*inside, "nc", server.host, str(server.port)])
    script.send("NAME script", "JOIN demo color=white", *"WAIT a1 WAIT a2 WAIT a3 WAIT a4".split(),
                "WAIT over", "LEAVE", "QUIT")
    tab.enter("#name", "ann")
    tab.wait("script is waiting")
    tab.click("Play")
    tab.play("k15", "l15", "m15", "n15", "o15")
    tab.wait("ann wins.", "left")
    contains(script.expect("^OVER"), "OVER black line", "line=k15,l15,m15,n15,o15")

    terminal = Terminal(world, "join", server.address, "demo", inside=inside)
    for number, own in enumerate(["a1", "a2", "a3", "a4", "o1"]):
        tab.wait(f"Move {2 * number + 1}: your turn")
        tab.play(own)
        terminal.wait(f"Move {2 * number + 2}: your turn")
        terminal.type(f"h{8 + number}")
    tab.wait("tester wins.", "tester won 1")
    terminal.wait("tester wins")
    tab.click("Play again")
    terminal.wait("(y/n)", "ann")
    terminal.type("y")
    tab.wait("Move 1: tester's turn")


def copy_the_link_of_a_replay(tab, server):
    tab.click("Abort")
    tab.click("Leave")
    tab.click("Past games")
    tab.click("Replay")
    tab.wait("Move 10 of 10")
    tab.click("Copy link")
    tab.wait("The link is copied.", within="#notice")
    equal(tab.js("document.activeElement.value"), f"{server.url}#game=2")


def test_in_chromium(world):
    server, browser = start(world)
    beat_netcat_and_lose_to_the_terminal(world, server, browser.visitor(server.url))


def test_on_a_phone_over_plain_http_from_another_host(world):
    """A browser withholds the clipboard and more from such an address, but not from loopback."""
    here, there = world.linked_namespaces()
    # Chromium drops the requests that are under way when an address of its machine becomes valid.
    until(lambda: "tentative" not in world.ip(there, "address show lan0"), lambda: "no address")
    server = world.server("--web-port", "0", host="10.9.0.1", wrapper=here)
    tab = Chromium(world, there, server.host).visitor(server.url, size=PHONE)
    tab.wait("No room is open")
    equal(tab.js("[location.hostname, isSecureContext, 'clipboard' in navigator]"),
          [server.host, False, False])
    beat_netcat_and_lose_to_the_terminal(world, server, tab, there)
    copy_the_link_of_a_replay(tab, server)


def test_in_webkit(world):
    server = world.server("--web-port", "0")
    tab = WebKitTab(world, server.url, (390, 800))
    contains(tab.js("navigator.vendor"), "Apple")
    beat_netcat_and_lose_to_the_terminal(world, server, tab)
    tab.click("Draw")
    tab.wait("Waiting for the answer")
    tab.pictures("webkit-room")
    copy_the_link_of_a_replay(tab, server)
    tab.pictures("webkit-replay")
