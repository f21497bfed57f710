#!/bin/sh
# What the project needs from the system, in the groups that the table's first column names.
#   deps.sh check GROUP...     name what is missing and the command that installs it
#   deps.sh install GROUP...   install what is missing
set -eu

# A group, a kind and a name; then the package for apt-get, dnf, pacman and brew, or "-".
needs() {
    cat <<EOF
build compiler cc              gcc                gcc                gcc            -
build header  stdio.h          libc6-dev          glibc-devel        glibc          -
build program pkg-config       pkg-config         pkgconf-pkg-config pkgconf        pkgconf
build program msgfmt           gettext            gettext            gettext        gettext
build library libevent_core    libevent-dev       libevent-devel     libevent       libevent
build library sqlite3          libsqlite3-dev     sqlite-devel       sqlite         sqlite
build library libutf8proc      libutf8proc-dev    utf8proc-devel     libutf8proc    utf8proc
build library ncursesw         libncurses-dev     ncurses-devel      ncurses        ncurses
build library libqrencode      libqrencode-dev    qrencode-devel     qrencode       qrencode
demo  program nc               netcat-openbsd     nmap-ncat          openbsd-netcat netcat
test  library cmocka           libcmocka-dev      libcmocka-devel    cmocka         cmocka
test  program python3          python3            python3            python         python
test  program tmux             tmux               tmux               tmux           tmux
test  program ip               iproute2           iproute            iproute2       -
extra program nc.traditional   netcat-traditional -                  -              -
extra program ncat             ncat               nmap-ncat          nmap           nmap
extra program git              git                git                git            git
extra program socat            socat              socat              socat          socat
extra program nft              nftables           nftables           nftables       -
extra program strace           strace             strace             strace         -
extra program zbarimg          zbar-tools         zbar               zbar           zbar
extra program rsvg-convert     librsvg2-bin       librsvg2-tools     librsvg        librsvg
extra file /usr/share/i18n/locales/zh_CN locales  glibc-locale-source glibc         -
extra file /usr/share/terminfo/x/xterm-direct ncurses-term ncurses-term ncurses     -
fuzz  program clang            clang              clang              clang          llvm
lint  program clang-format     clang-format       clang-tools-extra  clang          clang-format
lint  program clang-tidy       clang-tidy         clang-tools-extra  clang          llvm
lint  program shellcheck       shellcheck         ShellCheck         shellcheck     shellcheck
lint  program flake8           flake8             python3-flake8     flake8         flake8
lint  program mandoc           mandoc             mandoc             mandoc         mandoc
npm   program npm              npm                npm                npm            node
web   program chromium         chromium           chromium           chromium       chromium
web   program WebKitWebDriver  webkit2gtk-driver  -                  -              -
web   program Xvfb             xvfb               -                  -              -
bench program redis-server     redis-server       redis              redis          redis
deb   program dpkg-shlibdeps   dpkg-dev           -                  -              -
roots program mmdebstrap       mmdebstrap         -                  -              -
deployment program systemd-nspawn systemd-container -                -              -
deployment program openssl     openssl            -                  -              -
systems program lintian        lintian            -                  -              -
systems program musl-gcc       musl-tools         -                  -              -
systems program qemu-arm       qemu-user          -                  -              -
systems program arm-linux-gnueabihf-gcc gcc-arm-linux-gnueabihf -    -              -
systems file /usr/arm-linux-gnueabihf/include/stdio.h libc6-dev-armhf-cross - -     -
systems program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu -        -              -
systems file /usr/aarch64-linux-gnu/include/stdio.h libc6-dev-arm64-cross - -       -
EOF
}

is_present() {
    case $1 in
    compiler) ${CC:-cc} --version ;;
    program) command -v "$2" ;;
    file) test -e "$2" ;;
    library) "${PKG_CONFIG:-pkg-config}" --exists "$2" ;;
    header) echo "#include <$2>" | ${CC:-cc} -E -x c - ;;
    esac >/dev/null 2>&1
}

# Prints "name package" for each missing need of the groups.
missing() {
    needs | while read -r group kind name packages; do
        package=$(echo "$packages" | tr -s ' ' | cut -d' ' -f"$package_column")
        case " $* " in
        *" $group "*) [ "$package" = - ] || is_present "$kind" "$name" || echo "$name $package" ;;
        esac
    done
}

column() {
    echo "$absent" | cut -d' ' -f"$1" | xargs
}

if command -v dnf >/dev/null; then
    package_column=2 install='dnf install -y'
elif command -v pacman >/dev/null; then
    package_column=3 install='pacman -S --needed --noconfirm'
elif command -v brew >/dev/null && ! command -v apt-get >/dev/null; then
    package_column=4 install='brew install'
else
    package_column=1 install='apt-get install'
fi
sudo='sudo '
if [ "$(id -u)" -eq 0 ] || [ "$package_column" -eq 4 ]; then
    sudo=''
fi

action=$1
shift
absent=$(missing "$@")
[ -n "$absent" ] || exit 0

if [ "$action" = install ] && command -v "${install%% *}" >/dev/null; then
    echo "Installing: $(column 2)"
    if [ "$package_column" -eq 1 ]; then
        $sudo apt-get update -qq || echo "Could not update the package lists; trying the old ones."
        install="env DEBIAN_FRONTEND=noninteractive $install -y -qq --no-install-recommends"
    fi
    # shellcheck disable=SC2046,SC2086 # one word a package
    exec $sudo $install $(column 2)
fi

{
    echo "Missing: $(column 1)"
    echo "Run 'make setup', or: $sudo$install $(column 2)"
} >&2
exit 1
