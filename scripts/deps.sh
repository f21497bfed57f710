#!/bin/sh
# What the project needs from the system, by group: build, demo, test, extra, fuzz, lint.
#   deps.sh check GROUP...     name what is missing and the command that installs it
#   deps.sh install GROUP...   install what is missing
set -eu

# group, kind, name, Debian package
needs() {
    cat <<EOF
build program ${CC:-cc} gcc
build header stdio.h libc6-dev
build program ${PKG_CONFIG:-pkg-config} pkg-config
build library libevent_core libevent-dev
build library sqlite3 libsqlite3-dev
build library ncursesw libncurses-dev
demo program nc netcat-openbsd
test library cmocka libcmocka-dev
test program python3 python3
test program tmux tmux
test program ip iproute2
extra program nc.traditional netcat-traditional
extra program nft nftables
extra program ncat ncat
extra program socat socat
fuzz program clang clang
lint program clang-format clang-format
lint program clang-tidy clang-tidy
lint program shellcheck shellcheck
lint program flake8 flake8
EOF
}

is_present() {
    case $1 in
    program) command -v "$2" ;;
    library) "${PKG_CONFIG:-pkg-config}" --exists "$2" ;;
    header) echo "#include <$2>" | ${CC:-cc} -E - ;;
    esac >/dev/null 2>&1
}

# Prints "name package" for each missing need of the groups.
missing() {
    needs | while read -r group kind name rest; do
        case " $* " in
        *" $group "*) is_present "$kind" "$name" || echo "$name ${rest##* }" ;;
        esac
    done
}

column() {
    echo "$absent" | cut -d' ' -f"$1" | xargs
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

action=$1
shift
absent=$(missing "$@")
[ -n "$absent" ] || exit 0

if [ "$action" = install ] && command -v apt-get >/dev/null; then
    echo "Installing: $(column 2)"
    as_root apt-get update -qq || echo "Could not update the package lists; trying the old ones."
    # shellcheck disable=SC2046 # one word a package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $(column 2)
    exit
fi

{
    echo "Missing: $(column 1)"
    echo "On Debian or Ubuntu, run 'make setup', or: sudo apt-get install $(column 2)"
} >&2
exit 1
