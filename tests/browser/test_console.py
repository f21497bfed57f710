"""The host's console, and a whole evening run from it."""
import re
import time

from chromium import DESKTOP, PHONE, Chromium
from club import KEY, club_server, host, member
from harness import ROOT, Program, cases, contains, equal, field, need
from members import claim, confirm, dismiss, manage, open_console, scan, start_club, use, visit
from terminal import Terminal


def test_the_link_opens_the_console_and_its_key_leaves_the_address_bar(world):
    world.env["GOMOKU_ADMIN_KEY"] = key = "a&b+c%钥"
    server = world.server("--web-port", "0", "--password", "plum")
    link = world.run(world.gomoku, "admin", "link").stdout.strip()
    browser = Chromium(world)
    tab = browser.visitor(link)
    tab.wait("Nobody else is connected.")
    entries = tab.call("Page.getNavigationHistory")["entries"]
    equal([entry["url"] for entry in entries[-2:]], [server.url, f"{server.url}#console"])
    assert key not in tab.js("JSON.stringify(localStorage)")
    tab.reload()
    tab.click("Lobby")
    tab.click("Host's console")
    tab.click("Link for phones")
    equal(scan(world, tab), server.url)
    tab.click("Back")
    tab.click("Sign out")
    confirm(tab, "Give up the host's powers")
    tab.wait("This server has a password")
    tab.js(f"location.href = '{link}'")
    tab.wait("Nobody else is connected.")


def test_nobody_else_meets_the_console(world):
    server, _, browser = start_club(world)
    tab = browser.visitor(f"{server.url}#admin=guess")
    tab.wait("That is not the admin key", within="#notice")
    tab.wait("Only the host can use this")
    equal(tab.js("location.hash"), "#console")
    tab.click("Lobby")
    tab.wait("New game")
    assert "console" not in tab.text()


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_the_console_shows_people_and_rooms_and_a_no_changes_nothing(world, device, size):
    server, admin, browser = start_club(world)
    ann = member(server, "ann", "JOIN den key=plum time=5+3", source="127.0.0.2")
    server.peer("小明", "JOIN den key=plum", source="127.0.0.3")
    server.peer("cy", "JOIN nook").quit()
    for command in "mute 小明", "ban 192.0.2.7 minutes=30", "house rule=renju":
        admin.ok(f"ADMIN {command}")
    tab = open_console(browser, server, size=size)
    tab.wait("in room den · 127.0.0.3 · muted", "away from room nook", "ann against 小明",
             "private", "192.0.2.7", "New rooms start from: 15×15 · Renju", "Running games: 1")
    tab.pictures(f"console-{device}")
    tab.centre_of('document.querySelector("#console-leave")')
    tab.picture(f"console-end-{device}")
    ann.events()
    for part, powers in [
            ("people", ["Kick", "Ban for an hour", "Ban with no end", "Free the name",
                        "New token"]),
            ("rooms", ["ann wins (Black)", "Declare a draw", "Abort the game", "Close the room"])]:
        for power in powers:
            manage(tab, part, "ann")
            tab.picture(f"console-{part}-{device}")
            tab.click(power)
            tab.click("Cancel")
    tab.click("Lobby")
    tab.wait("cy is away")
    assert "den" not in tab.text("#rooms")
    equal(ann.events(), [])


def test_a_tap_that_set_out_before_a_power_appeared_does_not_use_it(world):
    server, _, browser = start_club(world)
    ann = server.peer("ann")
    tab = open_console(browser, server, size=PHONE)
    before = time.time()
    manage(tab, "people", "ann")
    tab.press_at(*tab.button("Mute"), when=before)
    tab.click("Kick")
    tab.press_at(*tab.centre_of('document.querySelector("#confirm-yes")'), when=before)
    tab.click("Cancel")
    use(tab, "people", "ann", "Mute")
    equal(ann.expect("^(HOST|BYE)"), "HOST muted")


