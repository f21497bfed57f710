"""JOIN with new= and for=."""
import signal

from harness import cases, contains, equal

TERMS = "size=9 win=5 rule=freestyle opening=free time=none undo=ask"


def test_a_new_room_is_never_paired(world):
    server = world.server()
    server.peer("ann", "JOIN")
    made = server.peer("ben").ok("JOIN new=yes")
    assert made[0].startswith("ROOM room2 state=waiting") and "pairing" not in made[0], made
    contains(server.peer("cai").ok("JOIN new=no")[-1], "OK JOIN room1")
    contains(server.peer("dee").ok("JOIN")[-1], "OK JOIN room3")
    server.peer().refused("JOIN ROOM2 new=yes", "room-exists")
    contains(server.peer().ok("JOIN room2")[-2], "TURN ben")


@cases(("new=maybe", "bad-argument"), ("new=yes new=no", "bad-argument"), ("new=", "bad-argument"),
       ("for=", "bad-argument"), ("for=a,b", "bad-argument"), ("for=ben for=ben", "bad-argument"),
       ("for=ANN", "bad-argument"), ("for=ben bot=1", "bad-argument"),
       ("for=ben color=both", "bad-argument"), ("for=nobody", "no-player"),
       ("den for=ben", "room-exists"))
def test_what_is_refused(world, arguments, code):
    server = world.server()
    ben = server.peer("ben", "JOIN den")
    server.peer("ann").refused(f"JOIN {arguments}", code)
    equal(ben.events(), [])


def test_only_the_invitee_gets_the_seat(world):
    server = world.server()
    ann, ben, cai = server.peer("ann"), server.peer("ben"), server.peer("cai")
    line = f"ROOM room1 state=waiting {TERMS} black=- white=ann for=ben"
    equal(ann.ok("JOIN for=BEN size=9 color=white")[0], line)
    equal(ben.events(), [f"INVITED room1 from=ann {TERMS}"])
    contains(ben.heard, "# ann keeps a seat for you: JOIN room1 takes it.")
    equal(cai.ok("LIST")[0], line)
    contains(cai.refused("JOIN room1", "room-full"), "kept for ben")
    contains(cai.ok("JOIN size=9")[-1], "OK JOIN room2")
    ann.quit()
    for wish in "white", "both":
        ben.refused(f"JOIN room1 color={wish}", "mismatch")
    contains(ben.ok("JOIN room1"), "START 1 black=ben white=ann")
    ben.ok("LEAVE")
    contains(server.peer().ok("JOIN room1")[-2], "TURN")


@cases(("ann", "LEAVE"), ("ben", "NAME other"), ("ben", "JOIN den"))
def test_the_invitee_hears_when_it_no_longer_holds(world, who, command):
    server = world.server()
    peers = {"ben": server.peer("ben", "DETAILS")}
    peers["ann"] = server.peer("ann", "JOIN den for=ben")
    peers[who].ok(command)
    peers["ben"].events()
    equal(peers["ben"].heard.count("UNINVITED den"), 1)


def test_an_invitation_opens_a_private_room_to_that_connection_alone(world):
    server = world.server()
    ben, cai = server.peer("ben"), server.peer("cai")
    server.peer("ann", "JOIN den key=plum for=ben")
    server.peer("dee", "JOIN nook key=plum for=cai")
    assert "plum" not in "".join(ben.events())
    ben.ok("JOIN den")
    cai.quit()
    newcomer = server.peer()
    equal(newcomer.ok("NAME cai"), ["OK NAME cai"])
    newcomer.refused("JOIN nook", "bad-key")
    newcomer.ok("JOIN nook key=plum")


def test_a_kept_seat_survives_a_restart(world):
    flags = "--db", str(world.path("games.db"))
    server = world.server(*flags)
    server.peer("ben")
    server.peer("ann", "JOIN den size=9 for=ben")
    server.stop(signal.SIGKILL)
    server = world.server(*flags)
    server.peer("cai").refused("JOIN den", "room-full")
    ben = server.peer()
    equal(ben.ok("NAME ben"), [f"INVITED den from=ann {TERMS}", "OK NAME ben"])
    contains(ben.ok("JOIN den"), "START 1 black=ann white=ben")
