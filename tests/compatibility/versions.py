"""The released programs, which "make test-released" builds, beside those of this tree."""
import os

from harness import cases


def program(world, version, name):
    directory = os.environ["RELEASED_BUILD"] if version == "released" else world.build
    return os.path.abspath(f"{directory}/{name}")


def use(world, client, server):
    """Has the world start these versions from now on."""
    world.gomoku = program(world, client, "gomoku")
    world.gomokud = program(world, server, "gomokud")


def across_versions(test):
    """Runs a test with the released client and this server, and the other way round."""
    @cases(("released-client", "released", "current"), ("released-server", "current", "released"))
    def run(world, _label, client, server):
        use(world, client, server)
        test(world)
    return run
