#!/bin/sh
# Makes engine/network/weights.c from nothing, in rounds of self-play and fitting. usage: tune.sh BUILD
set -eu
build=$1
games=$build/games
mkdir -p "$games"

adopt() {
    mv "$games/weights.c" engine/network/weights.c
    ${MAKE:-make} -s BUILD="$build" "$build/tune"
}

${MAKE:-make} -s BUILD="$build" "$build/tune"
"$build/tune" blank >"$games/weights.c"
adopt

# A round, the games that each of two processes plays, the nodes a move, the first round whose games
# are learnt from, and the passes over them.
while read -r round count nodes oldest epochs; do
    echo "Round $round"
    "$build/tune" play "${round}1" "$count" "$nodes" >"$games/$round.a" &
    "$build/tune" play "${round}2" "$count" "$nodes" >"$games/$round.b"
    wait $!
    for learnt in $(seq "$oldest" "$round"); do
        cat "$games/$learnt.a" "$games/$learnt.b"
    done | "$build/tune" fit "$epochs" >"$games/weights.c"
    adopt
done <<ROUNDS
1 800 300 1 6
2 1500 400 2 8
3 2500 600 2 8
4 3000 1000 3 8
5 5000 1500 4 10
6 7000 2500 5 12
7 9000 4000 5 20
ROUNDS
