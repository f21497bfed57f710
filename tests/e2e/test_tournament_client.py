"""Playing in a tournament with the terminal client: on the full screen, and in plain lines."""
import os
import re
import signal

from club import member
from cup import Cup
from harness import cases, contains, equal, until
from terminal import Terminal
from test_chinese import speak_chinese
from test_club_client import in_lobby


def lasting_cup(world, names, options=""):
    """One whose server can be restarted."""
    cup = Cup(world, names, options, ["--db", str(world.path("server.db"))])
    cup.flags += ["--port", str(cup.server.port)]
    return cup


def entrant(cup, *flags):
    terminal = Terminal(cup.world, "join", cup.server.address, "--tournament", "cup",
                        "--name", "ann", *flags)
    terminal.wait("Tournament cup", "as ann")
    return terminal


def wait_for_sentence(terminal, text):
    """Wherever its lines are broken."""
    terminal.wait_until(lambda screen: text in " ".join(screen.split()), text)


def has_rung(terminal):
    return terminal.tmux("display", "-p", "#{window_bell_flag}") == "1\n"


def entry_files(world):
    return list(world.path(".local/share/gomoku/entries").glob("*"))


def test_two_friends_see_nothing_of_tournaments(world):
    screen = in_lobby(world, world.server().address).wait("Your name")
    assert "ournament" not in screen and "Enter " not in screen.split("Press")[0], screen


def test_from_one_key_in_the_lobby_to_the_archive(world):
    cup = Cup(world, "ben cai dee", "rounds=2 pause=600")
    ann = in_lobby(world, cup.server.address, "--name", "ann")
    ann.wait("Tournament cup", "open for entries, 3 players", "Enter cup")
    ann.keys("e")
    ann.wait("4 players so far", "You have entered as ann")
    ann.keys("w")
    ann.wait("3 players so far", "Enter the tournament")
    ann.keys("e")
    ann.wait("4 players so far")
    assert not has_rung(ann)

    cup.start()
    ann.wait("room cup-1-2", "Round 1 of cup: you play cai")
    assert has_rung(ann)
    cup.resign("cai")
    cup["cai"].ok("LEAVE")
    screen = ann.wait("ann wins", "cai has left", "Enter leads back to the table")
    assert not re.search("Play again|Tally|free seat|new opponent", screen), screen
    ann.type("rematch")
    ann.wait_until(lambda screen: re.search("can't be|seat is empty", screen), "a refusal")
    ann.keys("Enter")
    ann.wait("1 game is not over yet", "place 1 of 4, with 1 point", "Watch cup-1-1")
    ann.click_text("Watch cup-1-1")
    ann.wait("room cup-1-1")
    cup.resign("dee")
    ann.wait("ben wins")
    ann.type("q")
    first = re.search(r"Round 2 of 2 starts in \d+:\d\d", ann.wait("Round 2 of 2 starts in"))[0]
    ann.wait_until(lambda screen: "starts in" in screen and first not in screen, "a countdown")

    cup.start()
    ann.wait("Round 2 of cup: you play ben")
    cup.resign("dee")
    cup.resign("ben")
    ann.wait("The tournament cup is over", "Enter leads back")
    equal(entry_files(world), [])
    ann.keys("Enter")
    ann.wait("The winner is ann", "Crosstable")
    ann.keys("Escape")
    ann.wait("All tournaments", "New game")
    ann.keys("t")
    ann.wait("won by ann, 4 players")
    ann.keys("Enter")
    ann.wait("Crosstable")
    ann.keys("c")
    ann.wait("Rd 1  Rd 2", "3b+ is a win")
    for key, name, text in ("s", "cup.csv", "1,ann,"), ("g", "cup.sgf", "RO[2]"):
        ann.keys(key)
        ann.wait("Save as", name)
        ann.type(f"~/{name}")
        ann.wait(f"Saved as ~/{name}")
        contains(world.path(name).read_text(), text)


def go_to_lobby(ann, cup):
    ann.keys("Escape")
    ann.wait("Withdraw from cup", "New game")


def go_to_form(ann, cup):
    go_to_lobby(ann, cup)
    ann.click_text("New game")
    ann.wait("Preset")


def go_to_question(ann, cup):
    go_to_lobby(ann, cup)
    ann.keys("Escape")
    ann.wait("would miss your games")


def go_to_replay(ann, cup):
    alice, _ = cup.server.pair()
    alice.ok("h8")
    alice.ok("RESIGN")
    go_to_lobby(ann, cup)
    ann.click_text("Past games")
    ann.click_text("alice 0-1 bob")
    ann.wait("a b c", "alice")


def go_to_watch(ann, cup):
    cup.server.pair()
    go_to_lobby(ann, cup)
    ann.click_text("Watch demo")
    ann.wait("room demo")


