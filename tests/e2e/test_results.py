"""Who wins, judged over the wire."""
from harness import cases, equal, field, play


def name(col, row):
    return f"{chr(ord('a') + col)}{row + 1}"


def all_lines(size, win):
    for across, up in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        for col in range(size):
            for row in range(size):
                line = [(col + across * i, row + up * i) for i in range(win)]
                if all(0 <= c < size and 0 <= r < size for c, r in line):
                    yield [name(*point) for point in line]


@cases((3, 3, 8), (4, 3, 24), (10, 5, 192), (15, 5, 572), (20, 5, 1152))
def test_every_line_wins_whichever_stone_is_last(world, size, win, line_count):
    peer = world.server("--quiet", "--rate", "0").peer("solo", f"JOIN size={size} color=both")
    points = [name(col, row) for col in range(size) for row in range(size)]
    lines = list(all_lines(size, win))
    equal(len(lines), line_count)
    for line in lines:
        far = [point for point in points if point not in line]
        for last in line:
            # White has one stone too few to win.
            firsts = [point for point in line if point != last]
            peer.send(*[p for pair in zip(firsts, far) for p in pair], last, "REMATCH")
        for last in line:
            heard = peer.through("^OK REMATCH|^ERR")
            over = next(text for text in heard if text.startswith("OVER"))
            equal(heard[heard.index(over) - 1], f"MOVED {2 * win - 1} black {last}")
            equal((over.split()[:3], field(over, "line")),
                  (["OVER", "black", "line"], ",".join(line)))


def test_the_result_comes_with_the_last_stone(world):
    alice, bob = world.server().pair()
    equal(play(alice, bob, "h8 a1 i8 a3 j8 a5 k8 a7 l8")[-4:],
          ["MOVED 9 black l8", "OVER black line game=1 winner=alice line=h8,i8,j8,k8,l8",
           "SCORE alice 1 bob 0 draws=0", "OK MOVE l8"])
    bob.refused("a9", "not-playing")


def test_a_line_does_not_wrap_around_the_edge(world):
    alice, bob = world.server().pair()
    equal(play(alice, bob, "m1 h8 n1 h10 o1 h12 a2 h14 b2")[-2], "TURN bob white")


@cases(("freestyle", "OVER black line game=1 winner=alice line=c8,d8,e8,f8,g8,h8"),
       ("standard", "TURN bob white"))
def test_overline(world, rule, expected):
    alice, bob = world.server().pair(f"rule={rule}")
    heard = play(alice, bob, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8")
    equal(heard[heard.index("MOVED 11 black f8") + 1], expected)


def test_a_full_board_is_a_draw(world):
    alice, bob = world.server().pair()
    points = [(x, y) for x in range(15) for y in range(15)]
    black = [name(x, y) for x, y in points if (x // 2 + y) % 2 == 0]
    white = [name(x, y) for x, y in points if (x // 2 + y) % 2 == 1]
    moves = [point for pair in zip(black, white) for point in pair] + black[-1:]
    equal(play(alice, bob, " ".join(moves))[-3:-1],
          ["OVER draw full game=1 winner=-", "SCORE alice 0 bob 0 draws=1"])


def test_a_set_up_position_counts_and_returns_for_the_rematch(world):
    server = world.server()
    alice = server.peer("alice")
    room = alice.ok("JOIN study white_stones=A1,b1,c1,d1 black_stones=h8 first=white")[0]
    assert "black_stones=h8 white_stones=a1,b1,c1,d1 first=white" in room, room
    bob = server.peer("bob")
    equal(bob.ok("JOIN study white_stones=d1,c1,b1,a1")[-2], "TURN bob white")
    bob.refused("h8", "occupied")
    bob.refused("UNDO", "not-allowed")
    equal(field(bob.ok("e1")[1], "line"), "a1,b1,c1,d1,e1")
    alice.ok("REMATCH")
    equal(bob.ok("REMATCH")[-2], "TURN alice white")
    equal(field(alice.ok("e1")[-3], "winner"), "alice")
