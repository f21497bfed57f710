"""The host's powers in the terminal client: in a shell, at the board and in the lobby."""
import re

from harness import NO_EXTRAS, cases, contains, equal, field, play
from qr import decode_text
from terminal import Terminal
from test_chinese import speak_chinese


def admin(world, *words, status=0):
    done = world.run(world.gomoku, "admin", *words)
    assert done.returncode == status, (words, done.returncode, done.stderr)
    equal(done.stdout if status else done.stderr, "")
    return done.stdout + done.stderr


def finish_a_game(server):
    alice, bob = server.pair()
    play(alice, bob, "h8 RESIGN")
    return alice, bob


def test_every_power_from_a_shell_with_no_address_or_key(world):
    server = world.server("--password", "pw")
    ann = server.peer(None, "AUTH pw", "NAME ann", "CLAIM", "JOIN den key=k")
    ben = server.peer(None, "AUTH pw", "NAME ben", "JOIN den key=k", source="127.0.0.2")
    contains(admin(world, "status"), "Running games: 1", "Games in all: 1", "Claimed names: 1")
    contains(admin(world, "mute", "ben"), "ben is muted.")
    contains(admin(world, "who"), "ann ✓: in room den",
             "ben: in room den, address 127.0.0.2, muted")
    contains(admin(world, "unmute", "ben"), "no longer muted")
    equal(admin(world, "rooms"), "den: ann ✓ against ben, 15x15 freestyle, private\n")
    admin(world, "say", "back", "in", "-5", "minutes")
    equal(ben.expect("^NOTICE"), "NOTICE back in -5 minutes")
    server.peer(None, "AUTH pw", admin(world, "token", "ann").splitlines()[-1])
    ann.expect("^BYE replaced")
    admin(world, "decide", "den", "white")
    ben.expect("^OVER white decided")
    admin(world, "close", "den")
    ben.expect("^CLOSED den")
    contains(admin(world, "unclaim", "ann"), "ann is free again")
    contains(admin(world, "house", "rule=renju", "time=5+3"), "Rule: renju", "5+3")
    equal(admin(world, "house", "none"), "There are no house rules.\n")
    admin(world, "ban", "ben", "minutes=5")
    ben.expect("^BYE banned")
    assert re.fullmatch(r"127.0.0.2: ben, until \d{4}-\S+ \d\d:\d\d\n", admin(world, "bans"))
    admin(world, "unban", "ben")
    equal(admin(world, "bans"), "Nobody is banned.\n")
    admin(world, "kick", "ann")
    contains(admin(world, "kick", "ann", status=1), "nobody called ann")


@cases(("kick", "write it as: kick NAME"), ("status now", "write it as: status"),
       ("decide demo maybe", "decide ROOM black|white"), ("dance", "no command 'dance'"),
       ("house size=99", "3..26"), ("prune 3/4/2026", "could be"), ("who --loud", "unknown flag"),
       ("prune 6m --yes", "minutes or months"), ("prune 6 M ago", "minutes or months"),
       ("say a\nQUIT", "on one line"))
def test_wrong_words_exit_with_2(world, words, cause):
    world.server()
    contains(admin(world, *words.split(" "), status=2), cause)


def test_the_help_needs_no_server_and_has_the_servers_words(world):
    words = set(re.findall("^  ([a-z]+) ", admin(world), re.M))
    server = world.server()
    peer = server.peer()
    peer.send("HELP admin", "HELP tournaments")
    known = " ".join(peer.through("^OK") + peer.through("^OK"))
    equal({word for word in words if not re.search(rf"\b{word}\b", known)} - {"link", "backup"},
          set())
    contains(words, "kick", "link", "backup", "prune")
    speak_chinese(world)
    contains(admin(world, "--help"), "踢出")
    contains(admin(world, "封禁名单"), "没有人被封禁")


def test_the_server_is_found_or_named_and_a_files_key_goes_nowhere_else(world):
    contains(admin(world, "status", status=1), "no server running")
    first, second = world.server(), world.server()
    second.peer("ben")
    contains(admin(world, "who", status=1), "several servers")
    contains(admin(world, "--server", f"localhost:{second.port}", "who"), "ben")
    done = world.run(*world.namespace(), world.gomoku, "admin", "--server",
                     f"10.9.0.2:{first.port}", "who")
    contains(done.stderr, "not this machine")
    world.env["GOMOKU_ADMIN_KEY"] = "s3cret"
    third = world.server()
    world.env["HOME"] = str(world.path("elsewhere"))
    contains(admin(world, "--server", third.address, "status"), "Rooms: 0")
    contains(admin(world, "--server", third.address, "link", status=1), "on the server's machine")
    contains(admin(world, "--server", first.address, "status", status=1), "not the admin key")


def test_a_shared_address_is_banned_only_when_meant_and_the_host_can_lift_it(world):
    server = world.server()
    ben, cy = server.peer("ben"), server.peer("cy")
    contains(admin(world, "ban", "ben", status=1), "cy", "force=yes")
    admin(world, "ban", "ben", "--yes")
    for peer in ben, cy:
        peer.expect("^BYE banned")
    admin(world, "unban", "ben")
    server.peer("ben")


