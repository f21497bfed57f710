"""A game kept in a spreadsheet, with a column for each colour."""
from harness import cases, contains, equal


def convert(world, text):
    return world.run(world.gomoku, "convert", "-", "--to", "moves", stdin=text)


@cases("Move,White,Black", "No.;WHITE;BLACK;Note", '"","W","B"', "手\t白\t黑")
def test_a_table_with_whites_column_first_is_refused(world, heading):
    done = convert(world, f"Club night\n{heading}\n1,i9,h8\n2,i10,h9\n")
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr, "line 2: White's column is first")


@cases("Move,Black,White", "White: Wu, Black: Bo", "White against Black", "Whitey Blackburn")
def test_other_headings_are_passed_over(world, heading):
    equal(convert(world, f"{heading}\n1,h8,i9\n2,h9,i10\n").stdout, "h8 i9 h9 i10\n")
