"""The Debian package, and the throwaway systems whose archives scripts/root.sh writes."""
import os
import pathlib
import subprocess

from harness import Skip


def succeed(*argv, **options):
    """For commands that may take longer than the harness waits. Returns all of their output."""
    done = subprocess.run(argv, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True,
                          stderr=subprocess.STDOUT, timeout=600, **options)
    assert done.returncode == 0, f"{argv}: exit status {done.returncode}\n{done.stdout}"
    return done.stdout


def package(world):
    return max(pathlib.Path(world.build).glob("gomoku_*.deb"), key=os.path.getmtime)


def unpack(world, name, *members):
    root = world.path(name)
    root.mkdir()
    succeed("tar", "-x", "-f", f"{world.build}/systems/{name}.tar", "-C", root, "--exclude=./dev/*",
            *members)
    return root


def need_root():
    if os.geteuid() != 0:
        raise Skip("only root can enter another system")
