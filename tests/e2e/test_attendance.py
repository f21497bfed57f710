"""A tournament's players come late, go home, lose their link, and are busy elsewhere."""
import signal

from club import member
from cup import Cup
from harness import contains, equal, field, until


def test_a_latecomer_gets_no_points_and_not_the_bye(world):
    cup = Cup(world, "a b c d", "rounds=3")
    cup.play_round()
    cup.enter("late")
    equal(cup.points()["late"], 0)
    assert ("late", "-") not in cup.play_round()


def test_leaving_and_returning_earns_no_bye(world):
    cup = Cup(world, "a b c d e", "rounds=4")
    loser = max(cup.play_round()[0])
    cup[loser].ok("WITHDRAW")
    equal(cup[loser].ok("WAIT game"), ["OK WAIT over"])
    assert not any(loser in pair for pair in cup.play_round())
    equal(field(cup[loser].ok("ENTER cup")[-1], "token"), cup[loser].entry)
    assert (loser, "-") not in cup.play_round()


def test_nobody_enters_once_the_last_round_is_paired(world):
    cup = Cup(world, "a b")
    cup.start()
    cup.server.peer("late").refused("ENTER cup", "not-allowed")


def test_withdrawing_before_the_start_frees_the_place_and_the_name(world):
    cup = Cup(world, "a b c")
    cup["a"].ok("WITHDRAW")
    cup["a"].refused("WITHDRAW", "no-tournament")
    cup["a"].ok("NAME z")
    cup.server.peer("a")
    equal(cup.play_round(), [("b", "c")])


def test_a_no_show_forfeits_and_is_paired_no_more_until_they_return(world):
    cup = Cup(world, "a b c d", "rounds=3 noshow=1")
    cup["c"].quit()
    cup.start()
    contains(cup["a"].expect("^CALLED"), "round=1 opponent=c wait_ms=")
    cup["a"].refused("JOIN", "not-allowed")
    equal(cup["a"].expect("^AWARDED"), "AWARDED cup round=1 opponent=c points=1 by=forfeit")
    cup.resign("d")
    contains(cup.lines("RESULT"), "RESULT 1 black=a white=c result=black by=forfeit")
    assert not any("c" in pair for pair in cup.play_round())
    answer = cup.resume("c")
    equal(answer[-2:], [f"ENTERED cup state=in token={cup['c'].entry}",
                        "OK RESUME cup name=c tournament=cup"])
    assert any("c" in pair for pair in cup.play_round())


def test_a_player_who_is_back_in_time_is_seated(world):
    cup = Cup(world, "a b")
    cup["b"].quit()
    cup.start()
    cup["a"].expect("^CALLED")
    cup.resume("b")
    contains(cup["b"].expect("^PAIRED"), "opponent=a")
    cup["a"].ok("WAIT game")
    cup["a"].ok("h8")
    older = cup["b"]
    contains(cup.resume("b"), "MOVED 1 black h8",
             "OK RESUME cup-1-1 color=white name=b tournament=cup")
    older.expect("^BYE replaced")


def test_whoever_runs_out_of_time_without_a_move_is_absent(world):
    cup = Cup(world, "a b", "rounds=2 time=0.001+0")
    cup.start()
    contains(cup["a"].expect("^ENTERED"), "state=absent")
    contains(cup.lines("PLACE")[1], "a points=0", "state=absent")
    cup.host.refused("ADMIN start cup", "not-allowed")
    cup["a"].ok("ENTER cup")
    assert "state=" not in cup.lines("PLACE")[1]


def test_the_board_waits_for_a_casual_game_to_end(world):
    cup = Cup(world, "a b")
    cup["a"].ok("JOIN den")
    friend = cup.server.peer("friend", "JOIN den")
    cup["b"].ok("WATCH den")
    cup.start()
    cup["a"].expect("^CALLED")
    contains(cup["a"].raw_line(), "Finish this game")
    cup["a"].ok("h8")
    contains(friend.ok("RESIGN"), "OVER black resign game=1 winner=a")
    for name in "ab":
        cup[name].expect("^PAIRED")
    friend.expect("^LEFT a")


