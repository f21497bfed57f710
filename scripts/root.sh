#!/bin/sh
# Makes the files of a small Debian system, for tests/systems. Usage: root.sh NAME TAR_FILE
# DEBIAN_MIRROR names a mirror other than Debian's own.
set -eu

# shellcheck source=/dev/null
own_release=$(. /etc/os-release && echo "$VERSION_CODENAME")
name=$1
file=$2

bootstrap() {
    release=$1
    shift
    mmdebstrap --quiet --format=tar "$@" "$release" "$file" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
}

case $name in
machine) # can boot, and has what the package depends on, whose names hold version numbers
    # shellcheck disable=SC2016 # the hooks' own shell expands $1
    bootstrap "$own_release" --variant=apt --include=systemd,iproute2,nginx,bsdgames \
        --include=libsqlite3-0,libncursesw6 --include='?name(^libevent-extra-)' \
        --include='?name(^libutf8proc[0-9]+$)' \
        --customize-hook='systemctl --quiet --root="$1" disable nginx'
    ;;
arm)
    bootstrap "$own_release" --variant=extract --architectures=armhf \
        --include=libevent-dev,libsqlite3-dev,libutf8proc-dev,libncurses-dev
    ;;
debian13)
    bootstrap trixie --variant=extract --include=base-files,libc-bin
    ;;
*) echo "usage: root.sh machine|arm|debian13 TAR_FILE" >&2 && exit 2 ;;
esac
