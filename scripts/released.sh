#!/bin/sh
# Builds a released commit from this repository's history. Usage: released.sh COMMIT DIRECTORY
set -eu

if ! git cat-file -e "$1^{commit}" 2>/dev/null; then
    echo "The commit $1 is not here: this needs a git clone with its history (git fetch --unshallow)." >&2
    exit 1
fi
rm -rf "$2"
mkdir -p "$2"
git archive -o "$2/source.tar" "$1"
tar -x -f "$2/source.tar" -C "$2"
# The caller's variables would otherwise reach the release's Makefile too.
"${MAKE:-make}" -s -C "$2" BUILD=build SANITIZE= WERROR= all >/dev/null
