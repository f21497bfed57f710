"""A tournament from its opening to its table, over the wire."""
import itertools
import signal

from club import member, rated_pair
from cup import Cup
from harness import ROOT, cases, contains, equal, field, play


def test_a_swiss_has_enough_rounds_for_a_winner_and_repeats_no_pair_or_bye(world):
    cup = Cup(world, "a b c d e")
    contains(cup.heading(), "state=open system=swiss round=0 rounds=3 players=5")
    games = [frozenset(pair) for _ in range(3) for pair in cup.play_round()]
    equal(len(set(games)), 9)
    equal(cup["e"].expect("^FINISHED"), "FINISHED cup winner=a")
    contains(cup.heading(), "state=over", "round=3", "winner=a")
    equal(sum(cup.points().values()), 9)


def test_the_defaults_and_the_houses_rules(world):
    cup = Cup(world)
    contains(cup.host.ok("ADMIN tournament one")[0], "games=1 pause=30", "time=10+5 undo=off")
    cup.host.ok("ADMIN house rule=renju time=3+2 rated=yes")
    line = cup.host.ok("ADMIN tournament two")[0]
    contains(line, "rule=renju", "time=3+2")
    assert "rated" not in line
    equal([line.split()[1] for line in cup.host.ok("TABLE")], ["cup", "one", "two", "TABLE"])


@cases(("system=knockout", "swiss|roundrobin"), ("rounds=0", "1..50"), ("games=3", "1|2"),
       ("pause=soon", "manual"), ("noshow=0", "1..86400"), ("pause=1 pause=2", "twice"),
       ("key=x", "key"), ("bot=3", "bot"), ("colour=x", "colour"), ("size=3 win=5", "3x3"))
def test_a_bad_setting_is_refused_with_its_cause(world, words, cause):
    cup = Cup(world)
    contains(cup.host.refused(f"ADMIN tournament other {words}", "bad-argument"), cause)
    cup.host.refused("TABLE other", "no-tournament")


def test_in_a_round_robin_all_meet_once_and_a_rest_is_worth_nothing(world):
    cup = Cup(world, "a b c", "system=roundrobin")
    games = [frozenset(pair) for _ in range(3) for pair in cup.play_round()]
    equal(set(games), set(map(frozenset, itertools.combinations("abc-", 2))))
    equal(cup.points(), {"a": 2, "b": 1, "c": 0})
    equal(sum("result=rest" in line for line in cup.lines("RESULT")), 3)
    contains(cup["a"].heard + cup["a"].events(), "PAIRED cup round=1 opponent=-")


def test_a_latecomer_takes_the_resting_place_of_a_round_robin_and_no_other(world):
    cup = Cup(world, "a b c", "system=roundrobin")
    first = cup.play_round()
    cup.enter("d")
    contains(cup.server.peer("e").refused("ENTER cup", "not-allowed"), "too late")
    games = first + cup.play_round() + cup.play_round()
    equal(len(set(map(frozenset, games))), 6)
    equal(sum("d" in pair for pair in games), 2)


def test_with_two_games_each_player_opens_once(world):
    cup = Cup(world, "a b", "games=2 pause=0")
    cup.start()
    contains(cup["a"].expect("^PAIRED"), "color=black", "leg=1")
    cup.resign("b")
    contains(cup["a"].expect("^PAIRED"), "color=white", "leg=2")
    cup.resign("a")
    equal(cup["a"].expect("^FINISHED"), "FINISHED cup winner=a,b")
    equal([line.split()[1] for line in cup.lines("PLACE")], ["1", "1"])
    cup.host.refused("ADMIN result cup round=1 player=a draw", "bad-argument")
    cup.host.ok("ADMIN result cup round=1 player=a leg=2 draw")
    equal(cup.points(), {"a": 1.5, "b": 0.5})


def test_after_a_swap_the_point_goes_to_the_player(world):
    cup = Cup(world, "a b", "opening=swap2")
    cup.start()
    cup["a"].ok("WAIT game")
    play(cup["a"], cup["a"], "h8 h9 j10")
    cup["b"].ok("SWAP")
    contains(cup["a"].ok("RESIGN"), "OVER black resign game=1 winner=b")
    equal(cup.lines("RESULT"), ["RESULT 1 black=a white=b result=white game=1"])


def test_a_ruling_in_a_running_game_follows_the_pairings_colours(world):
    cup = Cup(world, "a b", "opening=swap2")
    cup.start()
    cup["a"].ok("WAIT game")
    play(cup["a"], cup["a"], "h8 h9 j10")
    cup["b"].ok("SWAP")
    cup.host.ok("ADMIN result cup round=1 player=b black")
    equal(cup["b"].expect("^OVER"), "OVER white decided game=1 winner=a")
    equal(cup.points(), {"a": 1, "b": 0})


