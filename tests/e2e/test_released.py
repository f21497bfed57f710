"""What each release stored opens whole. tests/released has its files, and what it answered."""
import json
import shutil

from harness import ROOT, cases, equal
from test_storage import sql

RELEASES = ROOT / "tests/released"
POSITION = ("START", "MOVED", "OFFER", "DECLARED", "PROPOSED", "SCORE")


@cases(*sorted(path.name for path in RELEASES.iterdir()))
def test_a_released_database_opens_whole(world, release):
    copy = shutil.copytree(RELEASES / release, world.path("copy"))
    expected = json.loads((copy / "expected.json").read_text())
    assert expected["seats"] and expected["answers"]

    for start in "with its log", "after a clean stop":
        server = world.server("--db", str(copy / "server.db"))
        reader = server.peer()
        for command, lines in expected["answers"].items():
            equal(reader.ok(command)[:-1], lines)
        for command in "GAMES", "STANDINGS":
            equal(reader.ok(f"{command} since=1"), reader.ok(command))
        for room in expected["seats"]:
            players = [server.peer() for _ in room["tokens"]]
            for player, token in zip(players, room["tokens"]):
                state = player.ok(f"RESUME {token}")
                equal([line for line in state if line.startswith(POSITION)], room["state"])
            if start == "after a clean stop":
                players[room["to_move"]].ok(room["a_legal_move"])
        equal(server.stop(), 0)
    equal(sql(copy / "server.db", "PRAGMA integrity_check"), [("ok",)])
