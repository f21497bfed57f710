# Bash completion for gomoku and gomokud. Subcommands, flags and their values are read from --help.

_gomoku() {
    local program=$1 word=$2 previous=$3 help value='' choices=''

    help=$(LC_ALL=C "$program" --help 2>/dev/null) || return
    # A flag's value follows it after one space, in the flag's own line or else in a usage line.
    if [[ $previous =~ ^--[a-z-]+$ ]]; then
        value=$(sed -n "s/^  $previous \([^ ][^ ]*\).*/\1/p" <<<"$help" | head -n 1)
        [[ -n $value ]] || value=$(sed -n "s/.* $previous \([a-z|]*|[a-z]*\) .*/\1/p" <<<"$help")
        [[ $previous != --to || ${COMP_WORDS[1]} != table ]] ||
            value=$(sed -n 's/.* table .*--to \([a-z|]*\).*/\1/p' <<<"$help")
    fi
    if [[ $value == FILE* ]]; then
        choices=''
    elif [[ -n $value ]]; then
        compopt +o default 2>/dev/null
        [[ $value != *'|'* ]] || choices=$(tr '|' '\n' <<<"$value" | LC_ALL=C grep '^[a-z]')
    elif [[ $word == -* ]]; then
        choices=$(LC_ALL=C grep -o -e '--[a-z][a-z-]*' <<<"$help" | grep -v -e '-$' | sort -u)
    elif [[ $previous == admin ]]; then
        choices=$(LC_ALL=C "$program" admin | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    elif ((COMP_CWORD == 1)); then
        choices=$(sed -n 's/^  *gomoku \([a-z][a-z]*\) .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _gomoku gomoku gomokud
