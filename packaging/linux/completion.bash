# shellcheck shell=bash
# Completes rulewright-cli from its own help, so it cannot fall behind the commands.
_rulewright_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} commands words help
    commands=$("$1" --help | sed -nE 's/^  ([a-z]+( [a-z]+)?) +[^a-z ].*/\1/p')
    if ((COMP_CWORD == 1)); then
        words=$(cut -d ' ' -f 1 <<<"$commands" | uniq)
    elif ((COMP_CWORD == 2)) && grep -q "^$previous " <<<"$commands"; then
        words=$(awk -v group="$previous" '$1 == group { print $2 }' <<<"$commands")
    else
        grep -qxF -- "${COMP_WORDS[*]:1:2}" <<<"$commands" && words=2 || words=1
        help=$("$1" "${COMP_WORDS[@]:1:words}" --help 2>/dev/null)
        if [[ $current == -* ]]; then
            words=$(sed -nE 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p' <<<"$help")
        else
            # The choices of an option such as "--pool <thesis|ehhr>". Anything else is left to complete as a file.
            words=$(grep -F -- "  $previous <" <<<"$help" | sed -nE 's/^[^<]*<([a-z0-9-]+\|[a-z0-9|-]+)>.*/\1/p' | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _rulewright_cli rulewright-cli
