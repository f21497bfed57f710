"""Rated games, ratings and a player's page, over the wire."""
import signal

from club import club_server, host, member, rated_pair
from harness import cases, contains, equal


def test_one_game_between_newcomers(world):
    server = world.server()
    ann, ben = rated_pair(server)
    contains(ann.ok("STATE")[0], "undo=off rated=yes", "claimed=ann,ben")
    equal(ben.ok("RESIGN")[1:], ["SCORE ann 1 ben 0 draws=0",
                                 "RATED ann rating=1662 change=162 provisional=yes",
                                 "RATED ben rating=1338 change=-162 provisional=yes", "OK RESIGN"])
    of_ben = "RATING ben rule=freestyle rating=1338 deviation=290 games=1 provisional=yes"
    equal(ben.ok("RATINGS"),
          ["RATING ann rule=freestyle rating=1662 deviation=290 games=1 provisional=yes", of_ben,
           "OK RATINGS 2"])
    equal(ben.ok("RATINGS ＢＥＮ"), [of_ben, "OK RATINGS 1"])
    equal(ben.ok("RATINGS rule=RENJU"), ["OK RATINGS 0"])
    equal(ben.ok("RATINGS page=2"), ["OK RATINGS 0"])
    contains(ben.refused("RATINGS rule=chess", "bad-argument"), "freestyle")


def test_a_profile_has_each_rules_rating_and_the_score_against_you(world):
    server = world.server()
    ann, ben = rated_pair(server)
    ben.ok("RESIGN")
    ann.ok("REMATCH")
    ben.ok("REMATCH")
    ann.ok("RESIGN")
    ann.ok("REMATCH rule=renju")
    ben.ok("ACCEPT terms")
    ann.ok("DRAW")
    contains(ben.ok("DRAW"), "RATED ann rating=1500 change=0 provisional=yes")
    equal(ben.ok("PROFILE ANN"), [
        "STANDING ann wins=1 losses=1 draws=1 claimed=yes",
        "RATING ann rule=freestyle rating=1433 deviation=260 games=2 provisional=yes",
        "TREND ann rule=freestyle ratings=1662,1433",
        "RATING ann rule=renju rating=1500 deviation=290 games=1 provisional=yes",
        "TREND ann rule=renju ratings=1500",
        "VERSUS ann opponent=ben wins=1 losses=1 draws=1", "OK PROFILE ann claimed=yes"])
    equal(server.peer().ok("PROFILE nobody"), ["OK PROFILE nobody"])


@cases("size=14", "win=6", "black_stones=h8", "undo=ask", "undo=free", "bot=1", "color=both")
def test_what_a_rated_game_does_not_allow(world, option):
    ann = member(world.server(), "ann")
    contains(ann.refused(f"JOIN den rated=yes {option}", "bad-argument"), "rated")
    contains(ann.refused(f"JOIN den {option} rated=yes", "bad-argument"), "rated")


def test_a_guest_gets_into_no_rated_game(world):
    server = world.server()
    guest = server.peer("gus")
    guest.refused("JOIN nook rated=yes", "not-allowed")
    ann = member(server, "ann")
    contains(ann.refused("JOIN den rated=yes for=gus", "not-allowed"), "gus")
    ann.ok("JOIN rated=yes")
    guest.refused("JOIN rated=yes", "not-allowed")
    guest.refused("JOIN room1", "not-allowed")
    ann.ok("LEAVE")
    for peer in ann, guest:
        peer.ok("JOIN den undo=ask")
    assert not [line for line in guest.ok("RESIGN") if line.startswith("RATED")]
    ann.refused("REMATCH rated=yes", "not-allowed")
    guest.ok("CLAIM")
    ann.ok("REMATCH rated=yes")
    guest.ok("ACCEPT terms")
    contains(guest.ok("RESIGN"), "RATED ann rating=1662 change=162 provisional=yes")


def test_nobody_rates_a_game_against_themselves(world):
    ann = member(world.server(), "ann", "JOIN den color=both", "RESIGN")
    ann.refused("REMATCH rated=yes", "bad-argument")


@cases("ABORT", "ADMIN decide den abort", "ADMIN close den", "ADMIN unclaim ben")
def test_what_is_not_rated(world, command):
    server = club_server(world)
    ann, _ = rated_pair(server)
    (host(server) if "ADMIN" in command else ann).ok(command)
    if "unclaim" in command:
        ann.ok("RESIGN")
        ann.refused("REMATCH", "not-allowed")
    equal(ann.ok("RATINGS")[-1], "OK RATINGS 0")


def test_a_rated_game_goes_on_after_a_kill(world):
    database = str(world.path("club.db"))
    server = club_server(world, "--db", database)
    ann, _ = rated_pair(server)
    server.stop(signal.SIGKILL)
    server = world.server("--db", database)
    host(server).ok("ADMIN decide den white")
    again = server.peer(None, f"NAME ann code={ann.code}")
    contains(again.ok("RATINGS ann")[0], "rating=1338")
