#!/bin/sh
# Packs what "make install" installs as a Debian package. Usage: deb.sh VERSION BUILD_DIRECTORY
set -eu
umask 022

version=$1
build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/gomoku
docs=$root/usr/share/doc/gomoku
architecture=$(dpkg --print-architecture)
# The project has no address, and no mail reaches one that ends in .invalid.
maintainer="${DEBFULLNAME:-Local build of gomoku} <${DEBEMAIL:-nobody@gomoku.invalid}>"

flags() {
    DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get "$1"
}

# A build of its own, since the prefix and Debian's flags are compiled in.
install_programs() {
    "${MAKE:-make}" -s install BUILD="$build/deb" DESTDIR="$root" PREFIX=/usr \
        CFLAGS="$(flags CFLAGS)" CPPFLAGS="$(flags CPPFLAGS)" LDFLAGS="$(flags LDFLAGS)"
    strip --remove-section=.comment --remove-section=.note "$root"/usr/bin/*
    gzip -9n "$root"/usr/share/man/man6/*
}

install_documents() {
    install -d "$docs/docs" "$docs/protocol"
    install -m 644 README*.md dist/debian/copyright "$docs"
    install -m 644 docs/*.md docs/*.png "$docs/docs"
    install -m 644 protocol/README.md "$docs/protocol"
    gzip -9n >"$docs/changelog.gz" <<END
gomoku ($version) unstable; urgency=medium

  * Built with "make deb". The changes are in the source's git history.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
}

# bsdgames has a gomoku.6.gz too. The section is not "games", whose programs must be in /usr/games:
# that is not on the PATH of root or of cron.
write_control() {
    install -d "$root/DEBIAN"
    : >"$work/debian/control"
    depends=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/*)
    install -m 755 dist/debian/postinst dist/debian/prerm dist/debian/postrm "$root/DEBIAN"
    (cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum) >"$root/DEBIAN/md5sums"
    cat >"$root/DEBIAN/control" <<END
Package: gomoku
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Conflicts: bsdgames
Section: net
Priority: optional
Description: five in a row over the network, in a terminal or a browser
 A server, a terminal client, a web page and a computer player for gomoku,
 renju and caro, with tournament openings, clocks, game records and
 discovery on the local network.
 .
 This is not the gomoku of the bsdgames package, and the two can't be
 installed together.
END
}

install_programs
install_documents
write_control
dpkg-deb --root-owner-group --build "$root" "$build/gomoku_${version}_$architecture.deb"