def go_to_casual_game(ann, cup):
    friend = cup.server.peer("cy", "JOIN den")
    go_to_lobby(ann, cup)
    ann.click_text("Join den")
    ann.wait("room den")
    return friend


def go_to_finished_game(ann, cup):
    go_to_casual_game(ann, cup).ok("RESIGN")
    ann.wait("Play again?")


PLACES = {"lobby": go_to_lobby, "form": go_to_form, "question": go_to_question,
          "replay": go_to_replay, "watching": go_to_watch, "playing": go_to_casual_game,
          "finished": go_to_finished_game}


@cases("lobby", "form", "question", "replay", "watching", "finished")
def test_a_player_is_fetched_from_anywhere(world, place):
    cup = Cup(world, "ben")
    ann = entrant(cup)
    PLACES[place](ann, cup)
    cup.start()
    ann.wait("room cup-1-1", "you play ben")
    cup["ben"].ok("h8")
    ann.wait("your turn")
    ann.type("i9")
    cup["ben"].expect("^MOVED 2 white i9")
    cup["ben"].ok("RESIGN")
    ann.wait("Enter leads back")
    ann.keys("Enter")
    ann.wait("The winner is ann", "Crosstable")
    ann.keys("Escape")
    ann.wait("Lobby of", "All tournaments")


def test_a_casual_game_is_warned_and_then_called_off(world):
    cup = Cup(world, "ben", "noshow=2")
    ann = entrant(cup)
    go_to_casual_game(ann, cup)
    cup.start()
    ann.wait("end this game within 0:0")
    ann.wait("room cup-1-1", "Your other game is called off")
    equal(list(world.path(".local/share/gomoku/seats").glob("*")), [])


def test_a_tournament_game_has_no_abort_no_hint_and_no_other_rules(world):
    cup = Cup(world)
    ann = entrant(cup)
    cup.host.ok("ADMIN computer cup level=1")
    cup.start()
    assert "F2" not in ann.wait("your turn")
    for word, answer in ("hint", "has no hints"), ("abort", "can't be aborted"), ("q", "resigns"):
        ann.type(word)
        ann.wait(answer)
    ann.type("y")
    ann.wait("The winner is computer1", "Crosstable")


@cases("--no-plain-board", "--plain")
def test_the_help_at_a_tournaments_board_leaves_out_what_is_refused_there(world, flag):
    cup = Cup(world, "ben")
    ann = entrant(cup, flag)
    ann.resize(80, 70)
    cup.start()
    ann.wait("you play ben")
    ann.keys("?", *["Enter"] * (flag == "--plain"))
    screen = ann.wait("give the game up", "a fifth move on offer")
    assert not re.search("abort|rematch|another game|another opponent|a good move", screen), screen


def test_byes_forfeits_rulings_and_an_early_end_are_told(world):
    cup = Cup(world, "ben cai", "rounds=3 noshow=2")
    ann = entrant(cup)
    cup.start()
    wait_for_sentence(ann, "you have a bye, which counts as a win")
    cup.host.ok("ADMIN result cup round=1 player=ben draw")
    for name in "ben", "cai":
        cup[name].quit()
    cup.start()
    wait_for_sentence(ann, "Round 2 of cup: waiting for")
    wait_for_sentence(ann, "you win against ben by forfeit")
    cup.host.ok("ADMIN result cup round=2 player=ann draw")
    wait_for_sentence(ann, "the host gives you 0.5 points for your game against ben")
    cup.host.ok("ADMIN withdraw cup ann")
    ann.wait("You are withdrawn. Press e")
    ann.keys("e")
    ann.wait("w  Withdraw")
    go_to_lobby(ann, cup)
    cup.host.ok("ADMIN finish cup")
    ann.wait("cup is over early: the host has ended it")


def test_the_lobby_asks_which_of_several_and_withdraws_with_one_key(world):
    cup = Cup(world)
    cup.host.ok("ADMIN tournament liga")
    ann = in_lobby(world, cup.server.address, "--name", "ann")
    ann.wait("Tournament liga", "Enter a tournament")
    ann.keys("e", "2")
    ann.wait("Tournament liga: Swiss", "as ann")
    ann.keys("Escape")
    assert "Enter a tournament" not in ann.wait("Withdraw from liga")
    ann.keys("w")
    ann.wait("You have withdrawn from liga", "Enter a tournament")
    contains(cup.host.ok("TABLE liga")[-2], "players=0")


def test_an_absent_player_returns_with_one_key(world):
    cup = Cup(world, "", "rounds=3 time=0.02+0")
    ann = entrant(cup)
    cup.enter("ben")
    cup.start()
    ann.wait("You have missed a game", "Enter leads back")
    ann.keys("Enter")
    ann.wait("Press e to return")
    ann.keys("Escape")
    ann.wait("Return to cup")
    ann.keys("e")
    ann.wait("You are in place 2 of 2")
    assert "state=" not in " ".join(cup.lines("PLACE"))


