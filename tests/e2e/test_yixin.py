"""pbrain-gomoku as an analysis board sees it, in Yixin's dialect."""
import re

from harness import Program, cases, contains, equal, until

MOVE = r"^\d+,\d+"
# No search will prove anything here and end by itself.
QUIET = "3,3 4,4"
# Black's 7,7 would make two open threes.
DOUBLE_THREE = "7,5 0,0 7,6 0,14 8,7 14,0 9,7 14,14"
# The side to move must block at 4,0.
FACING_A_FOUR = "7,7 0,0 9,3 1,0 3,11 2,0 12,12 3,0"
# What Yixin-Board sends as it starts, at its level "Unlimited Time".
GREETING = ["info show_detail 1", "yxshowinfo", "START 15 15", "INFO max_node -1",
            "INFO timeout_match 100000000", "INFO time_left 100000000",
            "INFO timeout_turn 2000000", "INFO max_depth 225", "INFO time_increment 0",
            "INFO caution_factor 1", "INFO thread_num 1", "INFO hash_size 16384",
            "INFO pondering 0", "INFO vcthread 0", "INFO rule 0", "info usedatabase 1"]


def position(moves, command="yxboard"):
    """The side to move is always 1."""
    points = moves.split()
    return ["start 15 15", command,
            *(f"{point},{1 + (len(points) - i) % 2}" for i, point in enumerate(points)), "done"]


def as_board(world, *lines):
    program = Program(world, [world.engine])
    program.send(*GREETING, *lines)
    return program


def script(world, *lines):
    """The lines of output but for OK, from a pipe that is closed at once."""
    done = world.run(world.engine, stdin="".join(line + "\n" for line in lines))
    equal(done.returncode, 0)
    return [line for line in done.stdout.splitlines() if line != "OK"]


def reports(lines):
    """Each block of detail, as a dict."""
    blocks = "\n".join(lines).split("INFO PV DONE")[:-1]
    return [dict(re.findall(r"^INFO (\w+) (.*)$", block, re.M)) for block in blocks]


def threads_of(program):
    return int(re.search(r"Threads:\s*(\d+)", program.proc("status"))[1])


def test_the_greeting_and_a_game_bring_only_lines_that_the_board_knows(world):
    program = as_board(world, "INFO max_node 5000", "yxquerydatabaseall", "done",
                       *position("7,7", "board"), "yxquerydatabaseall", "7,7", "done")
    lines = program.through(MOVE)
    program.send("yxblockpathreset", "yxhashclear", "turn 0,0")
    lines += program.through(MOVE)
    assert re.fullmatch(r"MESSAGE INFO MAX_THREAD_NUM [1-9]\d*", lines[0]), lines
    assert re.fullmatch(r"MESSAGE INFO MAX_HASH_SIZE 2\d", lines[1]), lines
    equal(len([line for line in lines if not re.match("OK$|MESSAGE ", line)]), 2)

    row, column = map(int, lines[-1].split(","))

    def last(kind):
        return [line.split()[3] for line in lines if f"REALTIME {kind} " in line][-1]

    equal(last("BEST"), lines[-1])
    equal(last("PV"), f"{chr(ord('A') + column)}{15 - row}")
    int(last("VAL"))


@cases(1, 3)
def test_the_best_lines_deepen_together(world, threads):
    lines = script(world, "INFO show_detail 2", "INFO max_depth 6", "INFO timeout_turn 60000",
                   f"INFO thread_num {threads}", *position(QUIET), "yxnbest 3")
    found = reports(lines)
    equal([(r["DEPTH"], r["PV"], r["NUMPV"]) for r in found[:18]],
          [(str(depth), str(i), "3") for depth in range(1, 7) for i in range(3)])
    equal(list(found[0]), ["PV", "NUMPV", "DEPTH", "SELDEPTH", "NODES", "TOTALNODES", "TOTALTIME",
                           "SPEED", "EVAL", "WINRATE", "BESTLINE"])
    firsts = [r["BESTLINE"].split()[0] for r in found[-3:]]
    scores = [int(r["EVAL"]) for r in found[-3:]]
    equal((len(set(firsts)), firsts[0], scores), (3, lines[-1], sorted(scores, reverse=True)))
    equal([float(r["WINRATE"]) >= 0.5 for r in found[-3:]], [score >= 0 for score in scores])