def test_prune_says_how_many_and_asks(world):
    server = world.server("--db", str(world.path("db")))
    alice, bob = finish_a_game(server)
    contains(admin(world, "prune", "2020-01-01"), "no game to remove from before 2020-01-01 00:00")
    later = f"before={int(field(alice.ok('GAMES')[-2], 'ended')) + 1}"
    contains(admin(world, "prune", later), "no game to remove")  # its room still shows it
    play(alice, bob, "REMATCH REMATCH")
    contains(admin(world, "prune", later, status=1), "(1)", "force=yes")
    for answer, status, left in ("n", 1, 1), ("y", 0, 0):
        terminal = Terminal(world, "admin", "prune", later)
        terminal.wait("removes the games", "y or n")
        terminal.type(answer)
        terminal.wait_exit(status)
        equal(alice.ok("GAMES")[-1], f"OK GAMES {left}")
    play(bob, alice, "h8 RESIGN REMATCH REMATCH")
    contains(admin(world, "prune", "force=yes", "before=9999999999"), "are removed (1)")


def test_a_backup_and_the_link_are_logged_and_the_key_is_not(world):
    server = world.server("--db", str(world.path("db")), "--web-port", "0")
    finish_a_game(server)
    copy = str(world.path("a copy.db"))
    contains(admin(world, "backup", copy), copy)
    contains(world.run(world.gomoku, "games", "--db", copy).stdout, "alice 1-0 bob")
    contains(admin(world, "backup", copy, status=1), "a copy.db")
    link = admin(world, "link").strip()
    page, key = link.split("#admin=")
    equal(page, server.url)
    server.peer(None, f"ADMIN login {key}")
    terminal = Terminal(world, "admin", "link")
    terminal.wait_exit(0)
    equal(decode_text(world, terminal.picture("-e", "-N")), link)
    server.stop()
    log = server.errors.read_text()
    contains(log, "backup", "link")
    assert key not in log


def start_host(world, *flags, **options):
    terminal = Terminal(world, "host", "den", "--listen", "127.0.0.1", "--port", "0", "--name",
                        "ann", *NO_EXTRAS, *flags, **options)
    return terminal, re.search(r"gomoku join (\S+)", terminal.wait("gomoku join"))[1]


def guest(world, address, *commands):
    peer = world.dial(address)
    for command in commands:
        peer.ok(command)
    return peer


def test_the_host_types_powers_at_the_board(world):
    terminal, address = start_host(world)
    ben = guest(world, address, "NAME ben", "JOIN den")
    terminal.wait("Move 1")
    terminal.type("mute ben", "say hush", "admin say last round")
    terminal.wait("The host announces: last round")
    contains(ben.through("^NOTICE"), "HOST muted", "CHAT ann hush")
    terminal.type("who")
    terminal.wait("ben: in room den, address 127.0.0.1, muted")
    terminal.keys("q")
    terminal.type("admin")
    terminal.wait("decide ROOM", "prune DATE")
    terminal.keys("q")
    terminal.type("decide den draw")
    terminal.wait("draw, by the host's decision")
    terminal.type("close den")
    terminal.wait("Lobby of your server", "the host has closed the room den")
    ben.expect("^CLOSED")


def test_a_script_that_hosts_has_them_too_and_a_guest_has_not(world):
    host = world.client("host", "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS)
    ben = world.client("join", host.expect("gomoku join").split()[-1], "--name", "ben")
    ben.send("kick tester", "admin kick tester", "admin backup x")
    ben.expect("not a point")
    ben.expect("only the host may do that")
    ben.expect("only the host may do that")
    host.send("admin kick ben")
    host.expect("ben is removed")
    equal(ben.finish()[0], 1)
    contains(ben.errors.read_text(), "the host has removed you")


def test_the_hosts_menu(world):
    terminal, address = start_host(world)
    terminal.type("lobby")
    terminal.wait("Host's menu")
    terminal.keys("h")
    terminal.wait("Announce")
    ben = guest(world, address, "NAME ben", "CLAIM", "JOIN hall key=k")
    cy = guest(world, address, "NAME cy", "JOIN hall key=k")

    def use(target, power, told):
        terminal.wait("Announce", target)
        terminal.click_text(target)
        terminal.click_text(power)
        terminal.wait(told)

    use("ben ✓   ", "Mute", "ben is muted")
    use("Room hall", "cy wins (White)", "The game in hall is ended")
    contains(ben.through("^OVER white decided"), "HOST muted")
    use("Room hall", "Close the room", "hall is closed")
    use(" cy   ", "Ban for an hour", "would hit others too")
    terminal.type("y")
    contains(cy.expect("^BYE"), "banned until=")
    use("Ban of 127.0.0.1", "Lift the ban", "is lifted")
    dan = guest(world, address, "NAME dan")
    terminal.keys("a")
    terminal.type("tea is ready")
    dan.expect("^NOTICE tea is ready")
    terminal.wait("It is announced")
    terminal.keys("r", "Down", "Right", "Enter", "Enter")
    terminal.wait("New rooms start from", "renju")
    contains(dan.ok("JOIN")[0], "rule=renju")
    terminal.keys("q")
    terminal.click_text("New game")
    terminal.wait("Start", "Renju")


def test_a_crowd_hides_neither_the_hosts_keys_nor_the_outcome(world):
    terminal, address = start_host(world)
    for number in range(20):
        guest(world, address, f"NAME p{number}", f"JOIN table{number // 2}")
    terminal.type("lobby")
    terminal.wait("Watch table", "h Host's menu", "c Claim your name")
    terminal.keys("h")
    terminal.wait("in room table0", "a Announce")
    terminal.click_text(" p1   ")
    terminal.click_text("Mute")
    terminal.wait("p1 is muted")


def test_q_does_not_agree_to_a_power(world):
    terminal, address = start_host(world)
    ben, _ = guest(world, address, "NAME ben"), guest(world, address, "NAME cy")
    terminal.type("admin ban ben")
    terminal.wait("would hit others too")
    terminal.type("q")
    terminal.wait("nothing was changed")
    ben.ok("PING")
