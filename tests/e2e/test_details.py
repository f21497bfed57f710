"""What a connection hears after DETAILS, and that the others hear none of it."""
import gettext
import re

from harness import ROOT, cases, equal, play


def mixed_pair(server, options=""):
    """alice has asked for details, and bob has not."""
    alice, bob = server.pair(options)
    alice.ok("DETAILS")
    return alice, bob


def kinds(lines):
    return [line.split()[0] for line in lines]


def test_details_needs_no_password(world):
    peer = world.server("--password", "sesame").peer()
    equal(kinds(peer.ask("LIST")), ["ERR"])
    equal(peer.ok("DETAILS"), ["OK DETAILS club=yes"])
    equal(peer.ask("LIST")[0], "WHY password-needed")


@cases(("", "FLY", "unknown-command word=FLY"),
       ("", "PING x", "usage command=PING"),
       ("", "NAME a,b", "bad-name max=24"),
       ("", "JOIN size=99", "option-value option=size values=3..26 value=99"),
       ("", "JOIN =5", "unknown-option word=-"),
       ("", f"JOIN {'棋' * 20}=5", f"unknown-option word={'棋' * 13}"),
       ("", "JOIN size=4 win=5", "win-too-long win=5 size=4"),
       ("", "JOIN size=3 white_stones=a1,a2,a3", "stones-win color=white point=a1"),
       ("size=9", "j1", "off-board first=a1 last=i9"),
       ("white_stones=h8", "8 8", "occupied point=h8 color=white"),
       ("size=9", "a1 n=3", "stale next=1 given=3"),
       ("rule=renju black_stones=f8,g8,h6,h7", "h8",
        "forbidden point=h8 ban=double-three lines=f8,g8,h8+h6,h7,h8"),
       ("opening=pro", "a1", "play-centre point=h8"),
       ("opening=pro", "h8;a1;h9", "play-outside size=5"),
       ("opening=soosyrv8", "h8;a1", "play-inside size=3"),
       ("opening=swap2", "SWAP", "opening-step can=move"),
       ("opening=soosyrv8", "h8;h9;j10;i9;DECLARE 2;PROPOSE g9", "proposal-count count=2"),
       ("opening=soosyrv8", "h8;h9;j10;i9;DECLARE 2;PROPOSE g9,j9;a1",
        "not-proposed choices=g9,j9"))
def test_why_comes_just_before_err(world, options, commands, why):
    *accepted, refused = commands.split(";")
    joining = [f"JOIN color=both {options}"] if options else []
    lines = world.server().peer("ann", "DETAILS", *joining, *accepted).ask(refused)
    equal([lines[0], kinds(lines)], [f"WHY {why}", ["WHY", "ERR"]])


