"""The SGF that we write, read by @sabaki/sgf, the parser of the Sabaki editor."""
import json

from harness import ROOT, cases, equal, play
from roots import succeed
from test_outside_data import DATA, rows
from trees import LEAF, LIB_HEADER, MARK, SIBLING, lib_node, read_sgf

MAIN_LINE = """
const nodes = [];
for (let [node] = require("@sabaki/sgf").parseFile(process.argv[1]); node; [node] = node.children)
  nodes.push(node.data);
console.log(JSON.stringify(nodes));
"""

WHOLE_TREE = """
const nodes = [], waiting = [[0, require("@sabaki/sgf").parseFile(process.argv[1])[0]]];
while (waiting.length) {
  const [depth, node] = waiting.pop();
  nodes.push([depth, node.data]);
  waiting.push(...node.children.map((child) => [depth + 1, child]).reverse());
}
console.log(JSON.stringify(nodes));
"""


def nodes_of(world, record, script=MAIN_LINE):
    """The record as SGF: for each node, the values of each property."""
    done = world.run(world.gomoku, "convert", "-", "--to", "sgf", stdin=record)
    equal(done.returncode, 0)
    world.path("game.sgf").write_text(done.stdout)
    return json.loads(succeed("node", "--input-type=commonjs", "-e", script,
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


def check_tree(world, record):
    """Sabaki and the tests' own reader must find the same nodes. Returns them."""
    nodes = [tuple(node) for node in nodes_of(world, record, WHOLE_TREE)]
    equal(nodes, read_sgf(world.path("game.sgf").read_text()))
    return nodes


def test_sabaki_reads_a_tree(world):
    library = LIB_HEADER + b"".join([lib_node("h8", MARK, "好]\\".encode("gbk")),
                                     lib_node("i9", SIBLING | LEAF, label=b"a:]"), lib_node("")])
    equal(check_tree(world, library)[1:],
          [(1, {"B": ["hh"], "C": ["好]\\"], "MA": ["hh"], "LB": ["ig:a:]"]}),
           (2, {"W": ["ig"]}), (2, {"W": [""]})])
    for seed in "tree.sgf", "transcript.txt", "game.pos", "game.sav":
        assert len(check_tree(world, (ROOT / "tests/fuzz/corpus/record" / seed).read_bytes())) > 3


@cases("trees", "records")
def test_sabaki_reads_what_is_made_of_the_outside_files(world, folder):
    for file in {file for file, *_ in rows(f"{folder}/expected.tsv")}:
        assert check_tree(world, (DATA / folder / file).read_bytes()), file
