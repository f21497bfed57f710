"""Every branch of every opening rule. A step is who acts, what TURN allows, and what they say."""
import signal

from harness import cases, contains, equal, field, play
from terminal import Terminal

TEN = "a1,a2,a3,a4,a5,a6,a7,a8,a9,a10"
CHOICE = "move,swap,stay"
THREE = "A move a1; A move b5; A move o15"
STANDARD = "A move h8; A move h9; A move j10"
TARAGUCHI = f"A move h8; B {CHOICE} h9; A {CHOICE} j10; B {CHOICE} k5"

# Each ends with who then moves freely, the colour of that stone, and who is Black.
BRANCHES = [
    ("pro", "A move h8; B move a1; A move k8", "B white A"),
    ("longpro", "A move h8; B move h9; A move l8", "B white A"),
    ("swap", f"{THREE}; B {CHOICE} h8", "A black A"),
    ("swap", f"{THREE}; B {CHOICE} STAY", "B white A"),
    ("swap", f"{THREE}; B {CHOICE} SWAP", "A white B"),
    ("swap2", f"{THREE}; B {CHOICE},extend h8", "A black A"),
    ("swap2", f"{THREE}; B {CHOICE},extend STAY", "B white A"),
    ("swap2", f"{THREE}; B {CHOICE},extend SWAP", "A white B"),
    ("swap2", f"{THREE}; B {CHOICE},extend EXTEND; B move h8; B move h9; A swap,stay STAY",
     "B white A"),
    ("swap2", f"{THREE}; B {CHOICE},extend EXTEND; B move h8; B move h9; A swap,stay SWAP",
     "A white B"),
    ("soosyrv8", f"{STANDARD}; B {CHOICE} a1; B declare DECLARE 2; "
     "A swap,stay,propose PROPOSE b1,b2; B move b2", "B white A"),
    ("soosyrv8", f"{STANDARD}; B {CHOICE} STAY; B move a1; B declare DECLARE 1; "
     "A swap,stay,propose STAY; A propose PROPOSE b1; B move b1", "B white A"),
    ("soosyrv8", f"{STANDARD}; B {CHOICE} SWAP; A move a1; A declare DECLARE 8; "
     "B swap,stay,propose SWAP; A propose PROPOSE b1 b2 b3 b4 b5 b6 b7 b8; B move b8", "B white A"),
    ("taraguchi10", f"{TARAGUCHI}; A {CHOICE},propose l12; B {CHOICE} a1", "A black A"),
    ("taraguchi10", f"{TARAGUCHI}; A {CHOICE},propose STAY; A move,propose d4; B {CHOICE} STAY",
     "B white A"),
    ("taraguchi10", f"{TARAGUCHI}; A {CHOICE},propose SWAP; B move d4; A {CHOICE} SWAP",
     "B white A"),
    ("taraguchi10", f"{TARAGUCHI}; A {CHOICE},propose PROPOSE {TEN}; B move a7", "B white A"),
    ("taraguchi10", f"{TARAGUCHI}; A {CHOICE},propose STAY; A move,propose PROPOSE {TEN}; "
     "B move a1", "B white A"),
    ("taraguchi10", f"A move h8; B {CHOICE} SWAP; A move i9; B {CHOICE} SWAP; A move f6; "
     f"B {CHOICE} SWAP; A move e5; B {CHOICE},propose d4; A {CHOICE} a1", "B black B"),
    ("taraguchi10", f"A move h8; B {CHOICE} STAY; B move i9; A {CHOICE} STAY; A move f6; "
     f"B {CHOICE} STAY; B move e5; A {CHOICE},propose d4; B {CHOICE} SWAP", "A white B"),
]
NAMES = {"A": "alice", "B": "bob"}
SAMPLES = {"move": "m13", "swap": "SWAP", "stay": "STAY", "extend": "EXTEND",
           "declare": "DECLARE 3", "propose": "PROPOSE m13"}


def state_of(peer):
    peer.events()
    return peer.ok("STATE")[1:-1]


@cases(*[(f"{opening}-{i}", opening, *rest) for i, (opening, *rest) in enumerate(BRANCHES)])
def test_branch_with_a_kill_before_every_step(world, _, opening, steps, outcome):
    flags = ["--db", str(world.path("db"))]
    server = world.server(*flags)
    peers = dict(zip("AB", server.pair(f"rule=renju opening={opening}")))
    tokens = {who: peer.token for who, peer in peers.items()}
    for step in steps.split("; "):
        before = state_of(peers["A"])
        server.stop(signal.SIGKILL)
        server = world.server(*flags)
        peers = {who: server.peer(None, f"RESUME {token}") for who, token in tokens.items()}
        equal(state_of(peers["A"]), before)

        who, can, command = step.split(" ", 2)
        equal((before[-2].split()[1], field(before[-2], "can")), (NAMES[who], can))
        equal(peers[who].ok("WAIT")[-1], "OK WAIT turn")
        peers["B" if who == "A" else "A"].refused(command, "not-your-turn")
        for other in SAMPLES.keys() - set(can.split(",")):
            peers[who].refused(SAMPLES[other], "not-allowed")
        peers[who].ok(command)

    who, stone, black = outcome.split()
    state = state_of(peers["A"])
    equal((state[-2].split()[1:3], field(state[0], "black")), ([NAMES[who], stone], NAMES[black]))
    assert "can=" not in state[-2]
    contains(peers[who].refused("SWAP", "not-allowed"), "no opening rule")
    peers[who].ok("m13")