def test_wins_and_losses_are_counted_in_moves_and_lost_points_are_marked(world):
    lines = script(world, "INFO show_detail 3", "INFO max_depth 3", *position(FACING_A_FOUR),
                   "yxnbest 2")
    equal((lines[-1], reports(lines)[-1]["EVAL"]), ("4,0", "-M2"))
    lost = [line.split()[-1] for line in lines if "REALTIME LOSE" in line]
    assert "4,0" not in lost and len(lost) == len(set(lost)) > 20, lost

    lines = script(world, "INFO show_detail 2", *position("7,5 0,0 7,6 0,14 7,7 14,0", "board"))
    won = reports(lines)[-1]
    equal((won["EVAL"], won["WINRATE"], len(won["BESTLINE"].split())), ("+M3", "1.0000", 3))


@cases(("yxstop", "yxnbest 2", 1), ("STOP", "begin", 2), ("yxstop", "yxbalanceone 0", 2))
def test_a_stop_behind_other_commands_ends_the_search_and_only_that_one(world, stop, go, threads):
    program = as_board(world, f"INFO thread_num {threads}", *position(QUIET), go)
    program.expect("DEPTH 4")
    program.send("yxquerydatabaseall", "7,7", "done", "about", stop)
    assert program.expect(MOVE).strip() not in QUIET.split()
    contains(program.raw_line(), "name=")
    program.send("yxstop", "INFO max_node 30000", "INFO show_detail 2", *position(QUIET),
                 "yxnbest 1")
    program.expect(r"INFO TOTALNODES [1-9]\d{4}")


def test_a_stop_that_comes_with_the_question_still_gets_a_sound_move(world):
    program = as_board(world, *position(FACING_A_FOUR), "yxnbest 5", "yxstop")
    equal(program.expect(MOVE).strip(), "4,0")


def test_a_long_search_marks_the_points_that_it_tries(world):
    program = as_board(world, *position(QUIET), "yxnbest 1")
    point = program.expect("^MESSAGE REALTIME POS ").split()[-1]
    equal(program.raw_line(), f"MESSAGE REALTIME DONE {point}")
    program.expect("^MESSAGE REALTIME REFRESH")


@cases("end", "", "start 15 15")
def test_a_board_that_leaves_ends_the_search(world, line):
    program = as_board(world, "INFO thread_num 2", *position(QUIET), "yxnbest 2")
    program.expect("DEPTH 4")
    program.send(line)
    if line:
        program.expect(MOVE)
    equal(program.finish()[0], 0)


def test_a_script_is_not_cut_short_by_its_end_and_gets_no_extra_line(world):
    lines = ["INFO max_node 20000", "INFO timeout_turn 60000", "START 15", "TURN 7,7", "TURN 0,0",
             "START 15", "TURN 3,3"]
    program = Program(world, [world.engine])
    program.send("INFO show_detail 2")
    patient = []
    for line in lines:
        program.send(line)
        patient += program.through(MOVE) if line.startswith("TURN") else []
    hasty = script(world, "INFO show_detail 2", *lines, "END")
    equal(*([r["TOTALNODES"] for r in reports(heard)] for heard in (hasty, patient)))
    equal(script(world, *lines, "END"), [line for line in patient if re.match(MOVE, line)])


def test_more_input_than_it_looks_ahead_is_all_obeyed(world):
    lines = script(world, "INFO max_node 20000", "START 15", "TURN 7,7", *["ABOUT"] * 30000)
    equal(len(lines), 30001)


@cases((2, DOUBLE_THREE, "0707"), (0, DOUBLE_THREE, ""), (2, DOUBLE_THREE + " 3,3", ""),
       (2, "9,10 0,0 9,11 0,14 10,12 14,0 11,12 14,14", "0912"), (2, "", ""))
def test_forbidden_points(world, rule, moves, points):
    equal(script(world, f"INFO rule {rule}", *position(moves), "yxshowforbid"),
          [f"FORBID {points}."])


