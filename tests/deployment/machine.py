"""A Debian system that boots in a container."""
import os
import pathlib
import shutil

from harness import Program, Skip, until
from roots import need_root, package, succeed, unpack

# systemd-nspawn sees only a cgroup made for it, and not the /run of this machine's systemd. Killing
# unshare ends the whole container.
BOOT = """
echo $$ >"$1/cgroup.procs"
exec unshare --cgroup --pid --fork --kill-child --mount-proc sh -ec '
    mount -t tmpfs run /run
    mount -t tmpfs cgroups /sys/fs/cgroup
    mount -t cgroup2 cgroups /sys/fs/cgroup
    exec systemd-nspawn --quiet --boot --directory "$1" --machine test --private-network \
        --register=no --keep-unit --link-journal=no --console=pipe </dev/null' sh "$2"
"""


def make_cgroup(world):
    mounts = succeed("findmnt", "-n", "-t", "cgroup2", "-o", "TARGET").split()
    if not mounts:
        raise Skip("a container needs cgroup2, which is not mounted")
    own = pathlib.Path("/proc/self/cgroup").read_text().split("0::")[1].split()[0]
    cgroup = pathlib.Path(mounts[0] + own, world.directory.name)

    def remove():
        until(lambda: "populated 0" in (cgroup / "cgroup.events").read_text(),
              lambda: "the container still runs")
        for directory, _, _ in os.walk(cgroup, topdown=False):
            os.rmdir(directory)

    cgroup.mkdir()
    world.cleanup.callback(remove)
    return cgroup


class Machine:
    """A container that has booted with systemd. Its only network is its own loopback, and the
    package lies in it as /root/gomoku.deb."""

    def __init__(self, world):
        need_root()
        self.world = world
        self.root = unpack(world, "machine")
        shutil.copy(package(world), self.root / "root/gomoku.deb")
        cgroup = make_cgroup(world)
        nspawn = Program(world, ["sh", "-ec", BOOT, "sh", cgroup, self.root])
        init = cgroup / "payload/init.scope/cgroup.procs"
        self.init = until(lambda: init.exists() and init.read_text().split(),
                          nspawn.errors.read_text)[0]
        self.wait("systemctl is-active multi-user.target")

    def attempt(self, command, stdin=""):
        return self.world.run("nsenter", "--target", self.init, "--all", "env", "-i",
                              "PATH=/usr/local/bin:/usr/sbin:/usr/bin", "HOME=/root",
                              "LANG=C.UTF-8", "sh", "-ec", command, stdin=stdin)

    def run(self, command, stdin=""):
        done = self.attempt(command, stdin)
        assert done.returncode == 0, f"{command}:\n{done.stdout}{done.stderr}"
        return done.stdout + done.stderr

    def wait(self, command):
        until(lambda: self.attempt(f"{command} || {{ sleep 0.2; false; }}").returncode == 0,
              lambda: f"never {command}:\n{self.attempt('journalctl -n 30').stdout}")

    def install(self):
        return self.run("apt-get install -y --reinstall /root/gomoku.deb")

    def service(self, name):
        return self.run(f"systemctl show --value -p {name} gomokud").strip()

    def send(self, host, *lines):
        """What the server answers to a script, once it listens."""
        self.wait("ss -Hltn sport 5555 | grep -q .")
        return self.run(f"bash -c 'exec 3<>/dev/tcp/{host}/5555; cat >&3; cat <&3'",
                        "\n".join([*lines, "QUIT\n"]))
