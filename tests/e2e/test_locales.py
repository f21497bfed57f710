"""Locales that SSH brings to a machine that has not generated them."""
import shutil

from harness import cases, contains
from terminal import Terminal

# No machine has this one, so the tests mean the same whichever others are there.
MISSING = "LC_TIME=xx_XX.UTF-8"


@cases(("LANG=zh_CN.UTF-8", "用法"), ("LANG=zh_CN.utf8", "用法"), ("LANG=zh_CN.utf-8", "用法"),
       ("LC_MESSAGES=zh_CN.UTF-8", "用法"), ("LANG=zh_CN.UTF-8 LANGUAGE=", "用法"),
       ("LANG=fr_FR.UTF-8 LANGUAGE=fr:zh_CN", "用法"), ("LANG=fr_FR.UTF-8", "usage"),
       ("LANG=zh_CN.UTF-8 LC_MESSAGES=C", "usage"), ("LANG=zh_CN.GBK", "usage"))
def test_the_language_is_that_of_a_missing_locale(world, variables, word):
    contains(world.run("env", MISSING, *variables.split(), world.gomoku, "--help").stdout, word)


def test_the_program_named_locale_is_not_taken_for_the_catalogues(world):
    world.path("bin").mkdir()
    world.script("bin/locale", ":")
    shutil.copytree(f"{world.build}/locale", world.path("share/locale"))
    program = world.install(world.gomoku, "bin/gomoku")
    contains(world.run("env", MISSING, "LANG=zh_CN.UTF-8", program, "--help").stdout, "用法")


def test_the_bare_utf8_that_a_mac_sends_draws_the_grid_with_lines(world):
    world.env.update(LANG="", LC_CTYPE="UTF-8")
    terminal = Terminal(world, "local", "--black-stones", "h8")
    terminal.wait("Move ")
    contains(terminal.picture(), "┼")