def test_a_ruling_is_dropped_if_the_colours_changed_while_it_was_asked(world):
    server, _, browser = start_club(world)
    alice, bob = server.pair()
    tab = open_console(browser, server)
    use(tab, "rooms", "demo", "alice wins (Black)")
    for player, command in (bob, "RESIGN"), (bob, "REMATCH"), (alice, "REMATCH"):
        player.ok(command)
    confirm(tab, "as a win for alice")
    tab.wait("nothing was done", within="#notice")
    equal(alice.events(), [])


def test_a_ban_that_hits_others_asks_again_and_the_console_survives_its_own_address(world):
    server, _, browser = start_club(world)
    server.peer("ann")
    ben = server.peer("ben")
    tab = open_console(browser, server)
    use(tab, "people", "ann", "Ban with no end", "Ban ann with no end?")
    confirm(tab, "would hit others too")
    equal(ben.rest()[-1], "BYE banned")
    tab.reload()
    tab.click("Lift the ban")
    tab.wait("Nobody is banned.")
    tab.enter("#ban-address", "nowhere")
    tab.click("Ban for an hour")
    confirm(tab, "Ban nowhere")
    tab.wait("Nobody called nowhere is connected", within="#notice")


def test_a_long_console_has_a_filter_and_a_phone_takes_a_seat_by_its_new_token(world):
    server, _, browser = start_club(world)
    for number in range(12):
        server.peer(f"p{number}")
    alice, _ = server.pair()
    alice.quit()
    tab = open_console(browser, server, size=PHONE)
    tab.fill("#console-filter", "alice")
    tab.wait_gone("p11")
    use(tab, "people", "alice", "New token", "The old one stops working")
    link = scan(world, tab)
    tab.picture("console-token")
    phone = browser.visitor(link)
    phone.wait("Move 1: your turn")
    equal(phone.js("location.hash"), "#room=demo")
    phone.reload()
    phone.play("h8")


