# Bash completion for gomoku and gomokud. Flags and their values are read from --help.

_gomoku() {
    local program=$1 word=$2 previous=$3 help line choices=''

    help=$(LC_ALL=C "$program" --help 2>/dev/null) || return
    line=$(grep -m 1 -e "^  $previous [^ ]" <<<"$help")
    read -r _ line _ <<<"$line"
    if [[ $previous == --to ]]; then
        choices='sgf psq moves'
    elif [[ $line == *'|'* && $line != FILE* ]]; then
        choices=${line//|/ }
    elif [[ -n $line && $line != FILE* && $previous != --help, ]]; then
        compopt +o default 2>/dev/null
    elif [[ $word == -* ]]; then
        choices=$(grep -o -e '--[a-z][a-z-]*[a-z]' <<<"$help" | sort -u)
    elif ((COMP_CWORD == 1)); then
        choices=$(sed -n 's/^  *gomoku \([a-z][a-z]*\) .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _gomoku gomoku gomokud
