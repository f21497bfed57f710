"""Making and running a tournament from the host's console."""
from chromium import DESKTOP, PHONE
from cups import WebCup
from harness import cases, contains, equal, until
from members import confirm, manage, open_console, scan, start_club, use


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_the_form_makes_a_tournament(world, device, size):
    server, admin, browser = start_club(world)
    tab = open_console(browser, server, size=size)
    tab.click("New tournament")
    tab.wait("Games for each pair")
    tab.pictures(f"cup-form-{device}")
    tab.click("Open it for entries")
    tab.wait("Tournament cup", "open for entries", within="#console-tournaments")
    contains(admin.ok("TABLE cup")[0], "system=swiss", "pause=30 noshow=120", "time=10+5 undo=off")
    tab.click("New tournament")
    tab.click("Open it for entries")
    tab.wait("There is or was a tournament cup", within="#notice")
    for name, value in dict(tournament="春季杯", system="roundrobin", games="2", pause="manual",
                            noshow="30", time="5+3").items():
        tab.fill(f"[name={name}]", value)
    tab.click("Open it for entries")
    tab.wait("Tournament 春季杯", within="#console-tournaments")
    contains(admin.ok("TABLE 春季杯")[0], "system=roundrobin", "games=2 pause=manual noshow=30",
             "time=5+3")
    tab.pictures(f"cup-console-{device}")


def test_the_console_runs_a_tournament(world):
    cup = WebCup(world, "ann ben cai", "rounds=3")
    tab = open_console(cup.browser, cup.server, size=PHONE)
    manage(tab, "tournaments", "cup")
    tab.wait("Start round 1 now", within="#sheet")
    tab.picture("cup-manage")
    tab.click("Enter the computer")
    tab.click("Computer, level 1")
    tab.wait("4 players")
    use(tab, "tournaments", "cup", "Start round 1 now")
    tab.wait("round 1 of 3")
    use(tab, "tournaments", "cup", "Give or correct a result")
    tab.wait("Round 1 of cup", within="#sheet")
    tab.picture("cup-results")
    tab.click("ann against cai: playing")
    tab.click("cai wins")
    confirm(tab, "This game is running")
    tab.wait("ann against cai: cai won.", within="#notice")
    use(tab, "tournaments", "cup", "Give or correct a result")
    tab.click("ann against cai: cai won")
    tab.click("Declare a draw")
    tab.wait("a drawn game, by ruling", within="#notice")
    use(tab, "tournaments", "cup", "Withdraw a player")
    tab.click("ben")
    confirm(tab, "Withdraw ben?")
    tab.wait("ben is withdrawn", within="#notice")
    equal(cup.points(), {"computer1": 1, "ann": 0.5, "cai": 0.5, "ben": 0})
    cup["ann"].ok("LEAVE")
    use(tab, "tournaments", "cup", "New token")
    tab.click("ann")
    confirm(tab, "Make a new token")
    cup.browser.visitor(scan(world, tab)).wait("with 0.5 points")
    tab.click("Back")
    use(tab, "tournaments", "cup", "Finish the tournament now", "End cup now?")
    until(lambda: "early=host" in cup.heading(), cup.heading)
