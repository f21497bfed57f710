"""gomoku standings, and gomoku games --all."""
import re
import shlex
import sqlite3

from harness import cases, contains, equal, play
from terminal import Terminal
from test_chinese import speak_chinese


def win(server, winner, loser, moves="h8"):
    black = server.peer(winner, "JOIN demo")
    white = server.peer(loser, "JOIN demo")
    play(black, white, moves)
    white.ok("RESIGN")
    for peer in black, white:
        peer.ok("LEAVE")
        peer.quit()


def many_games(server, count):
    peer = server.peer("ann", "JOIN alone color=both")
    peer.send(*["h8", "RESIGN", "REMATCH"] * count, "PING")
    peer.expect("^OK PING")


def export(world, *flags):
    done = world.run(world.gomoku, "games", *flags, "--all")
    equal((done.returncode, done.stderr), (0, ""))
    return done.stdout


def test_standings_are_a_table_whose_columns_line_up(world):
    server = world.server()
    contains(world.run(world.gomoku, "standings", server.address).stdout, "no results yet")
    for winner, loser in ("ann", "小明"), ("小明", "cy"), ("小明", "ann"):
        win(server, winner, loser)
    server.peer("ann", "CLAIM")
    done = world.run(world.gomoku, "standings", server.address, "--since", "3h")
    equal((done.returncode, done.stdout.splitlines()), (0, [
        "   #  Name                          Won   Lost  Drawn",
        "   1  小明                            2      1      0",
        "   2  ann ✓                           1      1      0",
        "   3  cy                              0      1      0"]))
    alone = world.run(world.gomoku, "standings", server.address, "--name", "cy").stdout
    equal(alone.splitlines()[1].split(), ["cy", "0", "1", "0"])
    speak_chinese(world)
    contains(world.run(world.gomoku, "standings", server.address).stdout, "名字", "胜")


def test_standings_go_on_past_the_first_page(world):
    server = world.server()
    for number in range(51):
        win(server, f"w{number}", f"l{number}")
    lines = world.run(world.gomoku, "standings", server.address).stdout.splitlines()
    equal((len({line.split()[1] for line in lines[1:]}), lines[-1].split()[0]), (102, "102"))


def test_the_export_has_every_game_in_the_order_of_their_ends(world):
    database = str(world.path("db"))
    server = world.server("--db", database)
    many_games(server, 45)
    win(server, "cy", "dan", "a1 b2")
    server.stop()
    with sqlite3.connect(database) as connection:
        connection.execute("UPDATE games SET ended = ended - 36000 WHERE black = 'cy'")
    connection.close()
    server = world.server("--db", database)
    for source in [server.address], ["--db", database]:
        equal(export(world, *source, "--to", "moves").splitlines(), ["a1 b2"] + ["h8"] * 45)
        equal(export(world, *source, "--to", "moves", "--since", "3h"), "h8\n" * 45)
        equal(export(world, *source, "--to", "moves", "--name", "dan"), "a1 b2\n")
    collection = export(world, server.address)
    again = world.run(world.gomoku, "convert", "-", "--to", "moves", stdin=collection)
    equal((again.stdout.splitlines(), collection.count("[ann]")), (["a1 b2"] + ["h8"] * 45, 45))


def test_an_empty_export_says_so_beside_its_output(world):
    done = world.run(world.gomoku, "games", world.server().address, "--all", "--to", "sgf")
    equal((done.returncode, done.stdout), (0, ""))
    contains(done.stderr, "no finished game")
    contains(world.run(world.gomoku, "games", "--all").stderr, "give its address")


def test_a_terminal_sees_the_progress_and_the_file_does_not(world):
    server = world.server()
    many_games(server, 3)
    command = shlex.join([world.gomoku, "games", server.address, "--all", "--to", "moves"])
    log = world.path("terminal")
    terminal = Terminal(world, "-c", f"read -r _; {command} >{world.path('out')}", program="sh")
    terminal.tmux("pipe-pane", f"cat >{log}")
    terminal.keys("Enter")
    assert re.search("^Games exported: 3$", terminal.wait_exit(0), re.M)
    terminal.wait_until(lambda _: "Finding the games" in log.read_text(), "the progress")
    equal(world.path("out").read_text(), "h8\n" * 3)


def test_an_export_that_is_cut_short_fails(world):
    listener, address = world.listener()
    client = world.client("games", address, "--all", "--to", "moves")
    server = world.accept(listener)
    game = "black=a white=b result=black reason=resign moves=1 ended=5 room=r size=15"
    server.send("HELLO gomoku 1 name=guest1")
    server.answer("DETAILS", "OK DETAILS")
    server.answer("GAMES", *(f"GAME {number} {game}" for number in (3, 2, 1)), "OK GAMES 3")
    server.answer("RECORD 1", "ERR no-game pruned meanwhile")
    server.answer("RECORD 2", f"GAME 2 {game}", "MOVES h8", "OK RECORD 2")
    server.answer("RECORD 3", "BYE shutdown")
    equal(client.finish(), (1, "h8"))
    contains(client.errors.read_text(), "shutting down")


@cases(("games --all --to psq", "PSQ holds one game"),
       ("games --all --to sgf --game 1", "give one of them"), ("local --all", "goes with games"),
       ("games --since today", "--since goes with"), ("standings", "needs the server's address"),
       ("games --all --to sgf --since 3/4/2026", "could be"))
def test_wrong_usage_is_named(world, line, cause):
    done = world.run(*world.namespace(), world.gomoku, *line.split())
    equal(done.returncode, 2)
    contains(done.stderr, cause)
