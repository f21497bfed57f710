#!/bin/sh
# translations.sh update   bring each po/*.po in step with the source
# translations.sh check    fail if a message has no translation
# translations.sh page     print the page's translations.js, with only the messages that it uses
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# extract NAME ARGUMENT... writes NAME.pot. Without a header, xgettext would drop all but ASCII.
extract() {
    name=$1
    shift
    xgettext --from-code=UTF-8 --no-location --force-po -o "$work/extracted" -k "$@"
    sed -e 's/=CHARSET/=UTF-8/' -e '/^"POT-Creation-Date/d' "$work/extracted" >"$work/$name.pot"
}

# Sorted, so that a catalogue's order does not depend on the file system.
sources() {
    find "$@" | LC_ALL=C sort
}

extract_programs() {
    {
        sources client common protocol -name '*.[ch]'
        sources server/*.c server/net server/store -name '*.c'
    } | extract programs -f - -k_ -kN_ -kFAIL:2 -kFAIL_AT:3 -kproblem_format:2 -ksentence_of \
        -kapp_note:3 -kapp_fail:2 -kvisit_note:3 -kvisit_fail:2 -kscreen_fail:2
    # The client can look up a server's refusal only if there is nothing filled into it.
    sources server/core -name offer.c -o -name game.c -o -name lobby.c -o -name command.c |
        extract refusals -f - -kREFUSE:3
    msggrep --force-po -v -K -e '%' -e '[A-Z][A-Z][A-Z]' -o "$work/refusals.pot" "$work/refusals.pot"
}

# xgettext reads no HTML, so what index.html marks is put to it as calls of t().
extract_page() {
    grep -o -e 'data-text>[^<]*' -e 'data-label="[^"]*' client/web/index.html |
        sed 's/^data-[a-z]*[>=]"*\(.*\)/t("\1");/' >"$work/index.js"
    extract web -kt -kN_ "$work/index.js" client/web/*.js
    extract web_presets -kN_ protocol/presets.c
}

# Joins what has been extracted, but for formats that hold no words. The page's punctuation stays.
make_template() {
    msgcat --use-first "$work"/*.pot |
        msggrep -K -E -e '[a-zA-Z]{2}' -e '^N$' -e '^%s\.$' -e '^%1' -o "$work/template"
}

# merge CATALOGUE writes its translations of the template's messages to "merged".
merge() {
    msgmerge --quiet --no-fuzzy-matching -o "$work/merged" "$1" "$work/template"
}

# A string of a PO file is also one of JavaScript.
print_page_module() {
    echo '// Made from po/ by scripts/translations.sh.'
    echo 'export const translations = {'
    for catalogue in po/*.po; do
        merge "$catalogue"
        echo "$(basename "$catalogue" .po): {"
        msgattrib --translated --no-fuzzy --no-obsolete --no-wrap "$work/merged" |
            sed -n -e 's/^msgid \("..*"\)$/\1:/p' -e 's/^msgstr \("..*"\)$/  \1,/p'
        echo '},'
    done
    echo '};'
}

case "${1:-}" in
update | check) extract_programs ;;
page) ;;
*) echo "usage: translations.sh update|check|page" >&2 && exit 2 ;;
esac
extract_page
make_template

if [ "$1" = page ]; then
    print_page_module
    exit
fi
for catalogue in po/*.po; do
    merge "$catalogue"
    if [ "$1" = update ]; then
        msgattrib --no-obsolete --width=100 -o "$catalogue" "$work/merged"
    elif ! msgcmp "$catalogue" "$work/template" 2>/dev/null; then
        echo "$catalogue lacks these, or marks some as fuzzy; run make update-po:" >&2
        msgattrib --untranslated --no-wrap "$work/merged" | grep '^msgid ".*[^"]"' >&2
        exit 1
    fi
done
