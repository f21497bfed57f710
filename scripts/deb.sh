#!/bin/sh
# Packs what "make install" installs as a Debian package. Usage: deb.sh VERSION BUILD_DIRECTORY
set -eu
umask 022

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/gomoku
architecture=$(dpkg --print-architecture)

"${MAKE:-make}" -s install BUILD="$2" DESTDIR="$root" PREFIX=/usr UNITDIR=/lib/systemd/system
strip "$root"/usr/bin/*
gzip -9n "$root"/usr/share/man/man6/*
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/gomoku/docs" "$root/usr/share/doc/gomoku/protocol"
cp README*.md "$root/usr/share/doc/gomoku/"
cp docs/*.md docs/*.png "$root/usr/share/doc/gomoku/docs/"
cp protocol/README.md "$root/usr/share/doc/gomoku/protocol/"

: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/*)

cat >"$root/DEBIAN/control" <<EOF
Package: gomoku
Version: $1
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: five in a row over the network, in a terminal or a browser
 A server, a terminal client, a web page and a computer player for gomoku,
 renju and caro, with tournament openings, clocks, game records and
 discovery on the local network.
EOF
dpkg-deb --root-owner-group --build "$root" "$2/gomoku_$1_$architecture.deb"