def test_a_restart_of_the_server_between_games_and_in_one(world):
    cup = lasting_cup(world, "ben")
    ann = entrant(cup)
    cup.restart(signal.SIGKILL)
    cup.resume("ben")
    cup.start()
    ann.wait("room cup-1-1")
    cup["ben"].ok("WAIT game")
    cup["ben"].ok("h8")
    ann.wait("your turn")
    cup.restart(signal.SIGKILL)
    cup.resume("ben")
    ann.wait("Reconnected")
    ann.type("i9")
    cup["ben"].expect("^MOVED 2 white i9")


def test_a_restart_of_the_client_between_games_and_in_one(world):
    cup = Cup(world, "ben")
    ann = entrant(cup)
    ann.keys("C-c")
    contains(ann.wait_exit(0), f"cup is not over: gomoku join {cup.server.address}")
    equal([file.stat().st_mode & 0o777 for file in entry_files(world)], [0o600])
    ann = Terminal(world, "join", cup.server.address)
    ann.wait("You have entered as ann")
    cup.start()
    cup["ben"].ok("WAIT game")
    cup["ben"].ok("h8")
    ann.wait("your turn")
    os.kill(ann.pid(), signal.SIGKILL)
    cup["ben"].expect("^AWAY ann")
    ann = Terminal(world, "join", cup.server.address, "--tournament", "cup")
    ann.wait("back in your unfinished game", "your turn")
    ann.keys("C-c")
    ann.wait_exit(0)
    cup["ben"].ok("RESIGN")
    until(lambda: "state=over" in cup.heading(), cup.heading)
    Terminal(world, "join", cup.server.address).wait("cup is over", "Waiting for an opponent")
    equal(entry_files(world), [])


@cases("watching", "playing")
def test_a_redial_leads_back_to_another_room_and_keeps_the_entry(world, place):
    cup = lasting_cup(world, "ben", "noshow=1")
    ann = entrant(cup)
    PLACES[place](ann, cup)
    cup.restart(signal.SIGKILL)
    ann.wait("Reconnected", "room de")
    cup.resume("ben")
    cup.start()
    ann.wait("room cup-1-1", "ann (you)")


def test_signing_in_on_another_machine_leads_to_the_running_game(world):
    cup = Cup(world, "ben")
    phone = member(cup.server, "ann", "ENTER cup")
    cup.start()
    phone.ok("WAIT game")
    ann = Terminal(world, "join", cup.server.address, "--tournament", "cup", "--name", "ann",
                   "--code", phone.code)
    ann.wait("room cup-1-1", "ann ✓ (you)")
    contains(entry_files(world)[0].read_text(), "\nann\n")


@cases("at the table", "at the board")
def test_a_token_from_the_host_leads_back_and_is_kept(world, place):
    cup = Cup(world, "ann ben")
    if place == "at the board":
        cup.start()
        cup["ann"].ok("WAIT game")
    cup["ann"].quit()
    advice = world.run(world.gomoku, "admin", "--server", cup.server.address, "token", "ann").stdout
    sign = "ann (you)" if place == "at the board" else "You have entered as ann"
    for flags in re.search("^--.*", advice, re.M)[0].split(), ["--name", "ann"]:
        ann = Terminal(world, "join", cup.server.address, *flags)
        ann.wait(sign)
        ann.keys("C-c")
        ann.wait_exit(0)


def test_plain_lines(world):
    cup = Cup(world, "ben cai dee", "rounds=2 pause=600")
    ann = entrant(cup, "--plain", "--no-plain-board")
    cup.start()
    ann.wait("Round 1 of cup: you play cai")
    cup.resign("cai")
    ann.wait("q leads back to the table")
    ann.type("q")
    ann.wait("1. ann", "Watch cup-1-1: ben against dee")
    cup.resign("dee")
    ann.wait("Round 2 of 2 starts in")
    ann.type("c")
    ann.wait("Rd 1", "Save all its games")


def test_a_script_plays_every_round_and_ends_with_the_tournament(world):
    cup = Cup(world, "ben", "games=2 pause=0 size=3")
    ann = world.client("join", cup.server.address, "--tournament", "cup", "--name", "ann")
    ann.expect("You have entered cup as ann")
    ann.send("resign", "a1", "a2", "a3")
    cup.start()
    cup["ben"].expect("^OVER")
    for line in "WAIT game", "WAIT", "b1", "WAIT", "b2":
        cup["ben"].ok(line)
    ann.expect("First place is shared")
    ann.rest()
    equal(ann.process.wait(), 0)


