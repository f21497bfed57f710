"""The SGF that we write, read by @sabaki/sgf, the parser of the Sabaki editor."""
import json

from harness import ROOT, cases, equal, play
from roots import succeed

MAIN_LINE = """
const nodes = [];
for (let [node] = require("@sabaki/sgf").parseFile(process.argv[1]); node; [node] = node.children)
  nodes.push(node.data);
console.log(JSON.stringify(nodes));
"""


def nodes_of(world, record):
    """The record as SGF: for each node, the values of each property."""
    done = world.run(world.gomoku, "convert", "-", "--to", "sgf", stdin=record)
    equal(done.returncode, 0)
    world.path("game.sgf").write_text(done.stdout)
    return json.loads(succeed("node", "--input-type=commonjs", "-e", MAIN_LINE,
                              world.path("game.sgf"), cwd=ROOT))


@cases(("fifth moves", "(;B[hh]5A[aa][bb]7Z[cc])", [{"B": ["hh"], "FA": ["aa", "bb"]}]),
       ("a property twice", "(;B[hh]N[a];N[b];W[ii])",
        [{"B": ["hh"], "N": ["a"]}, {"N": ["b"]}, {"W": ["ii"]}]),
       ("Shift JIS", "(;CA[Shift_JIS];B[hh]C[表\\]示\\\\])".encode("cp932"),
        [{"B": ["hh"], "C": ["表]示\\"]}]))
def test_sabaki_reads_a_converted_file(world, label, record, expected):
    equal(nodes_of(world, record)[1:], expected)


def test_sabaki_reads_a_game_that_was_played(world):
    server = world.server()
    black, white = (server.peer(name, "JOIN demo size=3 win=3 time=5+3") for name in ("小明", "bob"))
    play(black, white, "a1 b1 a2 b2 a3")
    saved = world.run(world.gomoku, "games", server.address, "--game", "1", "--to", "sgf")
    root, *moves = nodes_of(world, saved.stdout)
    equal([root[name] for name in ("SZ", "PB", "PW", "RE", "TM", "OT")],
          [["3"], ["小明"], ["bob"], ["B+"], ["300"], ["3 fischer"]])
    equal(moves, [{"B": ["ac"]}, {"W": ["bc"]}, {"B": ["ab"]}, {"W": ["bb"]}, {"B": ["aa"]}])
