"""The Debian package, under the real apt, dpkg and systemd."""
from harness import contains, equal
from machine import Machine

WIN = ["JOIN demo size=3 win=3 color=both", "a1", "b1", "a2", "b2", "a3"]


def test_it_replaces_bsdgames_and_plays(world):
    machine = Machine(world)
    machine.run("dpkg-deb -x /root/gomoku.deb /opt")
    contains(machine.run("/opt/usr/bin/gomoku --version"), "This gomoku is /opt/usr/bin/gomoku.",
             "of that name, /usr/games/gomoku.")
    refused = machine.attempt("dpkg -i /root/gomoku.deb")
    equal(refused.returncode, 1)
    contains(refused.stderr, "gomoku conflicts with bsdgames")

    contains(machine.install(), "Removing bsdgames")
    equal(machine.run("dpkg --verify gomoku"), "")
    equal(len(machine.run("gomoku --version").splitlines()), 1)
    contains(machine.run("gomoku solo --black-stones a1,a2,a3", "hint\na4\n"), "Hint: ",
             "computer3 (O) plays")
    contains(machine.run("LANG=zh_CN.UTF-8 gomoku --help"), "用法")
    contains(machine.run("cat /usr/share/doc/gomoku/copyright"), "No licence has been granted")


def test_the_service_from_installation_to_purge(world):
    machine = Machine(world)
    machine.install()
    equal(machine.run("systemd-analyze verify --man=no gomokud.service"), "")
    equal((machine.service("ActiveState"), machine.service("UnitFileState")),
          ("inactive", "disabled"))
    machine.install()
    equal(machine.service("ActiveState"), "inactive")

    machine.run("echo GOMOKU_PASSWORD=pw >/etc/default/gomokud; systemctl enable --now gomokud")
    contains(machine.send("127.0.0.1", "LIST"), "ERR auth-required")
    contains(machine.send("127.0.0.1", "AUTH pw", *WIN), "OVER black line")
    contains(machine.send("127.0.0.1", "AUTH pw", "JOIN bot bot=1", "h8", "WAIT"), "MOVED 2 white")

    first = machine.service("MainPID")
    machine.install()
    assert machine.service("MainPID") not in (first, "0"), "an upgrade must restart the server"
    contains(machine.send("127.0.0.1", "AUTH pw", "RECORD 1"), "a1,b1,a2,b2,a3")

    machine.run("apt-get remove -y gomoku")
    equal((machine.service("ActiveState"), machine.run("ss -Hltn")), ("inactive", ""))
    machine.run("dpkg --purge gomoku")
    equal(machine.run("find /etc/systemd /usr /var/lib/systemd -name '*gomoku*'"), "")
    machine.run("test -s /var/lib/gomoku/server.db")


def test_the_service_waits_for_its_address_but_not_for_better_flags(world):
    machine = Machine(world)
    machine.install()
    machine.run("echo GOMOKUD_FLAGS=--listen 10.9.0.1 >/etc/default/gomokud")
    machine.run("systemctl start gomokud")
    machine.wait("test $(systemctl show --value -p NRestarts gomokud) -gt 5")  # the default limit
    machine.run("ip address add 10.9.0.1/32 dev lo")
    contains(machine.send("10.9.0.1", *WIN), "OVER black line")

    machine.run("echo GOMOKUD_FLAGS=--nonsense >/etc/default/gomokud; systemctl restart gomokud")
    machine.wait("systemctl is-failed gomokud")
    equal(machine.service("ExecMainStatus"), "2")