def test_five_hundred_players(world):
    cup = Cup(world, " ".join(f"p{i}" for i in range(499)), flags=["--max-per-address", "0"])
    ann = entrant(cup)
    cup.start()
    ann.wait("room cup-1-250")
    ann.type("resign")
    ann.wait("Enter leads back")
    ann.keys("Enter")
    ann.wait("249 games are not over", "of 500, with 0 points", "page 1 of 5")
    ann.keys("m", "End")
    ann.wait("3. p19")
    ann.keys("g")
    ann.wait("Round 1 of cup", "page 1 of 3")
    ann.keys("m", "m", "End", "Enter")
    ann.wait("room cup-1-249")
    ann.type("q")
    ann.wait("Tournament cup")
    ann.keys("Escape")
    ann.wait("Withdraw from cup")
    ann.keys("End")
    ann.wait("Past games", "Claim your name")


def test_in_chinese(world):
    speak_chinese(world)
    cup = Cup(world, "李雷 韩梅梅 王小明", "rounds=2 pause=600")
    ann = in_lobby(world, cup.server.address, "--name", "小安")
    ann.wait("报名 cup")
    ann.keys("e")
    ann.wait("已用名字 小安 报名")
    cup.start()
    ann.wait("cup 第 1 轮：你对 韩梅梅")
    ann.type("认输")
    ann.wait("按回车回到名次表")
    ann.keys("Enter")
    screen = ann.wait("还有 1 局没有结束", "对局中")
    equal(set(re.findall("[A-Za-z]{3,}", screen)), {"cup", "Esc"})
    ann.keys("c")
    ann.wait("3b+ 表示执黑胜")


@cases(("join --tournament nope", 1, "there is no tournament nope"),
       ("join --tournament cup --name ben", 1, "ben is taken"),
       ("join --tournament cup --size 9", 1, "cup is played with size=15"),
       (f"join --tournament cup --token {'0' * 32}", 1, "no entry in cup has that token"),
       ("join --tournament cup --token 12", 2, "32 characters"),
       (f"join --token {'0' * 32}", 2, "goes with --tournament"),
       ("join den --tournament cup", 2, "chooses your room"),
       ("watch den --tournament cup", 2, "goes with join or bot"),
       ("bot --tournament cup --engine x --games 2", 2, "leave --games out"))
def test_mistakes_are_named(world, words, status, cause):
    cup = Cup(world, "ben")
    command, *rest = words.split()
    done = world.run(world.gomoku, command, cup.server.address, *rest)
    equal(done.returncode, status)
    contains(done.stderr, cause)
    equal(list(cup.points()), ["ben"])


def engine(cup, name):
    bot = cup.world.client("bot", cup.server.address, "--tournament", "cup", "--name", name,
                           "--engine", cup.world.engine, "--think", "5")
    bot.expect("You have entered cup as|You are in the tournament")
    return bot


def test_engines_play_every_round_through_a_restart_of_the_server_and_of_one_of_them(world):
    cup = lasting_cup(world, "", "system=roundrobin pause=0 size=9 opening=swap2")
    bots = {name: engine(cup, name) for name in ("one", "two", "three")}
    bots["one"].process.kill()
    bots["one"].process.wait()
    bots["one"] = engine(cup, "one")
    cup.start()
    bots["one"].expect("Round 2 of cup: you play")
    cup.restart(signal.SIGKILL)
    for bot in bots.values():
        output = "\n".join(bot.heard + bot.rest())
        equal((bot.process.wait(), bot.errors.read_text()), (0, ""))
        contains(output, "it is your turn to rest", "The tournament cup is over.")
    equal(sum(cup.points().values()), 3)
    assert "by=" not in " ".join(cup.lines("RESULT"))
    equal(entry_files(world), [])


def test_an_engine_plays_again_when_the_host_closes_its_room(world):
    cup = Cup(world, "ben")
    bot = engine(cup, "one")
    cup.start()
    bot.expect("you play ben")
    cup.host.ok("ADMIN close cup-1-1")
    bot.expect("you play ben")
    cup.resign("ben")
    contains("\n".join(bot.rest()), "The winner is one")
    equal(bot.process.wait(), 0)


def test_an_engine_fails_if_it_is_withdrawn_or_the_game_is_not_five_in_a_row(world):
    cup = Cup(world)
    bot = engine(cup, "one")
    cup.host.ok("ADMIN withdraw cup one")
    contains(bot.rest(), "You are withdrawn from cup.")
    equal(bot.process.wait(), 1)
    cup.host.ok("ADMIN tournament small size=3")
    done = world.run(world.gomoku, "bot", cup.server.address, "--tournament", "small", "--engine",
                     world.engine)
    equal(done.returncode, 1)
    contains(done.stderr, "five in a row")
