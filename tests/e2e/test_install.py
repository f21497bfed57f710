"""Installed copies, with the source gone."""
import os
import re
import shutil
import subprocess

from harness import ROOT, Skip, cases, contains, equal, need

WIN = "a1\nb1\na2\nb2\na3\n"


def make(directory, *arguments):
    done = subprocess.run(["make", "-s", "-C", directory, "CFLAGS=-O0", *arguments], text=True,
                          env={"PATH": "/usr/local/bin:/usr/bin:/bin"}, capture_output=True)
    assert done.returncode == 0, done.stderr


def files_in(root):
    return sorted(str(path.relative_to(root)) for path in root.rglob("*") if not path.is_dir())


def test_a_clone_installs_plays_and_makes_a_tarball(world):
    need("git")
    if world.run("git", "-C", ROOT, "rev-parse", "HEAD").returncode != 0:
        raise Skip("this is not a git checkout")
    clone, staged = world.path("clone"), world.path("st aged")
    equal(world.run("git", "clone", "-q", ROOT, clone).returncode, 0)
    make(clone, "-j2", "install", "dist", f"DESTDIR={staged}", "PREFIX=/opt/g")
    equal(files_in(staged / "opt/g"), [
        "bin/gomoku", "bin/gomokud", "bin/pbrain-gomoku", "lib/systemd/system/gomokud.service",
        "share/bash-completion/completions/gomoku", "share/bash-completion/completions/gomokud",
        "share/locale/zh_CN/LC_MESSAGES/gomoku.mo", "share/man/man6/gomoku.6",
        "share/man/man6/gomokud.6", "share/man/man6/pbrain-gomoku.6"])
    contains((staged / "opt/g/lib/systemd/system/gomokud.service").read_text(),
             "/opt/g/bin/gomokud")
    shutil.copytree(staged, world.path("kept"), symlinks=True)
    make(clone, "uninstall", f"DESTDIR={staged}", "PREFIX=/opt/g")
    equal(files_in(staged), [])

    listed = world.run("tar", "tzf", next(clone.glob("build/gomoku-*.tar.gz"))).stdout
    contains(listed, "/Makefile\n", "/server/main.c\n", "/po/zh_CN.po\n")

    shutil.rmtree(clone)
    program = world.path("kept/opt/g/bin/gomoku")
    contains(world.run(program, "local", "--size", "3", stdin=WIN).stdout, "Player1 wins")
    output = world.run(program, "solo", "--black-stones", "a1,a2,a3", stdin="hint\na4\n").stdout
    contains(output, "Hint: ", "computer3 (O) plays")
    assert "engine has failed" not in output


def test_version_tells_this_gomoku_from_another(world):
    for directory in "link", "other":
        world.path(directory).mkdir()
    world.path("link/gomoku").symlink_to(world.gomoku)
    other = world.script("other/gomoku", "exit 1")
    done = world.run("env", f"PATH={world.path('link')}:{world.path('other')}", "gomoku",
                     "--version")
    assert re.fullmatch(r"gomoku [0-9.]+\n", done.stdout), done.stdout
    contains(done.stderr, f"This gomoku is {os.path.realpath(world.gomoku)}.",
             f"of that name, {other}.")


@cases(("dnf", "dnf install -y libevent-devel sqlite-devel utf8proc-devel "),
       ("pacman", "-S --needed --noconfirm libevent sqlite libutf8proc "),
       ("brew", "brew install libevent sqlite utf8proc "))
def test_setup_calls_each_package_manager(world, manager, expected):
    """With a stand-in for the manager: it shows the command, not that the packages exist."""
    tools = world.path("bin")
    tools.mkdir()
    for tool in "sh cat cut tr xargs id echo msgfmt".split():
        (tools / tool).symlink_to(shutil.which(tool))
    stand_ins = {manager: 'echo "${0##*/} $*"', "sudo": '"$@"', "pkg-config": "false", "cc": ":"}
    for name, body in stand_ins.items():
        world.script(f"bin/{name}", body)
    done = world.run("env", f"PATH={tools}", "sh", ROOT / "scripts/deps.sh", "install", "build")
    contains(done.stdout, expected)
