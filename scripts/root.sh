#!/bin/sh
# Makes the files of a small Debian system, for tests/systems.
# Usage: root.sh NAME TAR_FILE LIBRARY...   where a library is a package such as libevent-dev
# DEBIAN_MIRROR names a mirror other than Debian's own.
set -eu

# shellcheck source=/dev/null
own_release=$(. /etc/os-release && echo "$VERSION_CODENAME")
name=$1
file=$2
shift 2

bootstrap() {
    release=$1
    shift
    mmdebstrap --quiet --format=tar "$@" "$release" "$file" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
}

case $name in
machine) # can boot, and has the shared libraries, but not the headers
    libraries=$(echo "$*" | tr ' ' '|')
    # shellcheck disable=SC2016 # the hooks' own shell expands $1
    bootstrap "$own_release" --variant=apt --include=systemd,iproute2,nginx,bsdgames \
        --include="?section(libs)?reverse-depends(?name(\"^($libraries)\$\"))" \
        --customize-hook='systemctl --quiet --root="$1" disable nginx'
    ;;
arm)
    bootstrap "$own_release" --variant=extract --architectures=armhf --include="$*"
    ;;
debian13)
    bootstrap trixie --variant=extract --include=base-files,libc-bin
    ;;
*) echo "usage: root.sh machine|arm|debian13 TAR_FILE LIBRARY..." >&2 && exit 2 ;;
esac