def test_a_casual_game_that_outlasts_the_wait_is_lost_by_nobody(world):
    cup = Cup(world, "a b", "noshow=1")
    cup["a"].ok("JOIN den")
    friend = cup.server.peer("friend", "JOIN den")
    cup.start()
    friend.expect("^HOST interrupted")
    equal(friend.expect("^OVER"), "OVER draw aborted game=1 winner=-")
    cup["a"].expect("^PAIRED")
    equal(friend.ok("STANDINGS")[-1], "OK STANDINGS 0")


def test_the_host_withdraws_kicks_and_bans(world):
    cup = Cup(world, "a b c d e", "rounds=3")
    cup.server.peer("f", "ENTER cup", source="127.0.0.2")
    cup.start()
    cup.host.ok("ADMIN withdraw cup a")
    contains(cup["a"].expect("^OVER"), "resign")
    contains(cup["a"].expect("^ENTERED"), "state=withdrawn")
    cup.host.ok("ADMIN kick b")
    cup.host.ok("ADMIN ban f")
    equal(sorted(line.split()[2] for line in cup.lines("PLACE") if "withdrawn" in line),
          ["a", "b", "f"])


def test_it_ends_when_all_but_one_have_gone_home(world):
    cup = Cup(world, "a b c", "rounds=3")
    cup.play_round()
    cup["b"].ok("WITHDRAW")
    cup["c"].ok("WITHDRAW")
    contains(cup["a"].expect("^FINISHED"), "early=deserted")


def test_the_host_replaces_a_lost_token(world):
    cup = Cup(world, "a b")
    cup["a"].quit()
    token = field(cup.host.ok("ADMIN token a")[-1], "token")
    cup.server.peer().refused(f"RESUME {cup['a'].entry}", "bad-token")
    contains(cup.server.peer().ok(f"RESUME {token}")[-1], "name=a")


def test_signing_in_is_coming_back(world):
    cup = Cup(world, "ben")
    ann = member(cup.server, "ann", "ENTER cup")
    ann.quit()
    cup.start()
    again = cup.server.peer()
    contains(again.ok(f"NAME ann code={ann.code}")[0], "ENTERED cup state=in")
    again.expect("^PAIRED")
    contains(cup.lines("PLACE")[1], "ann", "claimed=yes")


def test_a_late_wait_over_is_still_about_the_game_that_was_awaited(world):
    cup = Cup(world, "a b", "games=2 pause=0")
    cup.start()
    cup["a"].ok("WAIT game")
    cup.resign("b")
    cup["a"].expect("^PAIRED .*leg=2")
    equal(cup["a"].ok("WAIT over")[-1], "OK WAIT over")
    equal(cup["a"].ok("WAIT game")[-1], "OK WAIT game")
    cup["b"].ok("WAIT game")
    cup["b"].ok("h8")
    equal(cup["a"].ok("WAIT")[-1], "OK WAIT turn")


def test_a_scripts_leftover_moves_do_not_land_in_its_next_game(world):
    cup = Cup(world, "a b", "games=2 pause=0")
    cup["b"].send("WAIT game", *["WAIT", "h8"] * 400, "WAIT over", "WAIT game")
    cup.start()
    cup.resign("a")
    cup["b"].expect("^PAIRED .*leg=2")
    cup["b"].expect("^OK WAIT game")
    assert not any(line.startswith("MOVED") for line in cup["b"].heard)


def test_kill_9_in_a_round_and_between_rounds(world):
    cup = Cup(world, "a b c d", "pause=0", flags=["--db", str(world.path("games.db"))])
    cup["d"].quit()
    cup.start()
    cup["a"].ok("WAIT game")
    cup["a"].ok("h8")
    cup.restart(signal.SIGKILL)
    contains(cup.resume("c"), "MOVED 1 black h8")
    cup.resume("b")
    cup.resume("d")
    cup.resign("c")
    cup["b"].ok("WAIT game")
    cup.resign("d")
    cup["b"].expect("^CALLED cup round=2 opponent=a")
    table = cup.lines("PLACE")
    cup.restart(signal.SIGKILL)
    equal(cup.lines("PLACE"), table)
    for name in "abcd":
        cup.resume(name)
    cup.resign("b")
    cup.resign("d")
    equal(cup["a"].expect("^FINISHED"), "FINISHED cup winner=a")


