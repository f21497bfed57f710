"""The page through a real nginx with TLS, configured as the manual says."""
import re
import socket
import sys

from harness import PATIENCE, ROOT, Program, cases, contains, equal, until
from roots import succeed, unpack

sys.path.append(str(ROOT / "tests/browser"))
import chromium  # noqa: E402

NAME = "game.example.org"
SITE = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
TEMPORARY = "".join(f"{kind}_temp_path .;"
                    for kind in "client_body proxy fastcgi uwsgi scgi".split())

chromium.FLAGS += [f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
                   "--ignore-certificate-errors"]


def reserve_port(world):
    """Nothing else is given this port, but nginx can listen on it."""
    sock = world.cleanup.enter_context(socket.socket())
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    sock.bind(("127.0.0.1", 0))
    return sock.getsockname()[1]


def is_open(port):
    with socket.socket() as sock:
        sock.settimeout(PATIENCE)
        return sock.connect_ex(("127.0.0.1", port)) == 0


def start_nginx(world, site):
    """From the archive: installing nginx here would start it on port 80."""
    program = unpack(world, "machine", "./usr/sbin/nginx") / "usr/sbin/nginx"
    port = reserve_port(world)
    succeed("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
            "-nodes", "-subj", f"/CN={NAME}", "-keyout", f"{NAME}.key", "-out", f"{NAME}.crt",
            cwd=world.directory)
    site = re.sub("/etc/ssl/(private/)?", "", site).replace(" 443 ", f" 127.0.0.1:{port} ")
    world.path("nginx.conf").write_text("daemon off; master_process off; pid nginx.pid; events {}\n"
                                        f"http {{ access_log off; {TEMPORARY}\n{site}}}")
    nginx = Program(world, [program, "-p", world.directory, "-c", "nginx.conf", "-e", "stderr"])
    until(lambda: is_open(port), nginx.errors.read_text)
    return port


@cases(("as written", "/", ""), ("under a path", "/gomoku/", "proxy_http_version 1.1;"),
       ("keep-alive 1.0", "/", "proxy_http_version 1.0; proxy_set_header Connection keep-alive;"))
def test_a_browser_plays_through_nginx(world, label, path, directives):
    server = world.server("--web-port", "0", "--web-host", NAME)
    site = SITE.replace(":5580", f":{server.web_port}")
    port = start_nginx(world, site.replace("location / {", f"location {path} {{ {directives}"))
    link = f"https://{NAME}:{port}{path}#room=demo"

    bob = server.peer("bob", "JOIN demo color=white")
    bob.send(*"WAIT a1 WAIT a2 WAIT a3 WAIT a4".split())
    tab = chromium.Chromium(world).visitor(link)
    tab.enter("#landing-name", "ann")
    tab.play("h8", "i8", "j8", "k8", "l8")
    tab.wait("ann wins.")
    contains(bob.expect("^OVER"), "OVER black line")
    equal(tab.js('document.querySelector("#share").value'), link)
    tab.close()
    bob.expect("^AWAY ann")
