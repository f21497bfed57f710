"""The check of includes that "make lint" runs, on small trees."""
import sys

from harness import ROOT, cases, contains, equal

# Each module, and the modules whose headers its .c file includes.
GOOD = {
    "common/base/text": "",
    "common/game/board": "common/base/text",
    "protocol/message": "common/game/board",
    "engine/search": "common/game/board",
    "server/core/seat": "protocol/message",
    "server/core/room/room": "server/core/seat",
    "server/core/core": "server/core/room/room",
    "server/store/store": "server/core/core",
    "server/server": "server/store/store server/core/core",
    "client/net/link": "server/server protocol/message",
    "client/tui/paint": "client/net/link",
    "client/main": "client/tui/paint",
}


def check(world, additions):
    for module, used in GOOD.items():
        world.path(module).parent.mkdir(parents=True, exist_ok=True)
        world.path(f"{module}.h").touch()
        world.path(f"{module}.c").write_text("#include <stdio.h>\n" + "".join(
            f'#include "{name}.h"\n' for name in [module, *used.split()]))
    for file, header in additions.items():
        with world.path(file).open("a") as source:
            source.write(f"#include {header}\n")
    done = world.run(sys.executable, ROOT / "scripts/includes.py", world.directory)
    return done.returncode, done.stderr


def test_a_good_tree_passes(world):
    equal(check(world, {}), (0, ""))


@cases(("common/base/text.c", '"protocol/message.h"', "common/ may include only common/"),
       ("common/base/text.h", '"common/game/board.h"', "game is above base"),
       ("protocol/message.c", '"server/server.h"', "may include only protocol/, common/"),
       ("engine/search.c", "<protocol/message.h>", "may include only engine/, common/"),
       ("server/server.c", '"client/main.h"', "server/ may include only"),
       ("server/core/core.c", '"server/store/store.h"', "store is above core"),
       ("client/main.c", '"server/core/core.h"', "protocol/, server/server.h"),
       ("client/net/link.c", '"client/tui/paint.h"', "tui is above net"),
       ("client/net/link.h", '"../tui/paint.h"', "no path of the product"),
       ("client/stray.c", "<stdio.h>", "stray has no place"))
def test_an_include_that_points_the_wrong_way_is_named(world, file, header, cause):
    status, output = check(world, {file: header})
    equal(status, 1)
    contains(output.splitlines()[0], f"{file}:", cause)


@cases(("room/room.c", "core.c room/room.c core.c"),
       ("seat.c", "core.c room/room.c seat.c core.c"),
       ("seat.h", "core.c room/room.c seat.c core.c"))
def test_a_circle_of_modules_is_spelled_out(world, file, circle):
    steps = " -> ".join(f"server/core/{name}" for name in circle.split())
    equal(check(world, {f"server/core/{file}": '"server/core/core.h"'}),
          (1, f"server/core/core.c: is in a circle: {steps}\n"))


def test_a_circle_of_headers_is_spelled_out(world):
    equal(check(world, {"engine/a.h": '"engine/b.h"', "engine/b.h": '"engine/a.h"'}),
          (1, "engine/a.h: is in a circle: engine/a.h -> engine/b.h -> engine/a.h\n"))


def test_a_tree_without_sources_does_not_pass(world):
    equal(world.run(sys.executable, ROOT / "scripts/includes.py", world.directory).returncode, 1)
