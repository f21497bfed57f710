#!/bin/sh
# Makes engine/network/weights.c from nothing, in rounds of self-play and fitting, and then tunes
# engine/margins.c for it. A DIVISOR cuts every count of games, for a trial.
# usage: tune.sh BUILD [DIVISOR]
set -eu
build=$1
divisor=${2:-1}
games=$build/games
mkdir -p "$games"

build_tuner() {
    ${MAKE:-make} -s BUILD="$build" "$build/tune"
}

# Runs a step of the tuner. Only if that succeeds does what it printed become the file.
adopt() {
    file=$1
    shift
    "$build/tune" "$@" >"$games/printed"
    mv "$games/printed" "$file"
    build_tuner </dev/null
}

build_tuner
adopt engine/network/weights.c blank

# A round, the games that each of two processes plays, the nodes a move, the first round whose games
# are learnt from, the passes over them for the tables of priors and for the network, and the
# hindsight in percent (engine/tune/tune.h).
while read -r round count nodes oldest prior_epochs epochs hindsight; do
    echo "Round $round"
    "$build/tune" play "${round}1" $((count / divisor + 1)) "$nodes" >"$games/$round.a" &
    "$build/tune" play "${round}2" $((count / divisor + 1)) "$nodes" >"$games/$round.b"
    wait $!
    for learnt in $(seq "$oldest" "$round"); do
        cat "$games/$learnt.a" "$games/$learnt.b"
    done >"$games/learnt"
    # The network adds to the tables, so they stay as they are for its last round.
    if [ "$prior_epochs" -gt 0 ]; then
        adopt engine/network/weights.c priors "$prior_epochs" <"$games/learnt"
    fi
    adopt engine/network/weights.c fit "$epochs" "$hindsight" <"$games/learnt"
done <<ROUNDS
1 800 200 1 6 6 60
2 1500 300 2 6 8 60
3 2500 400 2 6 8 60
4 4000 600 3 6 8 60
5 8000 1000 4 4 8 60
6 10000 2000 5 3 8 85
7 15000 3000 6 3 10 85
8 30000 3500 7 0 16 85
ROUNDS

echo "Margins"
"$build/tune" margins 1 $((3000 / divisor + 1)) 12000 >"$games/printed" 2>"$games/duels" || {
    tail -n 1 "$games/duels" >&2
    exit 1
}
mv "$games/printed" engine/margins.c