def test_forbidden_points_after_its_own_move_are_the_opponents(world):
    """Black has a four, so White's move is known."""
    moves = "7,5 14,0 7,6 14,14 8,7 12,3 9,7 12,11 0,0 3,13 1,0 10,0 2,0 0,14 3,0"
    equal(script(world, "INFO rule 2", *position(moves, "board"), "yxshowforbid"),
          ["4,0", "FORBID 0707."])


def test_a_turn_after_the_users_stones_were_set_up_as_its_own(world):
    """Both have a four, and it must finish its own."""
    moves = "0,0 0,14 1,0 1,14 2,0 2,14 3,0 3,14"
    equal(script(world, *position(moves), "yxshowforbid", "turn 7,7"), ["FORBID .", "4,14"])


@cases("begin", "yxnbest 2", "yxbalanceone 0")
def test_blocked_points_are_not_played_until_they_are_freed(world, go):
    ask = [*position(FACING_A_FOUR), go]
    block = ["yxblock", "4,0", "5,5", "done"]
    moves = script(world, "INFO max_node 20000", "start 15 15", *block, *ask,
                   "yxblockundo", "4,0", "done", *ask, *block, "yxblockreset", *ask)
    equal([move == "4,0" for move in moves], [False, True, True])


@cases(("begin",), ("yxnbest 1",), ("INFO caution_factor 3", "begin"),
       ("yxblock", "14,14", "done", "begin"))
def test_a_lost_game_still_gets_a_block(world, *go):
    assert script(world, *position("7,7 0,0 7,8 0,2 7,9 0,4 7,10"), *go)[-1] in ("7,6", "7,11")


@cases((1, 0), (1, -300), (2, 0), (2, 200))
def test_a_balanced_move_scores_near_what_was_asked(world, count, wish):
    command = "yxbalanceone" if count == 1 else "yxbalancetwo"
    start = ["INFO show_detail 2", "INFO max_depth 2", "INFO timeout_turn 60000", *position(QUIET)]
    lines = script(world, *start, f"{command} {wish}")
    found = reports(lines)[-1]
    equal((found["BESTLINE"], len(lines[-1].split())), (lines[-1], count))
    miss = abs(int(found["EVAL"]) - wish)
    if count == 1:
        every = [r["EVAL"] for r in reports(script(world, *start, "yxsearchdefend"))
                 if r["DEPTH"] == "2" and "M" not in r["EVAL"]]
        miss -= min(abs(int(score) - wish) for score in every)
    assert miss < 50, found


def test_a_board_gets_two_balanced_moves_on_two_lines(world):
    program = as_board(world, "INFO max_depth 2", *position("7,7"), "yxbalancetwo 0")
    assert re.fullmatch(r"\d+,\d+", program.expect(MOVE).strip())
    assert re.fullmatch(r"\d+,\d+", program.raw_line())


def test_swap2_in_the_boards_words(world):
    lines = script(world, "INFO max_node 2000", "start 15 15", "yxswap2step1",
                   *position("7,7 0,0 7,8"), "yxswap2step2",
                   *position("0,0 7,7 14,14 7,8 0,14"), "yxswap2step3")
    equal([re.sub(r" \d+ \d+$", "", line) for line in lines],
          [f"MESSAGE SWAP2 {word}" for word in
           ("MOVE1", "MOVE2", "MOVE3", "SWAP1 YES", "SWAP2 NO")])


def test_what_it_lacks_is_refused_in_one_line_with_all_that_belongs_to_it(world):
    lines = script(world, "start 15 15", "yxblockpath", "7,7", "8,8", "done", "yxhashdump", "end",
                   "yxedittvddatabase 2 -1 5 0", "7,7", "done", "yxdraw", "about")
    equal([line.split()[0] for line in lines], ["UNKNOWN"] * 4 + ['name="gomoku",'])


def test_mistakes_get_one_error_each(world):
    mistakes = [["yxnbest 2"], ["yxblock", "1,1", "done"], ["start 15 20"],
                ["start 15 15", "yxnbest many"], ["yxbalanceone 1e9"], ["yxswap2step2"],
                ["yxblock", "15,0", "1,1", "done"], ["yxboard", "1,1,1", "1,1,2", "done"]]
    lines = script(world, *(line for mistake in mistakes for line in mistake))
    equal([line.split()[0] for line in lines], ["ERROR"] * len(mistakes))


