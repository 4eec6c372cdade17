# Bash completion for riposte. The words come from --help, so they are always up to date.
_riposte() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=
    if [[ $previous == --variant ]]; then
        choices=$(echo uci | "$program" | sed -n '/UCI_Variant/{s/.*default [a-z]*//;s/ var / /gp}')
    elif ((COMP_CWORD == 1)); then
        choices="$("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p') --help --version --variant-path"
    elif [[ $word == -* ]]; then
        choices=$("$program" "$command" --help 2> /dev/null |
            sed -n '/^Example/q;s/^ \+\(-h, \)\?\(--[a-z-]\+\).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _riposte riposte
