"""The client in Simplified Chinese."""
import os
import re

from harness import NO_EXTRAS, ROOT, Skip, contains, equal
from terminal import Terminal


def speak_chinese(world):
    if not os.path.exists("/usr/share/i18n/locales/zh_CN"):
        raise Skip("the sources of the zh_CN locale are not installed")
    locale = f"{world.build}/tests/zh_CN.UTF-8"
    if not os.path.exists(locale):  # it takes seconds to compile, so it is kept
        equal(world.run("localedef", "-i", "zh_CN", "-f", "UTF-8", world.path("zh")).returncode, 0)
        world.run("cp", "-r", world.path("zh"), f"{locale}.{world.directory.name}")
        world.run("mv", "-T", f"{locale}.{world.directory.name}", locale)
    world.env.update(LANG="zh_CN.UTF-8", LOCPATH=os.path.dirname(locale))


def test_the_menus_the_board_and_the_refusals(world):
    speak_chinese(world)
    terminal = Terminal(world, *NO_EXTRAS)
    terminal.wait("五子棋", "创建对局", "黑方先行")
    terminal.keys("２")
    terminal.wait("黑方名字", "更多")
    terminal.keys("Enter")
    terminal.wait("第 1 手")
    terminal.type("Ｈ８", "８，８")
    screen = terminal.wait("第 2 手：轮到 棋手二", "已经有棋子了")
    equal(set(re.findall("[A-Za-z]{3,}", screen)), {"tester", "Tab"})
    terminal.type("悔棋", "认输")
    terminal.wait("棋手二 获胜：tester 认输", "再来一局吗")
    terminal.type("否")
    terminal.click_text("创建对局")
    terminal.wait("你的名字")
    terminal.keys("C-c")
    contains(terminal.wait_exit(0), "战绩")


def test_a_chinese_host_keeps_the_wire_in_english(world):
    speak_chinese(world)
    host = world.client("host", "--listen", "127.0.0.1", "--port", "0", "--rule", "renju",
                        "--black-stones", "f8,g8,h6,h7", *NO_EXTRAS)
    guest = world.dial(host.expect("gomoku join").split()[-1])
    guest.ok("JOIN room1")
    contains(guest.refused("UNDO", "not-allowed"), "you have no move to take back")
    host.send("h8", "悔棋", "求和")
    host.expect("黑方不能下 h8，这是三三禁手：f8,g8,h8 和 h6,h7,h8")
    host.expect("你没有可以收回的着法")
    guest.expect("^OFFER draw")
    contains(world.run(world.gomoku, "local", "--size", "99").stderr, "应为 3..26")
    contains(world.run(world.gomoku, "--help").stdout, "用法", "只监听这个地址")


def test_chinese_commands_work_in_any_locale(world):
    output = world.run(world.gomoku, "local", stdin="h8\n悔棋\n求和\n再来\n认输\n").stdout
    contains(output, "taken back", "a draw by agreement", "resigned")


def test_every_message_is_translated(world):
    done = world.run("sh", "-c", 'cd "$1" && sh scripts/translations.sh check', "sh", ROOT)
    equal((done.returncode, done.stderr), (0, ""))
