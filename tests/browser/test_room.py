"""What the page offers around a game: other rules, aborting, offers that lapse, earlier chat."""
from steps import join, start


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
