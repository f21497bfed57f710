"""Joining, pairing, watching and leaving."""
from harness import contains, equal, field, play


def room_of(peer, command):
    return peer.ok(command)[-1].split()[2]


def test_quick_pairing_needs_the_same_options_and_a_connected_player(world):
    server = world.server()
    server.peer("named", "JOIN demo")
    gone = server.peer("gone")
    rooms = {room_of(gone, "JOIN")}
    gone.quit()
    for options in "size=9", "key=secret", "color=white":
        rooms.add(room_of(server.peer(), f"JOIN {options}"))
    second_white = room_of(server.peer(), "JOIN color=white")
    equal(len(rooms | {second_white, "demo"}), 6)
    for options in "size=9 win=5 rule=freestyle", "key=secret", "":
        heard = server.peer().ok(f"JOIN {options}")
        contains(heard[1], "START")
        assert heard[-1].split()[2] in rooms


def test_bad_options_are_refused_and_make_no_room(world):
    peer = world.server().peer()
    for options, cause in [
            ("size=2", "3..26"), ("size=27", "3..26"), ("win=2", "3..size"), ("win=16", "fit"),
            ("size=4 win=5", "fit"), ("size=", "needs a value"), ("size=9 size=9", "twice"),
            ("speed=1", "no option"), ("extra", "name=value"), ("rule=go", "freestyle"),
            ("undo=maybe", "ask"), ("color=red", "black"), ("first=-", "black"),
            ("partner=x", "color=both"), ("black_stones=h8 white_stones=h8", "twice"),
            ("black_stones=p1", "off"), ("black_stones=8,8", "h8"), ("key=" + "k" * 129, "128"),
            ("black_stones=a1,a2,a3,a4,a5", "already win"),
            ("size=3 black_stones=a1,b1,c2,a3,b3 white_stones=c1,a2,b2,c3", "fill"),
            ("time=5", "minutes+seconds"),
            ("opening=rif", "swap2"), ("foul=win", "refuse"), ("bot=9", "1..8")]:
        contains(peer.refused(f"JOIN demo {options}", "bad-argument"), cause)
    equal(peer.ok("LIST"), ["OK LIST 0"])
    contains(peer.ok("JOIN demo ＳＩＺＥ＝４ Rule=STANDARD time=none opening=free")[0],
             "size=4 win=3 rule=standard")


def test_a_joiner_may_repeat_the_options_but_not_change_them(world):
    server = world.server()
    server.peer("alice", "JOIN demo size=20 win=18")
    bob = server.peer("bob")
    contains(bob.refused("JOIN demo size=19", "mismatch"), "size=20")
    for options in "win=5", "undo=off", "color=black", "color=both", "key=k", "black_stones=t20":
        bob.refused(f"JOIN demo {options}", "mismatch")
    contains(bob.ok("JOIN DEMO win=18")[-1], "OK JOIN demo color=white")
    server.peer().refused("JOIN demo size=9", "room-full")


def test_a_random_colour_is_sometimes_each(world):
    peer = world.server().peer()
    colours = set()
    for _ in range(64):
        colours.add(field(peer.ok("JOIN demo color=random")[-1], "color"))
        peer.ok("LEAVE")
    equal(colours, {"black", "white"})


def test_a_private_room_is_hidden_and_needs_its_key(world):
    server = world.server()
    alice = server.peer("alice", "JOIN den key=Sésame")
    eve = server.peer("eve")
    equal(eve.ok("LIST"), ["OK LIST 0"])
    equal(eve.ok("WHO"), ["PLAYER alice room=-", "PLAYER eve room=-", "OK WHO 2"])
    for command in "JOIN den", "JOIN den key=sésame", "WATCH den", "WATCH den key=Sésam":
        eve.refused(command, "bad-key")
    assert "Sésame" not in str(eve.ok("WATCH den key=Sésame") + alice.events())


def test_chat_stays_in_its_room_or_the_lobby(world):
    server = world.server()
    alice, bob = server.pair()
    carol, dave = server.peer("carol"), server.peer("dave")
    alice.ok("SAY in the room")
    carol.ok("SAY in the lobby")
    equal(bob.events(), ["CHAT alice in the room"])
    equal(dave.events(), ["CHAT carol in the lobby"])


def test_a_stranger_to_the_password_hears_and_shows_nothing(world):
    server = world.server("--password", "pw")
    outsider, insider = server.peer(), server.peer(None, "AUTH pw", "SAY psst")
    contains(outsider.hello, "auth=required")
    equal(outsider.events(), [])
    equal(insider.ok("WHO")[-1], "OK WHO 1")


