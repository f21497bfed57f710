"""The host's powers, over the wire."""
import re
import signal
import socket
import time

from club import KEY, club_server, events_until_closed, host, member
from harness import cases, contains, equal, field

ELSEWHERE = "127.0.0.2"


def test_no_power_works_without_the_key(world):
    """The words come from the server's own table, by way of HELP."""
    server = club_server(world)
    alice, bob = server.pair()
    alice.send("HELP admin")
    words = re.findall("^# ([a-z]+) ", "\n".join(alice.through("^OK")), re.M)
    contains(words, "login", "kick", "house", "prune")
    admin = host(server)
    for word in set(words) - {"login"}:
        for arguments in ["", "bob", "demo black", "size=9", "before=9999999999 force=yes"]:
            equal(alice.ask(f"ADMIN {word} {arguments}")[0].split()[:2], ["ERR", "not-admin"])
        assert "has no command" not in admin.ask(f"ADMIN {word}")[-1], word
    alice.refused("ADMIN", "not-admin")
    alice.refused(f"ADMIN login {KEY.upper()}", "bad-password")
    alice.refused("ADMIN status", "not-admin")
    equal(bob.events(), [])


def test_an_admin_is_told_how_to_say_it(world):
    admin = host(club_server(world))
    contains(admin.refused("ADMIN", "bad-argument"), "HELP admin")
    contains(admin.refused("ADMIN smite ben", "bad-argument"), "smite")
    contains(admin.refused("ADMIN decide den", "bad-argument"), "usage: ADMIN decide room result")
    contains(admin.refused("ADMIN backup x.db", "bad-argument"), "gomoku admin backup")
    for command in ["kick ben", "mute ben", "ban ben", "unban ben", "token ben", "ban 1.2.3"]:
        admin.refused(f"ADMIN {command}", "no-player")
    for command in ["kick host", "mute host", "ban host"]:
        admin.refused(f"ADMIN {command}", "bad-argument")
    admin.refused("ADMIN close den", "no-room")


def test_the_key_stands_for_the_password(world):
    server = club_server(world, "--password", "pw")
    peer = server.peer()
    peer.refused("ADMIN status", "not-admin")
    equal(peer.ok(f"admin LOGIN {KEY}"), ["OK ADMIN login"])
    peer.ok("LIST")


def test_each_use_is_logged_but_no_secret_is(world):
    server = club_server(world, "--quiet")
    alice, _ = server.pair()
    admin = host(server)
    admin.ok("ADMIN status")
    admin.ok("ADMIN mute alice")
    token = field(admin.ok("ADMIN token alice")[-1], "token")
    admin.ok("ADMIN note backup made")
    log = server.errors.read_text()
    equal(re.findall("admin host at 127.0.0.1: (.*)", log),
          ["login", "mute alice", "token alice", "note backup made"])
    assert KEY not in log and token not in log and alice.token not in log, log


def test_the_host_sees_everyone_and_every_room(world):
    server = club_server(world)
    member(server, "ann", "JOIN den key=plum", source=ELSEWHERE)
    server.peer("ben", "JOIN den key=plum").quit()
    admin = host(server)
    admin.ok("ADMIN mute ben")
    equal(admin.ok("ADMIN who"), ["PLAYER ann room=den address=127.0.0.2 claimed=yes",
                                  "PLAYER host room=- address=127.0.0.1 admin=yes",
                                  "PLAYER ben room=den address=127.0.0.1 muted=yes away=ben",
                                  "OK ADMIN who"])
    room, _ = admin.ok("ADMIN rooms")
    assert re.match("ROOM den state=playing .* private=yes$", room) and "plum" not in room, room
    contains(admin.ok("ADMIN status")[0], " rooms=1 playing=1 games=1 claims=1 bans=0 uptime=")


def test_a_notice_reaches_players_watchers_and_the_lobby(world):
    server = club_server(world, "--password", "pw")
    people = [server.peer(None, "AUTH pw", command) for command in ["JOIN a", "WATCH a", "PING"]]
    stranger = server.peer()
    server.peer(None, f"ADMIN login {KEY}", "ADMIN say 十点 结束\u202e")
    for person in people:
        equal(person.expect("^NOTICE"), "NOTICE 十点 结束")
    equal(stranger.events(), [])