def test_a_correction_changes_the_table_at_once_and_leaves_the_ratings(world):
    cup = Cup(world, options="rated=yes")
    cup.server.peer("guest").refused("ENTER cup", "not-allowed")
    ann, ben = (member(cup.server, name, "ENTER cup") for name in ("ann", "ben"))
    cup.start()
    ben.ok("WAIT game")
    contains(" ".join(ben.ok("RESIGN")), "RATED ann")
    ann.expect("^FINISHED cup winner=ann")
    ratings = ann.ok("RATINGS")
    equal(cup.host.ok("ADMIN result cup round=1 player=ann white")[0],
          "RESULT 1 black=ann white=ben result=white game=1 by=ruling")
    contains(cup.heading(), "winner=ben")
    equal(ann.ok("RATINGS"), ratings)
    cup.host.refused("ADMIN result cup round=2 player=ann white", "no-game")
    cup.host.refused("ADMIN result cup round=1 player=zed white", "no-player")


def test_a_player_hears_of_a_ruling(world):
    cup = Cup(world, "a b c d")
    black, white = cup.play_round()[0]
    cup.host.ok(f"ADMIN result cup round=1 player={white} draw")
    equal(cup[black].expect("^AWARDED"),
          f"AWARDED cup round=1 opponent={white} points=0.5 by=ruling")


def test_a_game_that_the_host_aborts_is_played_again(world):
    cup = Cup(world, "a b")
    cup.start()
    cup["a"].ok("WAIT game")
    cup["a"].refused("ABORT", "not-allowed")
    for command in "decide cup-1-1 abort", "close cup-1-1":
        cup.host.ok(f"ADMIN {command}")
        cup["a"].expect("^OVER draw aborted")
        cup["a"].expect("^PAIRED cup round=1 room=cup-1-1")
    cup.resign("b")
    cup["a"].refused("REMATCH", "not-allowed")
    equal(cup.lines("RESULT"), ["RESULT 1 black=a white=b result=black game=3"])


def test_it_says_so_when_no_further_round_can_be_paired(world):
    cup = Cup(world, "a b", "rounds=3 pause=0")
    cup.start()
    cup.resign("b")
    equal(cup["a"].expect("^FINISHED"), "FINISHED cup winner=a early=unpairable")
    contains(cup["a"].raw_line(), "would repeat a pair")


def test_finishing_early_lets_the_games_go_on_and_counts_none_of_them(world):
    cup = Cup(world, "a b c d")
    cup.start()
    cup.host.refused("ADMIN start cup", "not-allowed")
    (black, white), (other, _) = cup.games(1)
    cup.resign(white)
    cup.host.ok("ADMIN finish cup")
    equal(cup[other].expect("^FINISHED"), f"FINISHED cup winner={black} early=host")
    contains(cup.resume(other)[-1], "OK RESUME cup-1-2 color=black")
    cup[other].ok("RESIGN")
    equal(sum(cup.points().values()), 1)
    cup.server.peer("late").refused("ENTER cup", "not-allowed")
    cup.host.refused("ADMIN tournament CUP", "room-exists")


def test_one_that_never_began_leaves_no_trace(world):
    cup = Cup(world, "a", flags=["--db", str(world.path("games.db"))])
    cup.host.refused("ADMIN start cup", "not-allowed")
    cup["a"].send("WAIT game")
    cup.host.ok("ADMIN finish cup")
    cup["a"].expect("^OK WAIT over")
    cup.restart(signal.SIGKILL)
    contains(cup.host.ok("ADMIN tournament cup")[0], "players=0")
    cup.restart(signal.SIGKILL)
    contains(cup.heading(), "players=0")


def test_nobody_can_take_or_block_a_tournaments_rooms_or_names(world):
    cup = Cup(world, flags=["--max-rooms", "1"])
    squatter = cup.server.peer("squatter", "JOIN open-1-1")
    stranger = cup.server.peer("stranger")
    cup.host.ok("ADMIN tournament open")
    for room in "open", "OPEN-2-1":
        contains(stranger.refused(f"JOIN {room}", "room-exists"), "ENTER")
    a, b = (cup.server.peer(name, "ENTER open") for name in "ab")
    cup.host.ok("ADMIN start open")
    room = field(a.expect("^PAIRED"), "room")
    b.ok("LEAVE")
    stranger.refused(f"JOIN {room}", "room-full")
    a.quit()
    stranger.refused(f"JOIN {room}", "room-full")
    equal(squatter.events(), [])


def test_a_players_name_is_kept_until_the_end(world):
    cup = Cup(world, "a b")
    cup["a"].refused("NAME other", "not-allowed")
    cup.host.ok("ADMIN tournament second")
    cup["a"].refused("ENTER second", "not-allowed")
    cup["a"].quit()
    thief = cup.server.peer()
    thief.refused("NAME A", "name-taken")
    thief.refused("JOIN color=both partner=a", "name-taken")
    cup.host.ok("ADMIN finish cup")
    thief.ok("NAME A")


def test_an_old_seat_of_the_same_name_does_not_lead_into_the_tournament(world):
    cup = Cup(world)
    earlier = cup.server.peer("ann", "JOIN den")
    earlier.quit()
    cup.enter("ann")
    assert field(cup.server.peer().ok(f"RESUME {earlier.token}")[-1], "name") != "ann"
    cup["ann"].ok("PING")


