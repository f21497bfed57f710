"""LAN discovery, only ever inside network namespaces that the test makes."""
import sys

from harness import contains, equal, until
from terminal import Terminal

ASK = """
import socket, sys
asker = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
asker.bind((sys.argv[1], 0))
for size in sys.argv[3:]:
    asker.sendto(b"FIND gomoku 1\\n".ljust(int(size)), (sys.argv[2], 5555))
# The server answers in order, so once a neighbour has its answer, all of ours have come.
last = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
last.settimeout(0.3)
last.bind(("10.9.0.2", 0))
for _ in range(100):
    last.sendto(b"FIND gomoku 1\\n".ljust(1200), (sys.argv[2], 5555))
    try:
        last.recv(2000)
        break
    except TimeoutError:
        pass
else:
    sys.exit("a neighbour got no answer")
asker.setblocking(False)
try:
    while True:
        print(len(asker.recv(9000)))
except BlockingIOError:
    pass
"""


def find(world, inside):
    done = world.run(*inside, world.gomoku, "find")
    equal(done.returncode, 0)
    return done.stdout.splitlines()


def test_two_machines_find_each_other_and_finish_a_game_with_no_address_typed(world):
    here, there = world.linked_namespaces()
    host = Terminal(world, inside=here, env=["USER=hana", f"HOME={world.path('hana')}"])
    guest = Terminal(world, inside=there, env=["USER=gus"])
    guest.click_text("Join a game")
    guest.wait("No server yet")
    host.wait("Host a game")
    host.keys("3", "Enter")
    host.wait("A friend types:", "gomoku join 10.9.0.1")
    guest.wait("10.9.0.1", "hana is waiting")
    guest.keys("Enter")
    guest.wait("Join room1")
    guest.keys("Enter")
    for number, point in enumerate("h8 a1 h9 a2 h10 a3 h11 a4 h12".split(), 1):
        mover = host if number % 2 else guest
        mover.wait(f"Move {number}: your turn")
        mover.type(point)
    for terminal in host, guest:
        terminal.wait("hana wins")


def test_a_server_on_the_second_interface_is_listed_once_with_its_rooms(world):
    server_side, client_side = world.linked_namespaces()
    world.ip(client_side, "link add early type veth peer name early2", "link set early up",
             "link set early2 up", "address add 10.1.0.2/24 dev early",
             "route add default dev early",
             "address add 10.9.0.3/24 dev lan0")
    server = world.server(host="", wrapper=server_side, discovery=True)
    locked = world.server("--password", "pw", host="10.9.0.1", wrapper=server_side, discovery=True)
    world.server(host="", wrapper=server_side)
    world.server(host="127.0.0.1", wrapper=server_side, discovery=True)
    for port, lines in [(server.port, "NAME ann\nJOIN den size=9"), (server.port, "JOIN x key=k"),
                        (locked.port, "AUTH pw\nJOIN secret")]:
        world.run(*server_side, "nc", "10.9.0.1", str(port), stdin=f"{lines}\nQUIT\n")
    found = find(world, client_side)
    equal(sorted(line.split()[0] for line in found),
          sorted([f"10.9.0.1:{server.port}", f"10.9.0.1:{locked.port}", "den:"]))
    contains("\n".join(found), "ann is away, 9x9 freestyle", "needs a password")
    equal(len([line for line in find(world, server_side) if not line.startswith(" ")]), 3)


def test_a_network_with_only_ipv6(world):
    hosts = world.linked_namespaces()
    for inside in hosts:
        world.ip(inside, "-4 address flush dev lan0")
        until(lambda: "tentative" not in (shown := world.ip(inside, "address show lan0"))
              and "fe80" in shown, lambda: "no link-local address")
    world.server(host="", wrapper=hosts[0], discovery=True)
    address = find(world, hosts[1])[0].split()[0]
    contains(address, "%lan0")
    contains(world.run(*hosts[1], world.gomoku, "join", address).stdout, "Waiting for an opponent")


def test_no_answer_is_larger_than_its_query_or_leaves_the_subnet(world):
    here, there = world.linked_namespaces()
    world.ip(there, "address add 10.200.0.1/32 dev lan0")
    world.ip(here, "route add 10.200.0.1 dev lan0")
    server = world.server(host="", wrapper=here, discovery=True)
    for i in range(30):
        world.run(*here, "nc", "127.0.0.1", str(server.port), stdin=f"JOIN r{i}\nQUIT\n")

    def answers(source, *sizes):
        done = world.run(*there, sys.executable, "-c", ASK, source, "10.9.0.1", *map(str, sizes))
        equal((done.returncode, done.stderr), (0, ""))
        return [int(length) for length in done.stdout.split()]

    equal(answers("10.9.0.2", 14, 1199), [])
    equal(answers("10.200.0.1", 1200), [])
    assert 1000 < answers("10.9.0.2", 1200)[0] <= 1200


def test_nothing_is_broadcast_unasked(world):
    here, there = world.linked_namespaces()

    def datagrams_sent(inside):
        rows = [row.split()
                for row in world.run(*inside, "cat", "/proc/net/snmp").stdout.splitlines()
                if row.startswith("Udp:")]
        return int(dict(zip(*rows))["OutDatagrams"])

    server = world.server(host="", wrapper=here, discovery=True)
    world.run(*there, world.gomoku, "join", f"10.9.0.1:{server.port}")
    world.run(*there, world.gomoku, stdin="6\nq\n2\n\nh8\n")
    equal([datagrams_sent(here), datagrams_sent(there)], [0, 0])
    find(world, there)
    assert datagrams_sent(here) > 0 and datagrams_sent(there) > 0
