"""gomoku bot: Gomocup engines in a server's seats."""
import os
import signal

from harness import cases, contains, equal, field


def bot(world, server, engine, *flags):
    return world.client("bot", server.address, "demo", "--engine", engine, "--think", "5", *flags)


def recorded(world):
    return world.script("pbrain-taped", f"""while read -r line; do
        echo "$line" >>{world.path('tape')}; echo "$line"; done | {world.engine}""")


def scripted(world, replies):
    """Answers START, and each request for a move with the next of the replies."""
    world.path("replies").write_text("".join(f"{reply}\n" for reply in replies))
    return world.script("scripted", f"""while read -r line; do case $line in
        START*) echo MESSAGE hello; echo OK;;
        BEGIN*|TURN*|DONE*) reply=$(head -1 {world.path('replies')})
            sed -i 1d {world.path('replies')}; [ "$reply" = crash ] && exit; echo "$reply";;
        esac; done""")


@cases("free", "swap2", "soosyrv8")
def test_two_engines_play_a_match(world, opening):
    server = world.server()
    flags = ["--games", "2", "--size", "9", "--rule", "renju", "--opening", opening]
    players = [bot(world, server, world.engine, *flags, "--name", name) for name in ("one", "two")]
    for player in players:
        status, output = player.finish()
        assert status == 0 and "Sorry" not in output, (output, player.errors.read_text())
    games = server.peer().ok("GAMES")
    equal(games[-1], "OK GAMES 2")
    assert all(field(game, "reason") in ("line", "full") for game in games[:-1]), games


def test_the_bot_passes_when_only_forbidden_points_are_left(world):
    """The one empty point, d1, would give Black six in a row."""
    rows = ["XXX.XXO", "OOXXOOX", "XXOOXXO", "OOXXOOX", "XXOOXXO", "OOXXOOX", "XXOOXOO"]
    black, white = (",".join(f"{'abcdefg'[x]}{y + 1}" for y, row in enumerate(rows)
                             for x, stone in enumerate(row) if stone == own) for own in "XO")
    server = world.server()
    alice = server.peer("alice", "JOIN demo size=7 rule=renju color=white "
                                 f"black_stones={black} white_stones={white}")
    player = bot(world, server, world.engine, "--games", "1")
    equal(alice.expect("^MOVED"), "MOVED 1 black pass")
    alice.ok("d1")
    equal(player.finish()[0], 0)


@cases(("a1,c1,e1", "MOVED 1 black (?!h8)"), ("a1,c1,e1,g1", "OVER white forbidden"))
def test_a_foul_is_the_engines_own_only_if_it_can_count_that_it_is_black(world, white, heard):
    server = world.server()
    alice = server.peer("alice", "JOIN demo rule=renju foul=lose color=white "
                                 f"black_stones=f8,g8,h6,h7 white_stones={white}")
    bot(world, server, scripted(world, ["7,7"]))
    alice.expect(f"^{heard}")


def test_what_the_engine_is_told_through_an_undo_and_a_restart(world):
    flags = ["--db", str(world.path("games.db"))]
    server = world.server(*flags)
    alice = server.peer("alice", "JOIN demo rule=standard undo=free black_stones=a15")
    player = bot(world, server, recorded(world))
    for command in "WAIT", "c1", "WAIT", "o1", "WAIT", "UNDO", "o15", "WAIT":
        alice.ok(command)
    alice.ok("DRAW")
    alice.expect("^DECLINED draw taped")
    tape = world.path("tape").read_text()
    contains(tape, "START 15\n", "INFO rule 1\n", "INFO timeout_turn 5\n",
             "BOARD\n0,0,2\n2,14,2\nDONE\n", "TURN 14,14\n", "14,0,2\nDONE\n")

    server.stop(signal.SIGKILL)
    back = world.server(*flags, "--port", str(server.port)).peer(None, f"RESUME {alice.token}")
    back.ok("a8")
    back.expect("^MOVED 6 white")
    back.ok("RESIGN")
    back.ok("REMATCH")
    back.expect("^MOVED 1 black")
    player.process.send_signal(signal.SIGINT)
    equal(player.finish()[0], 0)
    assert world.path("tape").read_text().endswith("END\n")


