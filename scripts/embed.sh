#!/bin/sh
# Prints the C source of server/http/files.h for the files named.
set -eu

echo '#include "server/http/files.h"'
echo 'const struct web_file web_files[] = {'
for file in "$@"; do
    echo "{\"${file##*/}\", (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "}, $(wc -c <"$file")},"
done
echo '{NULL, NULL, 0}};'
