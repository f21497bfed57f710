"""Seats that outlive their connections."""
import socket

from harness import contains, equal, field, play


def test_a_running_game_keeps_seat_and_name(world):
    server = world.server()
    alice, bob = server.pair()
    alice.ok("h8")
    alice.socket.close()
    bob.expect("^AWAY alice")
    other = server.peer()
    other.refused("NAME alice", "name-taken")
    other.refused("JOIN demo", "room-full")
    other.refused(f"RESUME {alice.token.upper()}", "bad-token")
    equal(field(other.ok("LIST")[0], "away"), "alice")
    heard = other.ok(f"RESUME {alice.token}")
    equal(heard[1:], ["START 1 black=alice white=bob", "MOVED 1 black h8", "TURN bob white",
                      "SCORE alice 0 bob 0 draws=0", "OK RESUME demo color=black name=alice"])
    equal(bob.events(), ["BACK alice"])


def test_resuming_replaces_the_older_connection_and_its_held_commands(world):
    server = world.server()
    alice, bob = server.pair()
    bob.send("PING", "WAIT", "a1")
    bob.reply()
    newer = server.peer(None, f"RESUME {bob.token}")
    equal(bob.rest(), ["BYE replaced"])
    equal(alice.ok("h8"), ["MOVED 1 black h8", "TURN bob white", "OK MOVE h8"])
    equal(newer.ok("i9")[-3], "MOVED 2 white i9")


def test_grace_runs_only_against_the_player_to_act(world):
    server = world.server("--grace", "1")
    alice, bob = server.pair()
    bob.quit()
    # A seat that goes away later runs out first, which shows that a second has passed.
    later = server.peer("later", "JOIN other")
    watcher = server.peer(None, "WATCH other")
    later.quit()
    equal(watcher.through("^CLOSED")[-2:], ["LEFT later", "CLOSED other"])
    alice.ok("h8")
    equal(alice.expect("^OVER"), "OVER black abandoned game=1 winner=alice")
    alice.expect("^LEFT bob")
    server.peer().refused(f"RESUME {bob.token}", "bad-token")


def test_a_game_starts_against_an_away_seat_whose_name_was_free(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    alice.quit()
    namesake = server.peer("alice")
    bob = server.peer("bob")
    equal(bob.ok("JOIN demo")[1], "START 1 black=alice white=bob")
    namesake.ok("WATCH demo")
    namesake.ok("LEAVE")
    equal(bob.events()[-1], "LEFT alice role=watcher")
    back = server.peer("ally")
    equal(back.ok(f"RESUME {alice.token}")[-1], "OK RESUME demo color=black name=ally")
    room, news = bob.events()
    equal((field(room, "black"), news), ("ally", "BACK ally"))


def test_an_idle_away_seat_yields_to_its_name_or_its_colour(world):
    server = world.server()
    for name, wish in ("alice", ""), ("carol", "color=black"):
        first = server.peer("alice", f"JOIN {name}")
        first.quit()
        second = server.peer(name)
        contains(second.ok(f"JOIN {name} {wish}")[0], "state=waiting", f"black={name} white=-")
        server.peer().refused(f"RESUME {first.token}", "bad-token")
        second.quit()


def test_after_a_game_a_newcomer_takes_the_away_seat(world):
    server = world.server()
    alice, bob = server.pair()
    bob.ok("RESIGN")
    bob.quit()
    alice.events()
    server.peer("carol", "JOIN demo")
    equal(alice.events(), ["LEFT bob", "JOINED carol white", "START 2 black=alice white=carol",
                           "TURN alice black"])


def test_a_deserted_finished_room_is_made_anew_and_watchers_stay(world):
    server = world.server()
    alice, bob = server.pair("size=3")
    carol = server.peer("carol", "WATCH demo")
    play(alice, bob, "a1 b1 a2 b2 a3")
    alice.quit()
    bob.quit()
    carol.events()
    server.peer("dave", "JOIN demo size=9")
    heard = carol.events()
    equal([line.split()[0] for line in heard], ["LEFT", "LEFT", "ROOM", "JOINED"])
    equal(field(heard[2], "size"), "9")


def test_a_guest_never_gets_the_name_of_a_seat(world):
    server = world.server()
    server.peer("guest2", "JOIN demo").quit()
    equal(field(server.peer().hello, "name"), "guest3")


def test_commands_received_before_a_full_close_still_run(world):
    server = world.server()
    alice, bob = server.pair()
    alice.send(*["PING"] * 500, "h8")
    alice.socket.close()
    equal(bob.raw_line(), "MOVED 1 black h8")


def test_a_killed_script_is_noticed_and_its_held_moves_are_dropped(world):
    server = world.server()
    alice, bob = server.pair()
    bob.send("WAIT", "a1")
    bob.socket.shutdown(socket.SHUT_WR)
    equal(bob.raw_line(), "# Still waiting.")
    bob.socket.close()
    alice.expect("^AWAY bob")
    alice.ok("h8")
    equal(alice.events(), [])