def test_a_watcher_follows_and_cannot_play(world):
    server = world.server()
    alice, bob = server.pair()
    play(alice, bob, "h8 i9")
    carol = server.peer("carol")
    equal(carol.ok("WATCH demo")[:-1], alice.ok("STATE")[-7:-1])
    for command in "j10", "UNDO", "DRAW", "RESIGN", "REMATCH", "ACCEPT", "DECLINE":
        carol.refused(command, "not-playing")
    carol.send("WAIT", "SAY well played")
    alice.ok("j10")
    bob.ok("RESIGN")
    equal(carol.reply()[-3:], ["OVER black resign game=1 winner=alice",
                               "SCORE alice 1 bob 0 draws=0", "OK WAIT over"])
    equal(carol.reply()[0], "CHAT carol well played")


def test_a_closing_room_returns_its_watchers_to_the_lobby(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    carol = server.peer("carol", "WATCH demo")
    carol.send("PING", "WAIT")
    carol.reply()
    alice.ok("LEAVE")
    heard = carol.reply()
    equal(heard[:2], ["LEFT alice", "CLOSED demo"])
    contains(heard[2], "ERR not-in-room")
    carol.refused("WATCH demo", "no-room")


def test_leaving_resigns_and_resets_the_room(world):
    server = world.server()
    alice, bob = server.pair()
    alice.ok("LEAVE")
    equal(bob.events(), ["OVER white resign game=1 winner=bob", "SCORE alice 0 bob 1 draws=0",
                         "LEFT alice"])
    equal(bob.ok("WAIT"), ["OK WAIT over"])
    server.peer().refused(f"RESUME {alice.token}", "bad-token")
    server.peer("carol", "JOIN demo")
    equal(bob.ok("STATE")[-2], "SCORE carol 0 bob 0 draws=0")


def test_one_connection_plays_both_sides(world):
    server = world.server()
    server.peer("taken")
    solo = server.peer("ann")
    for partner in "taken", "ANN":
        solo.refused(f"JOIN color=both partner={partner}", "name-taken")
    equal(solo.ok("JOIN desk color=both partner=ben")[1], "START 1 black=ann white=ben")
    server.peer().refused("NAME ben", "name-taken")
    play(solo, solo, "h8 i9")
    equal(solo.ok("UNDO"), ["UNDONE 1", "TURN ben white", "OK UNDO"])
    equal(solo.ok("WAIT"), ["OK WAIT turn"])
    equal(solo.ok("RESIGN")[0], "OVER black resign game=1 winner=ann")
    equal(solo.ok("REMATCH")[0], "START 2 black=ben white=ann")
    solo.quit()
    again = server.peer()
    equal(again.ok(f"RESUME {solo.token}")[-1], "OK RESUME desk color=both name=ann")
    equal(again.ok("DRAW")[1], "SCORE ann 1 ben 0 draws=1")
    again.ok("LEAVE")
    equal(again.ok("LIST"), ["OK LIST 0"])


def test_many_rooms_at_once_stay_apart(world):
    server = world.server("--max-per-address", "0")
    pairs = [[server.peer(f"{side}{i}", f"JOIN r{i} size=3") for side in "bw"] for i in range(100)]
    for turn, point in enumerate("a1 b1 a2 b2 a3".split()):
        for pair in pairs:
            pair[turn % 2].ok(point)
    for i, (_, white) in enumerate(pairs):
        equal(white.expect("^OVER"), f"OVER black line game={i + 1} winner=b{i} line=a1,a2,a3")


def test_board_on_draws_after_every_change(world):
    server = world.server()
    alice = server.peer("alice", "BOARD on", "JOIN demo size=3 undo=free")
    bob = server.peer("bob", "JOIN demo")
    alice.ok("b2")
    bob.ok("a1")
    contains("\n".join(alice.through("Move 3")), "#  1[O]. . 1")
    bob.ok("UNDO")
    contains("\n".join(alice.through("Move 2")), "#  2 .[X]. 2", "#  1 . . . 1")
    alice.ok("BOARD off")
    bob.ok("a1")
    alice.send("PING")
    equal(alice.through("^OK"), ["MOVED 2 white a1", "TURN alice black", "OK PING"])


def test_list_tells_a_person_which_rooms_are_not_live(world):
    server = world.server()
    server.peer("ann", "JOIN waits")
    server.peer("ben", "JOIN runs color=both")
    server.peer("cai", "JOIN ended color=both", "RESIGN")
    server.peer("dee", "JOIN left").quit()
    server.peer("eve", "JOIN paused bot=1").quit()

    def notes(peer, command):
        peer.send(command)
        return [line for line in peer.through("^OK L") if line.startswith("#")]

    reader = server.peer("fay")
    equal(notes(reader, "LIST"), ["#   The game in ended is over.",
                                  "#   No player is connected to left.",
                                  "#   No player is connected to paused."])
    equal(notes(reader, "LOBBY"), [])
    equal(notes(server.peer("gus", "DETAILS"), "LIST"), [])