def test_a_mute_stops_chat_and_offers_but_not_play(world):
    server = club_server(world)
    alice, bob = server.pair()
    admin = host(server)
    alice.ok("h8")
    admin.ok("ADMIN mute ALICE")
    equal(alice.events(), ["HOST muted"])
    for command in ["SAY boo", "DRAW", "UNDO"]:
        alice.refused(command, "not-allowed")
    bob.ok("DRAW")
    contains(alice.ok("DRAW"), "OVER draw agreed game=1 winner=-")
    for command in ["REMATCH", "REMATCH size=9"]:
        alice.refused(command, "not-allowed")
    alice.quit()
    alice = server.peer(None, f"RESUME {alice.token}", "LEAVE", "NAME zed")
    alice.refused("SAY boo", "not-allowed")
    alice.refused("JOIN for=bob", "not-allowed")
    admin.ok("ADMIN unmute zed")
    equal(alice.ok("SAY sorry"), ["HOST unmuted", "CHAT zed sorry", "OK SAY"])


def test_signing_in_again_lifts_no_mute(world):
    server = club_server(world)
    ann = member(server, "ann")
    ann.quit()
    host(server).ok("ADMIN mute ann")
    server.peer(None, f"NAME ann code={ann.code}").refused("SAY boo", "not-allowed")


@cases("connected", "away")
def test_a_kick_gives_the_seat_up(world, where):
    server = club_server(world)
    alice, bob = server.pair()
    if where == "away":
        bob.quit()
    else:
        bob.send("WAIT")
    host(server).ok("ADMIN kick bob")
    if where == "connected":
        equal(events_until_closed(bob)[-1], "BYE kicked")
    equal(alice.events()[-3:], ["OVER black resign game=1 winner=alice",
                                "SCORE alice 1 bob 0 draws=0", "LEFT bob"])
    server.peer("bob").refused(f"RESUME {bob.token}", "bad-token")


def test_a_ban_shuts_the_address_out_until_it_is_lifted(world):
    server = club_server(world)
    ben = server.peer("ben", "JOIN den", source=ELSEWHERE)
    admin = host(server)
    banned, _ = admin.ok("ADMIN ban ben minutes=5")
    until = int(field(banned, "until"))
    assert abs(until - time.time() - 300) < 100, banned
    equal(events_until_closed(ben), [f"BYE banned until={until}"])
    equal(admin.ok("ADMIN bans"), [f"BANNED 127.0.0.2 name=ben until={until}", "OK ADMIN bans"])
    equal(admin.ok("LIST"), ["OK LIST 0"])
    for first in [None, "", "JOIN den", "HELP", "ADMIN status", "ADMIN login wrong", "end"]:
        again = server.connect(source=ELSEWHERE)
        if first == "end":
            again.socket.shutdown(socket.SHUT_WR)
        elif first is not None:
            again.send(first, "NAME ben", "JOIN den")
        equal(again.rest(), [f"BYE banned until={until}"])
    equal(admin.ok("LIST"), ["OK LIST 0"])
    admin.ok("ADMIN unban BEN")
    server.peer("ben", source=ELSEWHERE)


def test_a_ban_of_a_shared_address_needs_force(world):
    server = club_server(world)
    ben = server.peer("ben", source=ELSEWHERE)
    cai = server.peer("cai", "JOIN den", source=ELSEWHERE)
    cai.quit()
    admin = host(server)
    contains(admin.refused("ADMIN ban ben", "not-allowed"), "cai", "force=yes")
    admin.refused("ADMIN ban ::FFFF:127.0.0.2", "not-allowed")
    equal(ben.events(), [])
    equal(admin.ok("ADMIN ban ::ffff:127.0.0.2 force=yes")[0], "BANNED 127.0.0.2")
    equal(events_until_closed(ben), ["BYE banned"])
    admin.refused(f"RESUME {cai.token}", "bad-token")
    equal(admin.ok("ADMIN ban FD00:0::1")[0], "BANNED fd00::1")
    admin.ok("ADMIN unban fd00:0:0::1")


def test_a_host_can_lift_the_ban_of_their_own_address(world):
    server = club_server(world)
    server.peer("ben")
    admin = host(server)
    contains(admin.refused("ADMIN ban ben", "not-allowed"), "host")
    admin.ok("ADMIN ban ben force=yes")
    admin.quit()
    again = server.connect()
    again.send(f"ADMIN login {KEY}", "ADMIN unban ben")
    contains(again.raw_line(), "HELLO")
    again.expect("^OK ADMIN unban")
    server.peer("ben")


@cases(("black", "OVER black decided game=1 winner=alice", 2), ("DRAW", "OVER draw decided", 2),
       ("abort", "OVER draw aborted game=1 winner=-", 0))
def test_the_host_decides_a_game(world, result, over, standings):
    server = club_server(world)
    alice, bob = server.pair()
    for player, move in [(alice, "h8"), (bob, "i9"), (alice, "j10")]:
        player.ok(move)
    admin = host(server)
    admin.ok(f"ADMIN decide demo {result}")
    contains(bob.expect("^OVER"), over)
    equal("HOST aborted" in bob.heard, result == "abort")
    equal(admin.ok("STANDINGS")[-1], f"OK STANDINGS {standings}")
    admin.refused("ADMIN decide demo white", "not-playing")


