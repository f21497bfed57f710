"""Other C libraries and other processors."""
import os
import pathlib
import re
import shutil

from harness import ROOT, Program, contains, equal, play
from roots import need_root, package, succeed, unpack


def build(world, compiler, target):
    succeed("make", "-s", "-C", ROOT, f"BUILD={world.path('build')}", f"CC={compiler}", "WERROR=1",
            "CFLAGS=-O0", target, env={"PATH": os.environ["PATH"]})
    return world.path("build")


def test_the_sources_compile_for_musl(world):
    """Debian has no musl builds of the libraries, so this borrows their headers, and no others."""
    libraries = os.environ["DEBIAN_LIBRARIES"].split()
    for name in succeed("dpkg", "--listfiles", *libraries).splitlines():
        if header := re.fullmatch(r"/usr/include/(?:[^/]*-linux-[^/]*/)?(.*\.h)", name):
            copy = world.path("include") / header[1]
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(name, copy)
    objects = build(world, f"musl-gcc -isystem {world.path('include')}", "objects") / "obj"
    contains([path.parent.name for path in objects.rglob("main.o")], "client", "server", "engine")


def test_32_bit_arm_plays_and_opens_a_database_of_3_gib(world):
    root = unpack(world, "arm")
    programs = build(world, f"arm-linux-gnueabihf-gcc --sysroot={root}", "all")
    emulator = ["qemu-arm", "-L", root]
    database = world.path("server.db")

    native = world.server("--db", database)
    play(*native.pair("size=3 win=3"), "a1 b1 a2 b2 a3")
    equal(native.stop(), 0)
    os.truncate(database, 3 << 30)  # the added space is a hole, which takes no disk
    world.gomokud = programs / "gomokud"
    server = world.server("--db", database, wrapper=emulator)
    contains("\n".join(server.peer().ok("RECORD 1")), "a1,b1,a2,b2,a3")

    peer = server.peer("ann", "JOIN arm color=white size=3 win=3")
    client = Program(world, [*emulator, programs / "gomoku", "join", server.address, "arm"])
    client.send("a1", "a2", "a3")
    peer.send("WAIT", "b1", "WAIT", "b2")
    peer.expect("^OVER black line")

    engine = Program(world, [*emulator, programs / "pbrain-gomoku"])
    engine.send("START 15", "BOARD", *(f"{x},0,2" for x in range(4)),
                *(f"{x},9,1" for x in (1, 5, 9, 13)), "DONE")
    equal(engine.expect(r"^\d+,\d+").strip(), "4,0")


def test_64_bit_arm_searches_the_same_nodes_with_neon(world):
    """The benchmark calls no library but C's, so the others are left out of the link."""
    engine = world.path("build") / "pbrain-gomoku"
    succeed("make", "-s", "-C", ROOT, f"BUILD={engine.parent}", "WERROR=1", "CFLAGS=-O2",
            "CC=aarch64-linux-gnu-gcc -idirafter /usr/include", "package_libs=",
            "LDFLAGS=-static -Wl,--unresolved-symbols=ignore-all", engine,
            env={"PATH": os.environ["PATH"]})
    nodes, speed = succeed("qemu-aarch64", engine, "bench").splitlines()
    contains(speed, "NEON")
    equal(nodes, succeed(world.engine, "bench").splitlines()[0])


def test_chinese_needs_no_locale_on_the_c_library_of_debian_13(world):
    need_root()
    root = unpack(world, "debian13")
    succeed("dpkg-deb", "--extract", package(world), root)
    for library in re.findall("=> (/[^ ]+)", succeed("ldd", root / "usr/bin/gomoku")):
        if not list(root.glob(f"usr/lib/*/{pathlib.Path(library).name}")):
            shutil.copy(library, root / "usr/lib")
    for locale, word in ("zh_CN.UTF-8", "用法"), ("fr_FR.UTF-8", "usage"), ("C.UTF-8", "usage"):
        contains(succeed("env", "-i", f"LANG={locale}", shutil.which("chroot"), root,
                         "/usr/bin/gomoku", "--help"), word)
