"""What the tests of a club evening share."""
from harness import field

KEY = "open-sesame"


def club_server(world, *flags, **options):
    world.env["GOMOKU_ADMIN_KEY"] = KEY
    return world.server(*flags, **options)


def host(server, **options):
    return server.peer("host", f"ADMIN login {KEY}", **options)


def member(server, name, *commands, **options):
    """Someone who has just claimed their name. `code` is its code."""
    peer = server.peer(name, **options)
    peer.code = field(peer.ok("CLAIM")[-1], "code")
    for command in commands:
        peer.ok(command)
    return peer


def rated_pair(server, options=""):
    """ann as Black and ben as White, in a rated game that has just begun."""
    ann = member(server, "ann", f"JOIN den rated=yes {options}")
    ben = member(server, "ben", "JOIN den")
    ann.expect("^TURN")
    return ann, ben


def events_until_closed(peer):
    return [line for line in peer.rest() if not line.startswith("#")]