def test_a_wait_that_its_room_ends_has_a_why(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    carol = server.peer("carol", "DETAILS", "WATCH demo")
    carol.send("PING", "WAIT")
    carol.reply()
    alice.ok("LEAVE")
    equal(carol.reply()[-3:-1], ["CLOSED demo", "WHY room-closed"])


@cases(("UNDO", "alice", "j10", "undo", "MOVED"), ("DRAW;j10", "bob", "k11", "draw", "MOVED"),
       ("DRAW", "bob", "RESIGN", "draw", "OVER"),
       ("RESIGN;REMATCH", "bob", "QUIT", "rematch", "AWAY"),
       ("RESIGN;REMATCH size=9", "bob", "LEAVE", "terms", "LEFT"),
       ("RESIGN;REMATCH size=9", "bob", "REMATCH", "terms", "OFFER"))
def test_lapsed_comes_just_before_its_cause(world, offering, who, command, offer, cause):
    server = world.server()
    alice, bob = mixed_pair(server)
    watchers = [server.peer(None, *opt_in, "WATCH demo") for opt_in in (["DETAILS"], [])]
    play(alice, bob, "h8 i9")
    for line in offering.split(";"):
        assert "LAPSED" not in kinds(alice.ok(line))
    {"alice": alice, "bob": bob}[who].ok(command)
    for peer in alice, watchers[0]:
        peer.events()
        equal(kinds(peer.heard).count("LAPSED"), 1)
        equal(kinds(peer.heard)[peer.heard.index(f"LAPSED {offer} alice") + 1], cause)
    assert "LAPSED" not in kinds(bob.heard + watchers[1].events())


def test_an_answered_offer_does_not_lapse(world):
    alice, bob = mixed_pair(world.server())
    play(alice, bob, "h8 i9")
    for offer, answer in [("DRAW", "DECLINE"), ("UNDO", "ACCEPT"), ("DRAW", "DRAW"),
                          ("REMATCH", "REMATCH")]:
        alice.ok(offer)
        bob.ok(answer)
    assert "START" in kinds(alice.events()) and "LAPSED" not in kinds(alice.heard)


def test_an_offer_to_someone_away_lapses_at_once(world):
    alice, bob = mixed_pair(world.server())
    bob.ok("RESIGN")
    bob.ok("REMATCH size=9")
    bob.quit()
    alice.events()
    equal(alice.ok("REMATCH")[:2], ["LAPSED terms bob", "LAPSED rematch alice"])
    equal(alice.ok("REMATCH"), ["LAPSED rematch alice", "OK REMATCH"])


def test_a_listed_room_is_not_ones_own(world):
    server = world.server()
    alice, bob = mixed_pair(server)
    equal(alice.ok("LIST")[0], bob.ok("LIST")[0].replace("ROOM", "LISTED"))
    carol = server.peer(None, "DETAILS", "LOBBY")
    bob.quit()
    assert " away=bob " in carol.expect("^LISTED demo")
    equal(kinds(carol.ok("WATCH demo"))[0], "ROOM")


def test_the_lobby_shows_who_is_there(world):
    server = world.server()
    ann, guest = server.peer("ann"), server.peer()
    server.peer("busy", "JOIN key=secret")
    plain = server.peer(None, "LOBBY")
    follower = server.peer("me", "DETAILS")
    equal(follower.ok("LOBBY"), ["PRESENT ann", "PRESENT me", "OK LOBBY 0"])
    for peer, command, news in [(guest, "NAME ben", ["PRESENT ben"]),
                                (guest, "NAME cai", ["ABSENT ben", "PRESENT cai"]),
                                (ann, "JOIN key=k", ["ABSENT ann"]),
                                (ann, "LEAVE", ["PRESENT ann"]),
                                (ann, "QUIT", ["ABSENT ann"])]:
        peer.ok(command)
        equal(follower.events(), news)
    follower.ok("LOBBY off")
    guest.ok("NAME dee")
    equal(follower.events() + plain.events(), [])


def test_recent_chat_is_told_to_whoever_enters(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo", *(f"SAY {n}" for n in range(25)), "SAY " + "x" * 3000)
    recent = [f"EARLIER alice {n}" for n in range(5, 25)]
    for command in "WATCH demo", "JOIN demo", f"RESUME {alice.token}":
        equal(server.peer(None, "DETAILS").ok(command)[-21:-1], recent)
    assert "EARLIER" not in kinds(server.peer().ok("WATCH demo"))
    assert "EARLIER" not in kinds(server.peer(None, "DETAILS").ok("PEEK demo"))


def test_recent_chat_is_bounded_and_ends_with_its_room(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo color=both", *["SAY " + "x" * 900] * 5, "RESIGN")
    equal(kinds(server.peer(None, "DETAILS").ok("WATCH demo")).count("EARLIER"), 2)
    alice.quit()
    assert "EARLIER" not in kinds(server.peer(None, "DETAILS").ok("JOIN demo"))


def test_the_terminal_client_words_every_detail_in_both_languages(world):
    rows = re.findall(r'X\((\w+), "[^"]+", \w+, "([^"]*)"',
                      (ROOT / "protocol/details.h").read_text())
    source = re.sub(r'"\s+"', "", (ROOT / "client/text/refusal.c").read_text())
    sentences = dict(re.findall(r'\[DETAIL_(\w+)\] =\s+N_\(\s*"(.+)"\)', source))
    chinese = gettext.translation("gomoku", f"{world.build}/locale", ["zh_CN"])
    equal(set(sentences) ^ {detail for detail, _ in rows}, set())
    assert rows
    for detail, keys in rows:
        english = sentences[detail].replace('\\"', '"')
        used = set(re.findall("{(.*?)}", english))
        assert used <= set(keys.split()), f"{detail} has no {used - set(keys.split())}"
        assert not chinese.gettext(english).isascii(), f"{detail} has no Chinese"
        equal((detail, set(re.findall("{(.*?)}", chinese.gettext(english)))), (detail, used))