def test_a_board_keeps_its_table_until_it_clears_it(world):
    program = as_board(world, "INFO show_detail 2", "INFO max_depth 8")

    def nodes(*lines):
        program.send(*lines, *position(QUIET), "yxnbest 1")
        return int(reports(program.through(MOVE))[-1]["TOTALNODES"])

    first, again, cleared = nodes(), nodes(), nodes("yxhashclear")
    assert again < first == cleared, (first, again, cleared)


def test_the_time_left_outlasts_the_start_that_follows_it(world):
    as_board(world, "INFO time_left 100", *position(QUIET, "board")).expect(MOVE)


def test_the_highest_caution_looks_at_the_whole_board(world):
    counts = [reports(script(world, "INFO show_detail 2", "INFO max_depth 1",
                             f"INFO caution_factor {factor}", *position("7,7"),
                             "yxsearchdefend"))[0]["NUMPV"] for factor in (3, 4, 5)]
    equal(counts, ["48", "80", "224"])


def test_it_ponders_in_silence_until_it_is_stopped_or_asked(world):
    program = as_board(world, "INFO show_detail 0", "INFO pondering 1", "INFO thread_num 2",
                       "INFO timeout_turn 50", *position("7,7", "board"))
    program.expect(MOVE)
    until(lambda: threads_of(program) == 2, lambda: "it does not ponder")
    program.send("yxquerydatabaseall", "done", "turn 0,0")
    assert re.match(MOVE, program.raw_line())
    program.send("yxstop", "about")
    contains(program.raw_line(), "name=")
    until(lambda: threads_of(program) == 1 and program.is_asleep(), lambda: "it ponders still")


@cases(([], 1), (["INFO thread_num 3"], 3),
       (["INFO thread_num 3", "INFO max_memory 10000000"], 1))
def test_it_uses_threads_only_where_it_may(world, lines, threads):
    program = Program(world, [world.engine])
    program.send("INFO show_detail 2", "INFO timeout_turn 60000", *lines, *position(QUIET, "board"))
    program.expect("INFO DEPTH 2")
    equal(threads_of(program), threads)


@cases((0, 1), (1, 3))
def test_a_question_spreads_over_cores_only_if_it_says_so(world, spreads, threads):
    world.env["GOMOKU_THREADS"] = "3"
    program = Program(world, [world.engine])
    program.send("ASK size=15 win=5 rule=0 move=1 own=1 black=h8 white=i9 last=i9 before=h8 can=0 "
                 "inside=0 outside=0 count=0 choices=- swaps=0 level=8 ms=300 seed=0 explains=0 "
                 f"goal=0 candidates=3 spreads={spreads}")
    most = 0
    while not program.has_input():
        most = max(most, threads_of(program))
    contains(program.raw_line(), "ANSWER")
    equal(most, threads)


def test_threads_and_a_large_hash_stay_within_the_memory_limit(world):
    program = Program(world, [world.engine])
    program.send("INFO max_node 300000", f"INFO max_memory {40 << 20}", "INFO hash_size 1000000",
                 "INFO thread_num 64", "INFO rule 1", *position(QUIET, "board"))
    program.expect(MOVE)
    peak = int(re.search(r"VmHWM:\s*(\d+)", program.proc("status"))[1])
    assert peak < 40 << 10 or "sanitize" in world.build, peak


@cases("yxnbest 1", "yxsearchdefend", "yxbalanceone 0")
def test_a_refused_position_is_not_analysed_in_part(world, go):
    refusal, *rest = script(world, "INFO max_node 100", *position("7,7 7,8 7,7 8,8"), go,
                            *position(FACING_A_FOUR), "yxnbest 1")
    contains(refusal, "ERROR", "different points")
    equal((rest[0], rest[-1]), ("ERROR the last position was refused; send another", "4,0"))


@cases((0, "ERROR the game is over"), (1, r"\d+,\d+"), (8, "ERROR the game is over"),
       (9, r"\d+,\d+"))
def test_a_game_that_its_rule_has_ended_is_not_analysed(world, rule, reply):
    six = " ".join(f"{2 * i},0 {i},7" for i in range(6))
    lines = script(world, "INFO max_node 100", f"INFO rule {rule}", *position(six), "yxnbest 1")
    assert re.fullmatch(reply, lines[-1]), lines
