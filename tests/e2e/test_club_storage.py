"""What a club has built up is there after kill -9, and a rating is never parted from its result."""
import signal

from club import club_server, host, member, rated_pair
from harness import cases, contains, equal, play
from test_storage import sql

QUESTIONS = ["RATINGS", "PROFILE ann", "STANDINGS", "STANDINGS since=1", "ADMIN bans",
             "ADMIN house"]


def stored_club(world, *flags, **options):
    return club_server(world, "--db", str(world.path("games.db")), *flags, **options)


def answers(server):
    admin = host(server)
    found = [admin.ok(question) for question in QUESTIONS]
    admin.quit()
    return found


@cases("in-place", "deleted")
def test_claims_bans_ratings_and_house_rules_survive_kill_9(world, file):
    server = stored_club(world)
    ann, ben = rated_pair(server)
    play(ann, ben, "h8 i9 j10 RESIGN")
    member(server, "freed").quit()
    server.peer("troll", source="127.0.0.2")
    admin = host(server)
    for command in ("ban troll", "ban 127.0.0.3 minutes=60", "ban 127.0.0.4", "unban 127.0.0.4",
                    "unclaim freed"):
        admin.ok(f"ADMIN {command}")
    if file == "deleted":
        world.path("games.db").unlink()
    admin.ok("ADMIN house size=19 time=10+5")
    admin.quit()
    before = answers(server)
    contains(str(before), "rating=1662", "name=troll", "until=", "size=19")
    server.stop(signal.SIGKILL)

    server = stored_club(world)
    equal(answers(server), before)
    for address in "127.0.0.2", "127.0.0.3":
        contains(server.connect(source=address).rest()[-1], "BYE banned")
    peer = server.peer("freed", source="127.0.0.4")
    contains(peer.ok("JOIN")[0], "size=19", "time=10+5")
    server.peer().refused("NAME ＡＮＮ", "name-taken")
    server.peer().refused(f"NAME ann code={ben.code}", "bad-password")
    contains(server.peer().ok(f"NAME ann code={ann.code}")[0], "SEAT den")


def test_a_result_is_not_stored_without_its_ratings(world):
    """A trigger makes the commit fail at the second rating, after the result has been written."""
    server = stored_club(world, log_to_output=True)
    ann, ben = rated_pair(server)
    play(ann, ben, "h8 i9")
    sql(world.path("games.db"), "CREATE TRIGGER fault BEFORE INSERT ON ratings WHEN "
        "(SELECT count(*) FROM ratings) = 1 BEGIN SELECT RAISE(ABORT, 'a fault'); END")
    ann.send("RESIGN")
    contains(server.expect("can't write"), "a fault")
    server.stop(signal.SIGKILL)
    sql(world.path("games.db"), "DROP TRIGGER fault")

    peer = stored_club(world).peer()
    equal(peer.ok("GAMES") + peer.ok("RATINGS"), ["OK GAMES 0", "OK RATINGS 0"])
    peer.ok(f"RESUME {ann.token}")
    contains("\n".join(peer.ok("RESIGN")), "RATED ann rating=1338", "RATED ben rating=1662")


def test_max_claims_counts_for_each_address_through_a_restart(world):
    server = stored_club(world, "--max-claims", "2")
    member(server, "ann")
    member(server, "ben")
    server.stop(signal.SIGKILL)
    server = stored_club(world, "--max-claims", "2")
    server.peer("cai").refused("CLAIM", "busy")
    member(server, "dee", source="127.0.0.2")
    server.stop()
    member(stored_club(world, "--max-claims", "0"), "cai")
