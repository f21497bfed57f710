#!/bin/sh
# Five netcat scripts play a Swiss against a real server on loopback.
# Usage: demo-tournament.sh GOMOKUD GOMOKU
set -eu

work=$(mktemp -d)
mkfifo "$work/ready" "$work/entered"
exec 3<>"$work/entered"
export GOMOKU_ADMIN_KEY="demo-$$" XDG_DATA_HOME="$work"
"$1" --listen 127.0.0.1 --port 0 --db none --web-port none --no-discovery --quiet \
    >"$work/ready" 2>"$work/log" &
server=$!
trap 'kill "$server"; wait; rm -r "$work"' EXIT
trap 'exit 1' INT TERM

read -r listening <"$work/ready"
port=${listening##*:}
gomoku=$2

admin() {
    echo "\$ gomoku admin $*"
    "$gomoku" admin --server "127.0.0.1:$port" "$@"
}

# Prints the commands of one player: a name, and the moves of each of its games. Those that are left
# when a game ends are refused, which does no harm.
script() {
    printf 'NAME %s\nENTER cup\n' "$1"
    shift
    for _ in 1 2 3; do
        echo 'WAIT game'
        printf 'WAIT\n%s\n' "$@"
        echo 'WAIT over'
    done
    printf 'WAIT game\nQUIT\n'
}

# Returns once the server has taken the entry.
enter() {
    script "$@" | nc 127.0.0.1 "$port" | while read -r line; do
        case $line in "OK ENTER"*) echo >&3 ;; esac
    done &
    players="$players $!"
    read -r _ <&3
    echo "$1 has entered, and will play: $(shift && echo "$@")"
}

players=
admin tournament cup system=swiss rounds=3 pause=0
enter ann a1 b1 c1 d1 e1
enter ben a3 b3 c3 d3 e3
enter cai o5 a5 b5 c5 d5 e5
enter dee o7 a7 b7 c7 d7 e7
enter eve o9 m9 a9 b9 c9 d9 e9
admin start cup
for player in $players; do
    wait "$player"
done
printf '\n$ gomoku table 127.0.0.1:%s cup\n' "$port"
"$gomoku" table "127.0.0.1:$port" cup
