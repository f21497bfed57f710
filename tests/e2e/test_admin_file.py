"""The file with the admin key: what a server writes there, and how "gomoku admin" finds it."""
import re
import signal

from harness import NO_EXTRAS, ROOT, Program, Skip, cases, contains, equal, need

SERVICE_USER, OTHER_USER = 61001, 61002


def admin_file(world, name="admin-0"):
    return world.path(f".local/share/gomoku/{name}")


def key_in(path):
    return re.match("key (.*)", path.read_text())[1]


def test_the_key_is_private_and_is_shown_nowhere(world):
    server = world.server("--web-port", "0", "--db", str(world.path("games.db")))
    key = key_in(admin_file(world))
    assert re.fullmatch("[0-9a-f]{32}", key)
    equal(admin_file(world).stat().st_mode & 0o777, 0o600)
    equal(admin_file(world).parent.stat().st_mode & 0o777, 0o700)
    peer = server.peer()
    peer.refused(f"ADMIN login {key}0", "bad-password")
    for command in f"login {key}", f"login {key}", "status", "who", "say hello":
        peer.ok(f"ADMIN {command}")
    peer.ask(f"ADMIN logni {key}")
    equal(server.stop(), 0)
    server.rest()
    contains(server.errors.read_text(), "say hello")
    assert key not in "".join([*server.heard, *peer.heard, server.errors.read_text()])
    assert key.encode() not in world.path("games.db").read_bytes()


def test_the_key_outlives_a_kill_so_a_consoles_link_keeps_working(world):
    world.server().stop(signal.SIGKILL)
    key = key_in(admin_file(world))
    world.server().peer(None, f"ADMIN login {key}")


@cases(("deleted", lambda path: path.unlink()), ("readable", lambda path: path.chmod(0o644)),
       ("cut", lambda path: path.write_text(path.read_text()[:40])),
       ("overwritten", lambda path: path.write_bytes(b"\xff\0\n" * 9000)))
def test_a_file_that_cannot_be_trusted_gets_a_new_key(world, _, spoil):
    world.server().stop()
    path = admin_file(world)
    old = key_in(path)
    spoil(path)
    peer = world.server().peer()
    peer.refused(f"ADMIN login {old}", "bad-password")
    peer.ok(f"ADMIN login {key_in(path)}")
    equal(path.stat().st_mode & 0o777, 0o600)


def test_a_key_from_the_environment_lasts_as_long_as_it_is_set(world):
    world.env["GOMOKU_ADMIN_KEY"] = "芝麻开门"
    server = world.server()
    server.peer(None, "ADMIN login 芝麻开门")
    equal(key_in(admin_file(world)), "芝麻开门")
    server.stop()
    world.env["GOMOKU_ADMIN_KEY"] = ""
    world.server().peer().refused("ADMIN login 芝麻开门", "bad-password")


def test_a_key_that_could_not_be_sent_is_refused_and_not_repeated(world):
    for key in "sesame two", "sesame\ntwo", "sesame" * 22, "sesame\udcff":
        world.env["GOMOKU_ADMIN_KEY"] = key
        done = world.run(world.gomokud, "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS)
        equal((done.returncode, "sesame" in done.stderr), (2, False))
        contains(done.stderr, "GOMOKU_ADMIN_KEY takes")


def test_the_games_go_on_without_the_file_and_a_link_in_its_place_is_not_followed(world):
    admin_file(world).parent.mkdir(parents=True)
    admin_file(world).symlink_to(world.path("elsewhere"))
    server = world.server("--quiet")
    server.pair()
    contains(server.errors.read_text(), "can't write", "admin-0", "set GOMOKU_ADMIN_KEY")
    assert not world.path("elsewhere").exists()


def machine(world):
    """Returns the prefix that runs with an empty /var/lib, where no real service can be found."""
    need("unshare")
    holder = Program(world, ["unshare", "--mount", "sh", "-c",
                             "mount -t tmpfs disk /var/lib && echo && exec cat"])
    if holder.raw_line() is None:
        raise Skip("can't mount over /var/lib")
    return ["nsenter", "--mount", f"--target={holder.process.pid}"]


def check_reaches(world, inside, server, *flags):
    peer = server.peer(None, *(["AUTH pw"] if "--password" in server.process.args else []))
    done = world.run(*inside, world.gomoku, "admin", *flags, "say", "hello")
    equal((done.returncode, done.stderr), (0, ""))
    peer.expect("^NOTICE hello")


def refusal(world, inside, *flags):
    done = world.run(*inside, world.gomoku, "admin", *flags, "status")
    equal((done.returncode, done.stdout), (1, ""))
    return done.stderr


def test_its_user_needs_no_address_key_or_password(world):
    check_reaches(world, machine(world), world.server("--password", "pw", host="127.0.0.2"))


def test_a_server_on_every_interface_is_found(world):
    inside = world.namespace()
    inside = machine(world) + inside
    for flags in [], ["--listen", "0.0.0.0"], ["--listen", "::"], ["--listen", "::1"]:
        server = world.server(*flags, host="", wrapper=inside)
        equal(world.run(*inside, world.gomoku, "admin", "status").returncode, 0)
        server.stop()


def test_of_several_servers_one_must_be_chosen(world):
    inside = machine(world)
    first, second = world.server(), world.server()
    assert key_in(admin_file(world)) != key_in(admin_file(world, "admin-0-2"))
    contains(refusal(world, inside), "several", first.address, second.address, "--server")
    for server in first, second:
        check_reaches(world, inside, server, "--server", server.address)
    first.stop(signal.SIGKILL)
    check_reaches(world, inside, second)


def test_the_key_of_a_stale_file_is_not_sent_to_whoever_has_its_port_now(world):
    inside = machine(world)
    world.server().stop(signal.SIGKILL)
    _, address = world.listener()
    path = admin_file(world)
    path.write_text(re.sub("address .*", f"address {address}", path.read_text()))
    contains(refusal(world, inside), "no server running on this machine")
    contains(refusal(world, inside, "--server", address), "no server running on port")


def test_root_alone_finds_the_service_and_can_back_it_up(world):
    """As systemd sets it up for a DynamicUser: with no home, and a link to a private directory."""
    def as_user(uid):
        return [*inside, "setpriv", f"--reuid={uid}", f"--regid={uid}", "--clear-groups"]

    need("setpriv")
    inside = machine(world)
    unit = dict(re.findall(r"^(\w+)=(.*)", (ROOT / "dist/gomokud.service").read_text(), re.M))
    name, mode = unit["StateDirectory"], unit["StateDirectoryMode"]
    done = world.run(*inside, "sh", "-ec",
                     f'cd /var/lib; install -d -m {mode} -o {SERVICE_USER} private/{name}; '
                     f'ln -s private/{name}; install -D -t bin "$@"',
                     "sh", world.gomokud, world.gomoku)
    equal(done.stderr, "")
    world.gomokud, world.gomoku = "/var/lib/bin/gomokud", "/var/lib/bin/gomoku"
    server = world.server("--db", f"/var/lib/{name}/server.db", wrapper=[
        *as_user(SERVICE_USER), "env", "HOME=/", f"STATE_DIRECTORY=/var/lib/{name}"])
    check_reaches(world, inside, server)
    contains(refusal(world, as_user(OTHER_USER)), "use sudo")

    alice, _ = server.pair()
    alice.ok("h8")
    backup = world.path("backup.db")
    equal(world.run(*inside, world.gomoku, "admin", "backup", backup).returncode, 0)
    equal(world.run(*inside, "find", f"/var/lib/{name}/", "-user", "root").stdout, "")
    contains(backup.read_bytes(), alice.token.encode())
