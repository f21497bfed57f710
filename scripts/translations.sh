#!/bin/sh
# translations.sh update   bring each po/*.po in step with the source
# translations.sh check    fail if a message has no translation
set -eu

template=$(mktemp)
trap 'rm -f "$template"' EXIT

extract() {
    xgettext --from-code=UTF-8 --no-location --omit-header -o - -k -k_ -kN_ "$@"
}

{
    extract -kFAIL:2 -kFAIL_AT:3 -kproblem_format:2 -ksentence_of -kapp_note:3 -kapp_fail:2 \
        client/*.[ch] client/*/*.c common/*/*.c protocol/*.c \
        server/config.c server/store/storage.c server/net/listener.c server/store/file.c
    echo
    # The client can look up a server's refusal only if there is nothing filled into it.
    extract -k -kREFUSE:3 server/core/commands/offer.c server/core/commands/game.c server/core/commands/lobby.c \
        server/core/commands/command.c | msggrep -v -K -e '%' -e '[A-Z][A-Z][A-Z]'
} | msguniq --use-first | msggrep -K -E -e '[a-zA-Z]{2}' -e '^N$' -e '^%s\.$' >"$template"

for catalogue in po/*.po; do
    if [ "$1" = update ]; then
        msgmerge --quiet --no-fuzzy-matching "$catalogue" "$template" |
            msgattrib --no-obsolete --width=100 -o "$catalogue"
    else
        { printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n' && cat "$template"; } |
            msgcmp "$catalogue" -
    fi
done
