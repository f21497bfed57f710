"""pbrain-gomoku as a Gomocup manager sees it."""
import re

from harness import Program, cases, contains, equal


def engine(world, *lines):
    program = Program(world, [world.engine])
    program.send("INFO max_node 3000", *lines)
    return program


def board(own, other):
    return ["BOARD", *(f"{p},1" for p in own.split()), *(f"{p},2" for p in other.split()), "DONE"]


def test_a_game_by_turns_with_every_line_end(world):
    done = world.run(world.engine, stdin="about\r\n\r\nINFO timeout_turn 0\rINFO nonsense 1\n"
                     "START 20\r\nBEGIN\r\nTURN 0,0\r\nTAKEBACK 0,0\r\nPLAY 0,0\r\nFLY\r\n"
                     "RESTART\r\nTURN 10,10\r\nEND\r\nABOUT\r\n")
    equal(done.returncode, 0)
    assert re.fullmatch(r'name="gomoku", version="[\d.]+"\nOK\n10,9\n\d+,\d+\nOK\n0,0\nUNKNOWN.*\n'
                        r'OK\n\d+,\d+\n', done.stdout), done.stdout


def test_mistakes_get_an_error_and_the_next_command_works(world):
    program = engine(world)
    for lines in [["BEGIN"], board("1,1", ""), ["START 2"], ["START 27"], ["START x"],
                  ["RECTSTART 15,20"]]:
        program.send(*lines)
        contains(program.raw_line(), "ERROR")
    for lines in [["TURN 15,0"], ["TURN"], ["TAKEBACK 1,1"], board("1,1", "1,1"),
                  ["BOARD", "1,1,3", "DONE"], ["SWAP2BOARD", "1,1", "DONE"], ["ASK size=3"],
                  ["TURN " + "9" * 20000]]:
        program.send("RECTSTART 15,15", *lines)
        equal(program.raw_line(), "OK")
        contains(program.raw_line(), "ERROR")
    equal(program.finish()[0], 0)


@cases((0, True), (1, False), (4, False), (8, True), (9, False))
def test_an_overline_wins_only_where_the_rule_says(world, rule, wins):
    program = engine(world, f"INFO rule {rule}", "START 15",
                     *board("2,7 3,7 4,7 6,7 7,7", "0,0 1,0 2,0 3,0 14,14"))
    equal(program.through(",")[-1], "5,7" if wins else "4,0")


@cases((1, "7,7"), (9, "4,0"))
def test_a_five_blocked_at_both_ends_is_no_win_in_caro(world, rule, move):
    program = engine(world, f"INFO rule {rule}", "START 15",
                     *board("3,7 4,7 5,7 6,7 14,14 12,14", "2,7 8,7 0,0 1,0 2,0 3,0"))
    equal(program.through(",")[-1], move)


def test_at_renju_it_knows_its_colour_from_the_stones(world):
    own, other = "5,7 6,7 7,8 7,9", "0,0 14,0 0,14 14,14"
    as_black = engine(world, "INFO rule 4", "START 15", *board(own, other))
    assert as_black.through(",")[-1] != "7,7"
    as_white = engine(world, "INFO rule 4", "START 15",
                      *board("2,7 3,7 4,7 6,7 7,7", other + " 12,14 12,12"))
    equal(as_white.through(",")[-1], "5,7")


def test_swap2_lays_three_stones_and_takes_the_better_side(world):
    program = engine(world, "START 15", "SWAP2BOARD", "DONE")
    equal(len(set(program.through(",")[-1].split())), 3)
    program.send("SWAP2BOARD", "7,7", "0,0", "8,8", "DONE")
    equal(program.raw_line(), "SWAP")
    program.send("SWAP2BOARD", "0,0", "7,7", "14,0", "8,8", "0,14", "DONE")
    assert re.fullmatch(r"\d+,\d+", program.raw_line())


def test_it_keeps_within_a_small_memory_limit(world):
    def peak_kib(limit):
        program = Program(world, [world.engine])
        program.send("INFO max_node 60000", f"INFO max_memory {limit}", "INFO rule 1", "START 20",
                     *board("3,4", "5,5 8,3"))
        program.expect(",")
        return int(re.search(r"VmHWM:\s*(\d+)", program.proc("status"))[1])

    limited, free = peak_kib(10 << 20), peak_kib(0)
    assert limited < free - 8000, (limited, free)
    assert limited < 10 << 10 or "sanitize" in world.build, limited


def test_a_turn_ends_by_its_time_limit_with_no_node_limit(world):
    program = Program(world, [world.engine])
    program.send("START 15", "INFO timeout_turn 100000000", "INFO timeout_match 100000000",
                 "INFO time_left -5", "TURN 7,7", "INFO time_left 2147483647",
                 "INFO timeout_turn 30", "TURN 0,0")
    program.expect(",")
    program.expect(",")


def test_the_command_line(world):
    contains(world.run(world.engine, "--help").stdout, "bench", "gomoku solo")
    done = world.run(world.engine, "fly")
    equal(done.returncode, 2)
    contains(done.stderr, "'fly'")


@cases(2, 4)
def test_both_numbers_for_renju_ban_a_double_three(world, rule):
    """Yixin and Rapfi say 2. Black has f8 g8 h7 h6, so h8 would win under any other rule."""
    black, white = ["5,7", "6,7", "7,8", "7,9"], ["0,0", "14,0", "0,14", "14,14"]
    stones = [f"{point},{side}" for pair in zip(black, white) for side, point in enumerate(pair, 1)]
    replies = [engine(world, f"INFO rule {number}", "INFO max_node 20000", "START 15", "BOARD",
                      *stones, "DONE").expect(r"^\d+,\d+") for number in (0, rule)]
    equal([reply.strip() == "7,7" for reply in replies], [True, False])
