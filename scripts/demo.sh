#!/bin/sh
# Two netcat scripts play a game against a real server on loopback. Usage: demo.sh GOMOKUD
set -eu

work=$(mktemp -d)
mkfifo "$work/ready"
"$1" --listen 127.0.0.1 --port 0 --db none --web-port none --no-discovery --quiet >"$work/ready" &
server=$!
trap 'kill "$server"; wait; rm -r "$work"' EXIT
trap 'exit 1' INT TERM

read -r listening <"$work/ready"
port=${listening##*:}

# Prints the commands of one player: a name, a colour, and the moves.
script() {
    printf 'NAME %s\nJOIN demo color=%s\n' "$1" "$2"
    shift 2
    printf 'WAIT\n%s\n' "$@"
    printf 'WAIT over\nBOARD\nQUIT\n'
}

script alice black h8 i7 g9 g8 i8 j8 k8 >"$work/alice"
script bob white h9 j6 f10 f8 i9 j9 >"$work/bob"

echo "gomokud is $listening"
for player in alice bob; do
    echo "$player pipes into nc: $(paste -s -d ';' "$work/$player")"
done
printf '\nWhat alice hears:\n'
nc 127.0.0.1 "$port" <"$work/bob" >"$work/bob.heard" &
nc 127.0.0.1 "$port" <"$work/alice" >"$work/alice.heard"
cat "$work/alice.heard"
grep -q '^OVER black line' "$work/alice.heard"