def test_the_computer_makes_the_number_even(world):
    cup = Cup(world, "a", "size=9")
    equal(cup.host.ok("ADMIN computer cup level=1"), ["OK ADMIN computer name=computer1"])
    cup.host.refused("ADMIN computer cup level=2", "not-allowed")
    cup.server.peer("computer1").refused("ENTER cup", "name-taken")
    cup.start()
    for command in "WAIT game", "e5", "WAIT", "RESIGN":
        cup["a"].ok(command)
    equal(cup["a"].expect("^FINISHED"), "FINISHED cup winner=computer1")


def test_one_address_can_enter_only_so_many(world):
    cup = Cup(world, flags=["--max-per-address", "3"])
    for name in "abc":
        cup.enter(name).quit()
    cup.server.peer("d").refused("ENTER cup", "busy")
    cup.server.peer("e", "ENTER cup", source="127.0.0.2")


def test_a_finished_tournament_and_its_games_outlast_restarts_and_pruning(world):
    cup = Cup(world, "a b c", "rounds=2", flags=["--db", str(world.path("games.db"))])
    cup.play_round()
    cup.play_round()
    for name in "abc":
        cup[name].expect("^FINISHED")
        cup[name].ask("LEAVE")
    table = cup.host.ok("TABLE cup")
    cup.host.ok("ADMIN prune before=9999999999 force=yes")
    cup.restart(signal.SIGKILL)
    equal(cup.host.ok("TABLE cup"), table)
    cup.host.ok("RECORD 1")
    cup.server.peer("a").refused(f"RESUME {cup['a'].entry}", "bad-token")


def test_programs_hear_of_progress_and_people_are_told_in_the_list(world):
    cup = Cup(world)
    program = cup.server.peer(None, "DETAILS")
    contains(program.ok("LOBBY")[0], "PROGRESS cup state=open")
    cup.enter("a")
    program.expect("^PROGRESS cup .*players=1")
    cup["a"].send("LIST")
    contains(cup["a"].raw_line(), "ENTER cup")


def test_the_table_counts_down_to_the_next_round(world):
    cup = Cup(world, "a b c d", "pause=600")
    cup.play_round()
    contains(cup["a"].expect("^# Round"), "Round 2 of 2 starts in 600 s")
    assert 0 < int(field(cup.heading(), "next_ms")) <= 600000
    contains(cup.start()[0], "round=2")


def test_a_large_swiss_is_paired_and_its_table_comes_whole(world):
    flags = ["--max-per-address", "0", "--rate", "0"]
    cup = Cup(world, " ".join(f"player{number}" for number in range(500)), flags=flags)
    cup.server.peer("extra").refused("ENTER cup", "busy")
    cup.start()
    cup["player499"].ok("WAIT game")
    equal(len({name for pair in cup.games(1) for name in pair}), 500)


def test_the_demo_prints_its_crosstable(world):
    done = world.run("sh", ROOT / "scripts/demo-tournament.sh", world.gomokud, world.gomoku)
    equal((done.returncode, done.stderr), (0, ""))
    contains(done.stdout.split("gomoku table")[1], "ann", "eve")


def test_a_games_colour_makes_the_other_one_due(world):
    cup = Cup(world, "a b c d e f g h", "rounds=2")
    openers = {black for black, _ in cup.play_round()}
    assert not openers & {black for black, _ in cup.play_round()}


def test_the_top_half_by_rating_meets_the_bottom_half(world):
    cup = Cup(world, "a b")
    ann, ben = rated_pair(cup.server)
    play(ann, ben, "h8 h9")
    ann.ok("RESIGN")
    for peer in ben, ann:
        peer.ok("ENTER cup")
    cup.start()
    equal(set(map(frozenset, cup.games(1))), {frozenset({"ben", "b"}), frozenset({"a", "ann"})})


def test_the_lowest_score_gets_no_second_bye(world):
    cup = Cup(world, "a b c d e", "rounds=5")
    games = [pair for _ in range(5) for pair in cup.play_round()]
    equal(sorted(black for black, white in games if white == "-"), list("abcde"))


def test_the_computers_games_are_not_rated_and_it_outlasts_a_restart(world):
    cup = Cup(world, options="rated=yes", flags=["--db", str(world.path("games.db"))])
    cup.host.ok("ADMIN computer cup level=1")
    cup.restart(signal.SIGKILL)
    ann = member(cup.server, "ann", "ENTER cup")
    cup.start()
    room = ann.expect("^ROOM")
    assert "bot=1" in room and "rated" not in room, room


def test_a_finished_board_promises_no_rematch_and_no_second_player(world):
    cup = Cup(world, "a b")
    cup.play_round()
    equal(cup["b"].refused("h8", "not-playing"), "ERR not-playing the game is over")
    cup["a"].ok("LEAVE")
    equal(cup["b"].refused("h8", "not-playing"), "ERR not-playing the game is over")
    alice, _ = cup.server.pair()
    alice.ok("RESIGN")
    contains(alice.refused("h8", "not-playing"), "the game is over: REMATCH offers another")