class Evening:
    """tess is at a terminal, wen on the page and ned on netcat. The host's phone is the console."""

    def __init__(self, world):
        need("nc")
        self.world = world
        self.server = club_server(world, "--web-port", "0", "--db", str(world.path("club.db")))
        browser = Chromium(world)
        self.console = browser.visitor(self.admin("link").strip(), size=PHONE)
        self.wen = visit(browser, self.server, "wen", size=PHONE)
        self.ned = self.netcat("NAME ned")

    def admin(self, *words):
        done = self.world.run(self.world.gomoku, "admin", *words)
        equal((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def netcat(self, *lines):
        nc = Program(self.world, ["nc", "-s", "127.0.0.3", self.server.host, str(self.server.port)])
        nc.send(*lines)
        return nc

    def open_with_house_rules_and_a_notice(self):
        self.console.click("House rules")
        self.console.fill("[name=time]", "10+5")
        self.console.click("Set them")
        self.console.wait("New rooms start from: 15×15 · Freestyle · 10+5")
        self.tess = Terminal(self.world, "join", self.server.address, "den", "--name", "tess",
                             "--rated", size=(100, 30))
        self.tess.wait("Claim tess")
        self.tess.type("y")
        self.tess.wait("Waiting for an opponent")
        contains(self.admin("rooms"), "10+5")
        self.ned.expect("^OK NAME")
        self.console.enter("#announcement", "Welcome")
        self.tess.wait("announces: Welcome")
        self.wen.wait("The host announces: Welcome")
        self.ned.expect("^NOTICE Welcome")
        dismiss(self.wen)

    def decide_a_rated_game(self):
        claim(self.wen)
        self.wen.click("Play")
        self.tess.wait("Move 1")
        self.tess.type("h8")
        self.wen.play("i9")
        use(self.console, "rooms", "against", "wen wins (White)", "as a win for wen")
        self.tess.wait("wen wins, by the host's decision", "1338?")
        self.wen.wait("wen wins, by the host's decision", "wen's rating is now 1662? (+162)")
        self.wen.click("Leave")

    def mute_and_unmute(self):
        use(self.console, "people", "ned", "Mute")
        self.ned.expect("^HOST muted")
        self.ned.send("SAY boo")
        self.ned.expect("^ERR not-allowed")
        use(self.console, "people", "muted", "Unmute")
        self.ned.expect("^HOST unmuted")
        self.ned.send("SAY sorry", "JOIN nook")
        self.wen.wait("sorry", "ned is waiting")

    def rescue_a_seat_and_close_a_room(self):
        self.wen.press_at(*self.wen.centre_of("""[...document.querySelectorAll("#rooms li")]
            .find((row) => row.textContent.includes("nook"))?.querySelector(".primary:enabled")"""))
        self.ned.expect("^START")
        self.ned.send("QUIT")
        self.console.wait("away from room nook")
        use(self.console, "people", "ned", "New token", "Make a new token")
        self.console.wait("RESUME", within="#sheet[open]")
        self.ned = self.netcat(re.search(r"RESUME \w+", self.console.text("#sheet"))[0], "h8")
        self.console.click("Back")
        self.wen.wait("Move 2: your turn")
        use(self.console, "rooms", "nook", "Abort the game", "It will not count")
        self.wen.wait("The host has aborted the game")
        use(self.console, "rooms", "nook", "Close the room", "Close the room nook?")
        self.ned.expect("^CLOSED nook")
        self.wen.wait("The host has closed the room", "New game")

    def remove_people(self):
        use(self.console, "people", "ned", "Ban for an hour", "Ban ned for an hour?")
        assert field(self.ned.expect("^BYE banned"), "until")
        self.netcat().expect("^BYE banned")
        self.console.click("Lift the ban")
        self.console.wait("Nobody is banned")
        self.netcat().expect("^HELLO")
        use(self.console, "people", "tess", "Free the name", "its ratings are deleted")
        self.tess.wait("has freed your name")
        use(self.console, "people", "tess", "Kick", "Kick tess?")
        contains(self.tess.wait_exit(1), "removed you from the server")

    def tidy_up(self):
        dismiss(self.wen)
        self.wen.click("Standings")
        self.wen.wait("tess", within="#standings-rows")
        equal(self.wen.text("#standings-rows tr").split(), ["1", "wen", "1", "0", "0"])
        self.admin("backup", str(self.world.path("copy.db")))
        self.console.enter("#log-line", "All went well")
        self.console.wait("in the server's log", within="#notice")
        self.console.js('document.querySelector("#prune-date").value = "2999-01-01"')
        self.console.click("Remove")
        confirm(self.console, "Remove the games that ended before Jan 1, 2999")
        self.console.wait("are removed", within="#notice")
        equal(self.server.peer().ok("GAMES"), ["OK GAMES 0"])
        copy = self.world.server("--db", str(self.world.path("copy.db")))
        contains(copy.peer().ok("GAMES")[0], "black=tess white=wen", "reason=decided")
        self.console.js("scrollTo(0, 0)")  # or the button stops under the last message
        self.console.click("Drop the house rules")
        confirm(self.console, "Drop the house rules?")
        self.console.wait("There are no house rules", "Claimed names: 1")

    def hold_a_tournament(self):
        admin = host(self.server)
        admin.ok("ADMIN tournament cup rounds=2 pause=manual")
        for name in "yan", "zoe":
            self.server.peer(name, "ENTER cup")
        for words in ("computer cup level=1", "start cup", "result cup round=1 player=yan draw",
                      "withdraw cup yan", "finish cup"):
            admin.ok(f"ADMIN {words}")
        self.console.wait("Tournament cup", within="#console-tournaments")


def test_an_evening_with_a_terminal_a_browser_and_netcat_uses_every_power(world):
    evening = Evening(world)
    evening.open_with_house_rules_and_a_notice()
    evening.decide_a_rated_game()
    evening.mute_and_unmute()
    evening.rescue_a_seat_and_close_a_room()
    evening.remove_people()
    evening.tidy_up()
    evening.hold_a_tournament()
    log = evening.server.errors.read_text()
    table = (ROOT / "server/core/admin/table.c").read_text()
    powers = set(re.findall(r'^    {"(\w+)", .*, ACTS, ', table, re.M))
    contains(log, "note All went well")
    assert "kick" in powers and KEY not in log
    equal(set(re.findall(r"admin \S+ at \S+: (\w+)", log)), powers)
