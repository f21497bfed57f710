"""gomoku solve."""
from harness import cases, contains, equal
from test_chinese import speak_chinese

THREE = ["--black-stones", "h8,i8,j8", "--white-stones", "a1,a3,a15"]
TWO_TWOS = ["--black-stones", "h8,i8,j9,j10", "--white-stones", "a1,a3,a15,o1"]


def solve(world, *arguments, stdin=""):
    done = world.run(world.gomoku, "solve", *arguments, stdin=stdin)
    equal((done.returncode, done.stderr), (0, ""))
    return done.stdout.splitlines()


def referee(peer, options, answer):
    """The line must be legal, and win with its last stone. Returns the winner."""
    word, *moves = answer.split()
    equal((options, word), (options, "win:"))
    peer.ok(f"JOIN color=both {options}")
    heard = [peer.ok(move) for move in moves][-1]
    peer.ok("LEAVE")
    _, winner, reason, *_ = next(line for line in heard if line.startswith("OVER")).split()
    equal((options, reason), (options, "line"))
    return winner


def test_a_win_by_threes_is_none_by_fours(world):
    equal(solve(world, *TWO_TWOS, "--fours"), ["no win"])
    [answer] = solve(world, *TWO_TWOS)
    options = f"black_stones={TWO_TWOS[1]} white_stones={TWO_TWOS[3]}"
    equal(referee(world.server().peer(), options, answer), "black")


def test_no_win_says_what_was_ruled_out_and_scripts_can_read_it_in_chinese(world):
    first, second = solve(world, *THREE, "--first", "white")
    equal(first, "no win")
    contains(second, "none by open threes and fours")
    speak_chinese(world)
    first, second = solve(world, *THREE, "--first", "white")
    equal((first, "活三" in second), ("no win", True))


def test_the_last_position_of_a_file_under_the_rule_given(world):
    overline = "c8 a1 d8 a3 e8 a5 g8 a7 h8 b8"
    equal(solve(world, "-", "--fours", stdin=overline), ["win: f8"])
    equal(solve(world, "-", "--fours", "--rule", "renju", stdin=overline), ["no win"])
    equal(solve(world, "-", "--fours", "--first", "white", stdin=overline), ["no win"])
    equal(solve(world, "--size", "3", "--black-stones", "a1,a2", "--fours"), ["win: a3"])


def test_out_of_time(world):
    long_win = ["--black-stones", "h8,i7,g10", "--white-stones", "h9,c3,m3"]
    equal(solve(world, *long_win, "--think", "1")[0], "unknown")


@cases(("solve - --black-stones a1", 2, "not both"), ("local --fours", 2, "goes with solve"),
       ("solve --game 2", 2, "--game goes with"), ("solve -", 1, "nothing to solve"),
       ("solve --size 9 --black-stones o15", 2, "o15"), ("solve nowhere.sgf", 1, "can't read"),
       ("solve --white-stones a1,a2,a3,a4,a5", 2, "a1"))
def test_what_solve_refuses(world, words, status, cause):
    done = world.run(world.gomoku, *words.split(), stdin="a1 b1 a2 b2 a3 b3 a4 b4 a5")
    equal((done.returncode, done.stdout), (status, ""))
    contains(done.stderr, cause)


def test_no_help_during_a_game_against_a_person_even_after_quitting(world):
    def is_refused(*words):
        done = world.run(world.gomoku, *words, stdin="h8 i9")
        return "while you are playing a person" in done.stderr

    server = world.server()
    ann = world.client("join", server.address, "demo", "--name", "ann")
    ann.expect("Waiting for an opponent")
    assert not is_refused("solve", "-", "--fours")
    bob = server.peer("bob", "JOIN demo")
    ann.send("h8")
    ann.expect("Move 2")
    assert is_refused("solve", "-") and is_refused("analyze", "-")
    ann.send("quit")
    ann.finish()
    assert is_refused("solve", "-")
    bob.ok("RESIGN")
    ann = world.client("join", server.address, "demo", "--name", "ann")
    ann.expect("resign")
    ann.finish()
    assert not is_refused("solve", "-", "--fours")
