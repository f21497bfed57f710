"""Claimed names, over the wire."""
import re

from club import club_server, events_until_closed, host, member
from harness import cases, contains, equal, field


def test_a_claim_keeps_the_name_for_whoever_has_its_code(world):
    server = world.server()
    ann = member(server, "Ann")
    assert re.fullmatch("([0-9a-hjkmnp-tv-z]{4}-){2}[0-9a-hjkmnp-tv-z]{4}", ann.code), ann.code
    equal(ann.ok("CLAIM"), [f"OK CLAIM Ann code={ann.code}"])
    equal(ann.ok("NAME ann"), ["OK NAME Ann"])
    ann.quit()
    other = server.peer()
    contains(other.refused("NAME ann", "name-taken"), "code=")
    other.refused("NAME ann code=0000-0000-0000", "bad-password")
    other.refused(f"NAME ann code={ann.code}0", "bad-password")
    other.refused(f"NAME ben code={ann.code}", "bad-password")
    other.refused("JOIN color=both partner=ann", "name-taken")
    other.refused("NAME a=b", "bad-argument")
    other.refused("NAME ann code=", "bad-argument")
    equal(other.ok(f"NAME ann code={ann.code}"), ["OK NAME Ann"])
    equal(other.ok("WHO"), ["PLAYER Ann room=- claimed=yes", "OK WHO 1"])
    other.ok("NAME ben")
    equal(other.ok("WHO"), ["PLAYER ben room=-", "OK WHO 1"])
    other.refused("NAME ann", "name-taken")


def test_a_code_is_read_as_people_copy_it(world):
    server = world.server()
    code = member(server, "ann").code
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in [code.upper(), code.replace("-", ""), full_width,
                  code.replace("0", "O").replace("1", "l")]:
        server.peer().ok(f"NAME ann CODE={typed}")


@cases(("ann", "ＡＮＮ"), ("ann", "ann✓"), ("straße", "STRASSE"), ("Émile", "e\u0301mile"),
       ("ﬁn", "FIN"), ("ﷺ" * 24, "ﷺ" * 24), ("ann", "\u0430nn"), ("Tom", "\u03a4\u03bfm"),
       ("Zoë", "Z\u043e\u0451"))
def test_a_claim_covers_look_alikes(world, name, alike):
    server = world.server()
    early = server.peer(alike if alike != name else None)
    owner = member(server, name)
    if alike != name:
        early.refused("CLAIM", "name-taken")
        equal([line for line in early.ok("WHO") if "claimed" in line],
              [f"PLAYER {name} room=- claimed=yes"])
    early.quit()
    late = server.peer()
    late.refused(f"NAME {alike}", "name-taken")
    equal(late.ok(f"NAME {alike} code={owner.code}"), [f"OK NAME {name}"])


@cases("guest77", "ＧＵＥＳＴ77", "Computer3", "engine8", "✓")
def test_a_name_that_the_server_gives_out_cannot_be_claimed(world, name):
    server = world.server()
    server.peer().refused("CLAIM", "not-allowed")
    server.peer(name).refused("CLAIM", "not-allowed")


def test_signing_in_returns_you_to_your_game(world):
    server = world.server()
    ann = member(server, "ann", "JOIN den key=plum")
    ben = server.peer("ben", "JOIN den key=plum")
    ann.ok("h8")
    phone = server.peer()
    equal(phone.ok(f"NAME ann code={ann.code}"),
          [f"SEAT den token={ann.token} state=playing", "OK NAME ann"])
    equal(events_until_closed(ann), ["BYE replaced"])
    contains(phone.ok(f"RESUME {ann.token}"), "MOVED 1 black h8")
    ben.ok("i9")
    phone.ok("j10")
    equal(phone.ok("CLAIM"), [f"OK CLAIM ann code={ann.code}"])


def test_a_claim_in_mid_game_covers_that_seat(world):
    server = world.server()
    alice, bob = server.pair()
    bob.ok("DETAILS")
    code = field(alice.ok("CLAIM")[-1], "code")
    equal(bob.events(), ["CLAIMED alice"])
    contains(bob.ok("STATE")[0], "claimed=alice")
    contains(server.peer().ok(f"NAME alice code={code}")[0], f"token={alice.token}")


def test_a_token_signs_in_but_does_not_give_the_code_away(world):
    server = world.server()
    ann = member(server, "ann", "JOIN den")
    ann.quit()
    in_lobby = server.peer(None, f"NAME ann code={ann.code}")
    holder = server.peer(None, f"RESUME {ann.token}")
    equal(events_until_closed(in_lobby), ["BYE replaced"])
    equal(holder.ok("WHO"), ["PLAYER ann room=den claimed=yes", "OK WHO 1"])
    holder.refused("CLAIM", "name-taken")


@cases("waiting", "playing")
def test_an_old_seat_gives_nobody_a_name_that_was_claimed_since(world, state):
    server = world.server()
    guest = server.peer("ann", "JOIN den")
    guest.quit()
    owner = member(server, "ann")
    owner.quit()
    if state == "playing":
        server.peer("ben", "JOIN den")
    again = server.peer(None, f"NAME ann code={owner.code}")
    assert not [line for line in again.heard if line.startswith("SEAT")]
    again.quit()
    equal(field(server.peer("zed").ok(f"RESUME {guest.token}")[-1], "name"), "zed")


def test_programs_learn_which_names_are_claimed(world):
    server = world.server()
    ann = member(server, "ann")
    ben = server.peer("ben", "DETAILS")
    contains(ben.ok("LOBBY"), "PRESENT ann claimed=yes", "PRESENT ben")
    script = server.peer("cai")
    ann.ok("SAY hello")
    equal(ben.through("^CHAT")[-2:], ["CLAIMED ann", "CHAT ann hello"])
    equal(script.through("^CHAT"), ["CHAT ann hello"])
    ann.ok("JOIN den for=ben")
    contains(ben.expect("^INVITED"), "claimed=yes")
    ann.ok("SAY come")
    equal(ben.ok("JOIN den")[-3:-1], ["CLAIMED ann", "EARLIER ann come"])
    member(server, "dee", "WATCH den")
    ben.expect("^JOINED dee watcher claimed=yes$")


def test_the_host_can_free_a_name(world):
    server = club_server(world)
    ann = member(server, "ann", "JOIN den")
    admin = host(server)
    admin.ok("ADMIN unclaim ＡＮＮ")
    contains(ann.events(), "HOST unclaimed")
    assert "claimed" not in ann.ok("STATE")[0]
    admin.refused("ADMIN unclaim ann", "no-player")
    ann.quit()
    server.peer().refused(f"NAME ann code={ann.code}", "bad-password")
    assert member(server, "ann").code != ann.code


def test_ignored_chat_is_not_sent(world):
    server = world.server()
    alice, bob = server.pair()
    watcher = server.peer("cai", "WATCH demo", "IGNORE BOB")
    alice.ok("IGNORE bob")
    bob.ok("SAY boo")
    alice.ok("SAY hello")
    equal(watcher.through("^CHAT"), ["CHAT alice hello"])
    alice.ok("UNIGNORE bob")
    bob.ok("SAY sorry")
    alice.events()
    equal([line for line in alice.heard if line.startswith("CHAT")],
          ["CHAT alice hello", "CHAT bob sorry"])
    alice.refused("IGNORE alice", "bad-argument")
    for number in range(20):
        alice.ok(f"IGNORE n{number}")
    alice.refused("IGNORE n20", "busy")
