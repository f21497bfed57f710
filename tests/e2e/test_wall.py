"""WALL: every public board on one connection."""
from club import club_server, host
from cup import Cup
from harness import contains, equal, field, play


def test_a_wall_sees_each_public_game_and_is_no_watcher(world):
    server = club_server(world)
    alice, bob = server.pair("time=5+3")
    alice.ok("h8")
    secret = server.peer("cai", "JOIN nook key=plum color=both")
    server.peer("dee", "JOIN waiting")
    wall = server.peer(None, "WALL")
    line = wall.expect("^POSITION")
    contains(line, "POSITION demo game=1 ", "black=alice white=bob turn=white black_ms=")
    equal(field(line, "moves"), "h8")

    secret.ok("a1")
    play(bob, alice, "a1 i8 a2 j8 a3 k8 a4 l8")
    contains(wall.expect("reason="), "won=black reason=line line=h8,i8,j8,k8,l8")
    host(server).ok("ADMIN say Pizza")
    wall.expect("^NOTICE Pizza")
    bob.ok("LEAVE")
    wall.expect("^CLEARED demo")
    assert not any("nook" in line or "waiting" in line for line in wall.heard)
    assert not any("watcher" in line or "guest" in line
                   for line in alice.ok("LIST") + alice.ok("WHO") + alice.heard[1:]
                   if "nook" not in line)


def test_a_wall_that_does_not_read_gets_the_latest_position_and_stays(world):
    server = world.server("--rate", "0", "--max-actions", "0")
    wall = server.peer(None, "WALL", receive_buffer=1024)
    player = server.peer("ann", "JOIN den color=both")
    for _ in range(60):
        player.send(*["h8", "UNDO"] * 50, "PING")
        player.expect("^OK PING")
    player.ok("a1")
    assert len(wall.through("moves=a1$")) < 3000
    wall.ok("WALL off")
    player.ok("a2")
    equal(wall.events(), [])


def test_walls_need_the_password_and_are_limited_for_each_address(world):
    server = world.server("--password", "sesame")
    server.peer().refused("WALL", "auth-required")
    walls = [server.peer(None, "AUTH sesame", "WALL") for _ in range(8)]
    walls[0].ok("WALL")
    server.peer(None, "AUTH sesame").refused("WALL", "busy")
    server.peer(None, "AUTH sesame", "WALL", source="127.0.0.2")


def test_a_wall_does_not_hear_a_private_rooms_name_when_it_closes(world):
    server = world.server()
    wall = server.peer(None, "WALL")
    server.peer("cai", "JOIN nook key=plum color=both", "a1", "LEAVE")
    equal(wall.events(), [])


def test_a_wall_hears_of_a_tournaments_progress(world):
    cup = Cup(world)
    wall = cup.server.peer(None, "DETAILS")
    contains(wall.ok("WALL")[0], "PROGRESS cup state=open")
    cup.enter("a")
    wall.expect("^PROGRESS cup .*players=1")