def test_after_a_restart_no_round_begins_until_a_player_is_back(world):
    cup = Cup(world, "a b c d", "pause=1", flags=["--db", str(world.path("games.db"))])
    cup.play_round()
    cup.restart(signal.SIGKILL)
    assert "next_ms" not in cup.heading()
    cup.resume("a")
    cup["a"].expect("^CALLED cup round=2")


def test_leaving_one_room_does_not_resign_the_game_that_has_just_begun_in_another(world):
    cup = Cup(world, "a b")
    cup["a"].ok("JOIN den")
    cup.start()
    cup["a"].expect("^PAIRED")
    cup["a"].refused("LEAVE den", "in-room")
    contains(cup["a"].ok("LEAVE CUP-1-1")[0], "OVER white resign")


def test_an_entrys_token_does_not_lift_the_mute_of_a_claimed_name(world):
    cup = Cup(world)
    ann = member(cup.server, "ann")
    token = field(ann.ok("ENTER cup")[-1], "token")
    cup.host.ok("ADMIN mute ann")
    cup.server.peer(None, f"RESUME {token}").refused("SAY hello", "not-allowed")


def test_the_host_kicks_and_bans_players_who_are_not_connected(world):
    cup = Cup(world, "a b")
    cup["b"].quit()
    for name in "spam", "spam2":
        cup.server.peer(name, "ENTER cup", source="127.0.0.2").quit()
    cup.host.ok("ADMIN kick b")
    contains(cup.host.ok("ADMIN ban spam")[0], "BANNED 127.0.0.2 name=spam")
    equal(list(cup.points()), ["a"])


def test_a_point_by_forfeit_is_not_followed_by_a_bye(world):
    cup = Cup(world, "a b c d e z", "rounds=3 noshow=1")
    cup["c"].quit()
    cup.start()
    for name in "de":
        cup.resign(name)
    cup["z"].expect("^AWARDED")
    cup.play_round(loser=lambda pair: "z" if "z" in pair else min(pair))
    for command in "result cup round=1 player=d white", "withdraw cup a", "withdraw cup e":
        cup.host.ok(f"ADMIN {command}")
    equal([cup.points()[name] for name in "bdz"], [2, 2, 1])
    assert ("z", "-") not in cup.play_round()


def test_whoever_abandons_a_game_is_absent(world):
    cup = Cup(world, "a b", "rounds=2", flags=["--grace", "1"])
    cup.start()
    cup["a"].ok("WAIT game")
    cup["a"].quit()
    cup["b"].expect("^OVER white abandoned")
    contains(cup.lines("PLACE")[1], "a points=0", "state=absent")


def test_two_no_shows_score_nothing_and_the_next_round_waits_for_them_over_a_restart(world):
    cup = Cup(world, "a b", "rounds=2 pause=0 noshow=1", ["--db", str(world.path("games.db"))])
    for name in "ab":
        cup[name].quit()
    cup.start()
    until(lambda: "playing=0" in cup.heading(), cup.heading)
    table = cup.host.ok("TABLE cup")
    contains(table[0], "state=running", "round=1")
    contains(table, "RESULT 1 black=a white=b result=none by=forfeit")
    cup.restart(signal.SIGKILL)
    equal(cup.host.ok("TABLE cup"), table)
    cup.resume("a")
    cup.host.refused("ADMIN start cup", "not-allowed")
    cup.resume("b")
    equal(cup["a"].expect("^FINISHED"), "FINISHED cup winner=- early=unpairable")


def test_after_a_restart_nobody_forfeits_until_a_player_is_back(world):
    cup = Cup(world, "a b", "noshow=2", ["--db", str(world.path("games.db"))])
    cup["b"].quit()
    cup.start()
    cup.restart(signal.SIGKILL)
    cup.host.ok("ADMIN withdraw cup b")
    contains(cup.lines("RESULT")[0], "result=-")
    cup.resume("a")
    equal(cup["a"].expect("^FINISHED"), "FINISHED cup winner=a")


def test_it_waits_when_most_are_absent_and_the_rest_have_met(world):
    cup = Cup(world, "a b c d e f", "rounds=3 noshow=1")
    for name in "bcef":
        cup[name].quit()
    cup.start()
    cup.resign("d")
    until(lambda: "playing=0" in cup.heading(), cup.heading)
    contains(cup.start()[-2], "state=running", "round=1")
    for name in "bcef":
        cup.resume(name)
    contains(cup.start()[-2], "round=2")
