"""The Debian package, under Debian's own checker."""
from harness import contains
from roots import package, succeed


def test_lintian_finds_no_error_and_no_warning(world):
    succeed("lintian", "--fail-on", "error,warning", package(world))
    contains(succeed("dpkg-deb", "--field", package(world), "Depends"), "libevent", "libsqlite3",
             "libutf8proc", "libncursesw")