@cases("", "bot=1 color=black", "color=both", "for=cai")
def test_a_closed_room_sends_everyone_to_the_lobby(world, options):
    server = club_server(world)
    cai = server.peer("cai", "DETAILS")
    ann = server.peer("ann", f"JOIN den {options}")
    watcher = server.peer(None, "WATCH den")
    ann.send("WAIT over")
    admin = host(server)
    admin.ok("ADMIN close den")
    for person in ann, watcher:
        contains(person.through("^CLOSED den"), "HOST closed")
    if options in ("", "for=cai"):
        contains(ann.reply()[-1], "ERR not-in-room")
    equal("UNINVITED den" in cai.events(), options == "for=cai")
    ann.refused(f"RESUME {ann.token}", "bad-token")
    equal(admin.ok("LIST"), ["OK LIST 0"])
    ann.ok("JOIN den")


def test_a_new_token_kills_the_old_one(world):
    server = club_server(world)
    alice, bob = server.pair()
    alice.quit()
    admin = host(server)
    answer = admin.ok("ADMIN token alice")[-1]
    equal(field(answer, "room"), "demo")
    again = server.peer()
    again.refused(f"RESUME {alice.token}", "bad-token")
    again.ok(f"RESUME {field(answer, 'token')}")
    again.ok("h8")
    token = field(admin.ok("ADMIN token bob")[-1], "token")
    equal(bob.events()[-2:], ["HOST token", f"SEAT demo token={token} state=playing"])


@cases(("", "size=19 win=5 rule=renju opening=free time=5+3 undo=ask"),
       ("time=none", "size=19 win=5 rule=renju opening=free time=none undo=ask"),
       ("size=3", "size=3 win=3 rule=freestyle opening=free time=5+3 undo=ask"),
       ("foul=lose", "size=19 win=5 rule=renju opening=free time=5+3 undo=ask foul=lose"))
def test_house_rules_fill_in_what_a_join_leaves_out(world, given, options):
    server = club_server(world)
    admin = host(server)
    admin.ok("ADMIN house size=19 rule=renju")
    admin.ok("ADMIN house time=5+3")
    contains(server.peer().ok(f"JOIN {given}")[0], f"state=waiting {options} black")
    contains(server.peer().ok(f"JOIN {given}")[0], f"room1 state=playing {options} black")


def test_house_rules_are_shown_checked_and_dropped(world):
    server = club_server(world)
    old = server.peer(None, "JOIN old size=9")
    follower = server.peer(None, "DETAILS", "LOBBY")
    admin = host(server)
    usual = "HOUSE size=15 win=5 rule=freestyle opening=free time=none undo=ask"
    equal(admin.ok("ADMIN house"), [usual, "OK ADMIN house"])
    for bad in ["key=plum", "bot=3", "color=white", "size=99", "size=3 rule=renju", "19"]:
        admin.refused(f"ADMIN house {bad}", "bad-argument")
    house = admin.ok("ADMIN house rated=yes size=19")[0]
    equal(follower.expect("^HOUSE"), house)
    equal(server.peer(None, "DETAILS").ok("LOBBY")[0], house)
    contains(server.peer().ok("JOIN old")[0], "size=9")
    old.expect("^START")
    contains(member(server, "ann").ok("JOIN a")[0], "size=19", "rated=yes")
    assert "rated" not in server.peer().ok("JOIN b")[0]
    equal(admin.ok("ADMIN house none")[0], usual)


def test_prune_counts_before_it_removes(world):
    server = club_server(world)
    alice, bob = server.pair()
    alice.ok("RESIGN")
    for peer in alice, bob:
        peer.ok("LEAVE")
    admin = host(server)
    later = int(time.time()) + 100
    equal(admin.ok("ADMIN prune before=1000 force=yes"), ["OK ADMIN prune games=0"])
    equal(admin.ok(f"ADMIN prune before={later}"), ["OK ADMIN prune games=1"])
    equal(admin.ok("GAMES")[-1], "OK GAMES 1")
    equal(admin.ok(f"ADMIN prune before={later} force=yes"), ["OK ADMIN prune games=1"])
    equal(admin.ok("GAMES")[-1], "OK GAMES 0")
    admin.refused("ADMIN prune", "bad-argument")


def test_a_muted_seat_stays_muted_after_a_kill(world):
    database = str(world.path("club.db"))
    server = club_server(world, "--db", database)
    alice, _ = server.pair()
    host(server).ok("ADMIN mute alice")
    server.stop(signal.SIGKILL)
    server = world.server("--db", database)
    server.peer(None, f"RESUME {alice.token}").refused("SAY boo", "not-allowed")
