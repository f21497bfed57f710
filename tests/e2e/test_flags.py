"""The programs' --help is the list of flags. The parsers, the man pages, the manual and the bash
completion must each agree with it."""
import re

from harness import ROOT, cases, contains, equal

PROGRAMS = ("gomoku", "gomokud", "pbrain-gomoku")
FLAG = r"(?<![\w-])--[a-z]+(?:-[a-z]+)*(?![\w-])"
CHOICES = r"[a-z][a-z0-9]*(?:\|[a-z][a-z0-9]*)+"
SUBCOMMAND = r"^(?:usage:)? +gomoku ([a-z]+) "
OTHER_PROGRAMS = r"^.*\b(firewall-cmd|systemctl|git|apt-get) .*$"

# Tables that name flags without their dashes.
NAME_TABLES = {"docs/playing.md": "Settings", "protocol/README.md": "Room options"}


def help_of(world, program):
    done = world.run(f"{world.build}/{program}", "--help")
    equal(done.returncode, 0)
    return done.stdout


def flags_in(text):
    return set(re.findall(FLAG, text))


def choices_in(text):
    return dict(re.findall(rf"({FLAG}) ({CHOICES})(?!\S)", text))


def subcommands(world):
    return set(re.findall(SUBCOMMAND, help_of(world, "gomoku"), re.M))


def agree(in_help, elsewhere):
    assert in_help
    assert in_help == elsewhere, (f"only in --help: {sorted(in_help - elsewhere)}; "
                                  f"not in --help: {sorted(elsewhere - in_help)}")


def man_page(program):
    """With each flag and its choices written as in --help."""
    source = (ROOT / f"docs/man/{program}.6").read_text()
    return re.sub(r"(Fl|,) -", "--", source).replace(" Cm ", " ").replace(" | ", "|")


@cases(*PROGRAMS)
def test_the_man_page_has_the_same_flags_and_choices(world, program):
    usage, page = help_of(world, program), man_page(program)
    if program == "gomoku":
        page += man_page("gomokud")  # "gomoku host" takes its flags
    agree(flags_in(usage), flags_in(page))
    equal(choices_in(page).items() - choices_in(usage).items(), set())


def test_the_man_page_has_the_same_subcommands(world):
    synopsis = (ROOT / "docs/man/gomoku.6").read_text().split(".Sh DESCRIPTION")[0]
    agree(subcommands(world), set(re.findall(r"^\.Nm\n\.Cm (\w+)", synopsis, re.M)))


def flags_in_table(path, heading):
    section = (ROOT / path).read_text().split(f"## {heading}\n")[1].split("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", section, re.M))
    return {"--" + name.replace("_", "-") for name in re.findall(r"`([a-z][\w-]*)`", first_cells)}


def test_the_manual_has_the_same_flags(world):
    pages = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), ROOT / "protocol/README.md"]
    text = re.sub(OTHER_PROGRAMS, "", "\n".join(page.read_text() for page in pages), flags=re.M)
    in_tables = set().union(*(flags_in_table(*table) for table in NAME_TABLES.items()))
    turned_off = {f"--no-{flag[2:]}" for flag in flags_in_table("docs/playing.md", "Settings")}
    agree(flags_in("".join(help_of(world, program) for program in PROGRAMS)),
          flags_in(text) - turned_off | in_tables)


def test_the_hosting_page_has_every_flag_of_the_server(world):
    page = (ROOT / "docs/hosting.md").read_text()
    equal(flags_in(help_of(world, "gomokud")) - flags_in(page), set())


@cases(("gomoku", "host"), "gomokud")
def test_the_parser_knows_every_flag(world, program, *subcommand):
    """A second flag, which is unknown, keeps the program from starting."""
    def complaint(flag):
        done = world.run(f"{world.build}/{program}", *subcommand, flag, "--unheard-of")
        equal(done.returncode, 2)
        return done.stderr.replace(flag, "FLAG")

    unknown = complaint("--bogus")
    flags = flags_in(help_of(world, program)) - {"--help", "--version"}
    equal([flag for flag in sorted(flags) if complaint(flag) == unknown], [])


def complete(world, *words):
    script = ('. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '_gomoku "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
    return set(world.run("bash", "-c", script, "bash", ROOT / "dist/completion.bash",
                         f"{world.build}/{words[0]}", *words[1:]).stdout.split())


@cases("gomoku", "gomokud")
def test_completion_offers_the_same_flags_and_choices(world, program):
    usage = help_of(world, program)
    agree(flags_in(usage), complete(world, program, "--"))
    for flag, choices in choices_in(usage).items():
        agree(set(choices.split("|")), complete(world, program, flag, ""))


def test_completion_offers_the_same_subcommands(world):
    agree(subcommands(world), complete(world, "gomoku", ""))


@cases(("gomoku jo", "join"), ("gomoku local --ru", "--rule"), ("gomoku local --rule re", "renju"),
       ("gomoku convert x --to s", "sgf"), ("gomokud --web-port n", "none"),
       ("gomoku admin unm", "unmute"), ("gomoku admin tour", "tournament"),
       ("gomoku table x cup --to c", "csv"),
       ("gomokud --web-port N", ""), ("gomokud --quiet --po", "--port"), ("gomokud --port -", ""))
def test_completion_of_a_word(world, line, expected):
    equal(complete(world, *line.split()), set(expected.split()))


@cases(("find", "--size", "9"), ("games", "--rule", "renju"), ("local", "--password", "x"),
       ("solo", "--max-clients", "5"), ("games", "--undo", "off"))
def test_no_subcommand_ignores_a_flag_in_silence(world, command, flag, value):
    done = world.run(*world.namespace(), world.gomoku, command, flag, value)
    equal(done.returncode, 0)
    contains(done.stderr, f"{command} ignores {flag}")


def test_games_reads_the_database_that_is_named(world):
    database = str(world.path("club.db"))
    server = world.server("--db", database)
    alice, _ = server.pair()
    alice.ok("h8")
    alice.ok("RESIGN")
    done = world.run(world.gomoku, "games", "--db", database)
    equal((done.returncode, done.stderr), (0, ""))
    contains(done.stdout, "alice 0-1 bob")
    done = world.run(world.gomoku, "games", "--db", str(world.path("missing.db")))
    equal(done.returncode, 1)
    contains(done.stderr, "missing.db")