@cases(("pro", "", "g8", "on h8"), ("pro", "h8 a1", "j10", "outside the central 5x5"),
       ("longpro", "h8 a1", "k11", "outside the central 7x7"),
       ("soosyrv8", "h8", "h10", "inside the central 3x3"),
       ("soosyrv8", "h8 h9", "k8", "inside the central 5x5"),
       ("taraguchi10", "h8 h9 h10", "l8", "inside the central 7x7"),
       ("taraguchi10", "h8 h9 h10 h11", "m8", "inside the central 9x9"))
def test_zones(world, opening, moves, point, words):
    peer = world.server().peer("ann", f"JOIN color=both opening={opening}", *moves.split())
    contains(peer.refused(point, "not-allowed"), words)


def test_fifth_moves(world):
    peer = world.server().peer("ann", "JOIN color=both rule=renju opening=soosyrv8")
    play(peer, peer, "h8 h9 h10 h11")
    for count in "0", "9", "two":
        peer.refused(f"DECLARE {count}", "bad-argument")
    equal(peer.ok("DECLARE 2")[0], "DECLARED 2")
    for points, code, words in [("g9", "not-allowed", "PROPOSE 2"), ("g9,h9", "occupied", "h9"),
                                ("g9,z9", "off-board", "o15"), ("g9,g9", "not-allowed", "twice"),
                                ("g9,i9", "not-allowed", "g9 and i9")]:
        contains(peer.refused(f"PROPOSE {points}", code), words)
    heard = peer.ok("PROPOSE g9, g10")
    equal((heard[0], field(heard[1], "choices")), ("PROPOSED g9,g10", "g9,g10"))
    contains(peer.refused("a1", "not-allowed"), "g9,g10")
    equal(peer.ok("g10")[0], "MOVED 5 black g10")
    equal(field(peer.ok("UNDO")[1], "choices"), "g9,g10")


def test_a_mirror_between_two_columns_counts(world):
    peer = world.server().peer("ann", "JOIN color=both opening=soosyrv8", "h8", "h9", "i8", "i9",
                               "DECLARE 2")
    peer.refused("PROPOSE g8,j8", "not-allowed")
    peer.ok("PROPOSE g8,g9")  # that mirror would turn Black into White


def test_undo_takes_a_swap_back_with_the_stone_before_it(world):
    alice, bob = world.server().pair("opening=swap2")
    play(alice, alice, "a1 b2 c3")
    equal(bob.ok("SWAP")[-3:], ["SWAPPED black=bob white=alice", "TURN alice white", "OK SWAP"])
    bob.refused("UNDO", "not-allowed")
    equal(alice.ok("UNDO")[-2], "OFFER undo alice to=2")
    equal(bob.ok("ACCEPT")[-4:-1],
          ["UNDONE 2", "SWAPPED black=alice white=bob", "TURN alice black can=move"])


def test_clock_token_and_score_stay_with_the_player(world):
    server = world.server()
    alice, bob = server.pair("opening=swap time=1+100")
    play(alice, alice, "a1 b2 c3")
    equal(alice.ok("b2 n=2"), ["OK MOVE b2"])
    turn = bob.ok("SWAP")[-2]
    assert int(field(turn, "white_ms")) > 300000 > 60000 >= int(field(turn, "black_ms")), turn
    alice = server.peer(None, f"RESUME {alice.token}")
    equal(alice.heard[-1], "OK RESUME demo color=white name=alice")
    equal(bob.ok("RESIGN")[-2], "SCORE alice 1 bob 0 draws=0")
    equal(play(alice, bob, "REMATCH REMATCH")[-3], "START 2 black=bob white=alice")


def test_board_tells_a_netcat_player_what_to_do(world):
    peer = world.server().peer("ann", "JOIN color=both opening=taraguchi10 size=9", "e5")
    peer.send("BOARD")
    contains("\n".join(peer.through("^OK")), "#  5       .[X].       5",
             "place a white stone inside the central 3x3, or SWAP colours, or STAY")


def test_two_plain_clients_play_swap2_from_pipes(world):
    server = world.server()
    clients = [world.client("join", server.address, "demo", "--opening", "swap2", "--name", name,
                            "--color", color)
               for name, color in [("ann", "black"), ("ben", "white")]]
    clients[0].send("h8", "a1", "h9", "swap", "a3", "a4", "a5")
    clients[1].send("extend", "a2", "o15", "o14", "o13")
    contains("\n".join(clients[1].through("ann wins")), "or type swap (take Black) or extend",
             "5. ben (X) plays o15", "The colours are swapped: ben is Black")


def test_soosyrv_on_the_full_screen(world):
    terminal = Terminal(world, "local", "--rule", "renju", "--opening", "soosyrv8")
    terminal.wait("Place a black stone on h8")
    terminal.type("h8")
    screen = terminal.wait("Place a white stone in the central 3x3")
    assert terminal.is_shaded("f8") and not terminal.is_shaded("g8"), screen
    terminal.type("h9", "j10", "swap", "k5", "declare 3")
    terminal.wait("propose POINTS (3)")
    terminal.click("a1")
    terminal.click("c3")
    equal(terminal.around("c3", terminal.wait("> propose a1 c3"))[1], "?")
    terminal.keys("Up", "Enter", "Enter")
    terminal.wait("Pick Black's fifth move: a1,c3,c4")
    terminal.click("c4")
    terminal.wait("Move 6")