@cases((3, "SWAP", "SWAPPED"), (3, "0,0", "MOVED 4 white a15"), (3, "0,0 1,0", "MOVED 5 black b15"),
       (5, "SWAP", "TURN alice white"), (5, "0,0", "MOVED 6 white a15"))
def test_swap2_replies(world, stones, reply, heard):
    server = world.server()
    color = "black" if stones == 3 else "white"
    alice = server.peer("alice", f"JOIN demo opening=swap2 color={color}")
    bot(world, server, scripted(world, [reply] if stones == 3 else ["7,7 8,8 9,9", reply]))
    for command in ["WAIT", "h8", "h9", "h10"] if stones == 3 else ["WAIT", "EXTEND", "c3", "c4"]:
        alice.ok(command)
    alice.expect(f"^{heard}")


def test_an_engine_without_swap2_gets_help_with_the_opening(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo opening=swap2 color=white")
    player = bot(world, server, scripted(world, ["UNKNOWN"]))
    alice.expect("^MOVED 3")
    player.expect("makes this opening's choices")


def test_a_crash_and_an_illegal_move_are_tried_again_but_not_for_ever(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    player = bot(world, server, scripted(world, "crash 7,7 0,0 crash 99,99 crash".split()))
    for command in "WAIT", "h8", "WAIT", "h9":
        alice.ok(command)
    contains(alice.heard, "MOVED 2 white a15")
    status, output = player.finish()
    equal(status, 1)
    contains(output, "99,99 is not on the board")
    contains(player.errors.read_text(), "the engine ended", "returns to the game")
    alice.expect("^AWAY")


def test_no_seat_is_taken_for_what_cannot_play(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo win=4")
    for engine, words in [(str(world.path("missing")), "not a program"),
                          (world.script("mute", "exit"), "Gomocup engine"),
                          (world.script("small", "read -r _; echo ERROR only 20; cat"), "only 20"),
                          (world.engine, '"In a row" is 4')]:
        player = bot(world, server, engine)
        equal(player.finish()[0], 1)
        contains(player.errors.read_text(), words)
    equal(alice.events(), [])


def test_an_engine_for_one_size_asks_for_that_size(world):
    server = world.server()
    engine = world.script("large",
                          'read -r line; case $line in *20*) echo OK;; *) echo ERROR;; esac; cat')
    bot(world, server, engine).expect("^Room demo, 20x20")


def grumbler(world, on_question):
    return world.script("grumbler", f"""while read -r line; do case $line in START*) echo OK;;
        *game_type*) echo ERROR what is that;; BEGIN*|DONE*) {on_question};; esac; done""")


@cases(("free", "0,0", "a15"), ("swap2", "0,0 1,0 2,0", "c15"))
def test_an_error_that_a_reply_follows_is_no_failure(world, opening, reply, last):
    server = world.server()
    alice = server.peer("alice", f"JOIN demo color=white opening={opening}")
    player = bot(world, server, grumbler(world, f"echo {reply}"))
    equal(alice.expect("^MOVED"), "MOVED 1 black a15")
    output = "".join(player.through(f"plays {last}"))
    assert "Sorry" not in output and "does not play" not in output, output


@cases(("exit", "ended without an answer"), (":", "gave no answer in 2010 ms"))
def test_an_error_with_no_reply_is_told_with_what_came_of_it(world, action, outcome):
    server = world.server()
    server.peer("alice", "JOIN demo color=white")
    equal(bot(world, server, grumbler(world, action)).expect("Sorry"),
          f"Sorry: the engine {outcome}, after saying: ERROR what is that.")


def test_the_bots_engine_keeps_the_priority_that_the_bot_was_given(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo color=white")
    bot(world, server, world.script("pbrain-nice", f"nice >{world.path('nice')}; {world.engine}"))
    alice.expect("^MOVED 1")
    equal(int(world.path("nice").read_text()), os.nice(0))
