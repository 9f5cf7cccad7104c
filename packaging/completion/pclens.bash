# shellcheck shell=bash
# Completion of pclens for bash. The program works out what fits: see app/cli/shell_completion.h.

_pclens() {
    # shellcheck disable=SC2034 # _init_completion sets prev too
    local cur prev words cword answer line index
    _init_completion -n =: || return
    mapfile -t answer < <("${1/#\~\//$HOME/}" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    ((${#answer[@]})) || return

    # Readline starts a new word after "=", so it keeps the prefix by itself.
    cur=${cur#"${answer[0]#*:}"}
    case ${answer[0]%%:*} in
    files) _filedir ;;
    folders) _filedir -d ;;
    command)
        for ((index = 1; index < COMP_CWORD; ++index)); do
            if [[ ${COMP_WORDS[index]} == -- ]]; then break; fi
        done
        _command_offset $((index + 1))
        return
        ;;
    esac
    for line in "${answer[@]:1}"; do COMPREPLY+=("${line%%$'\t'*}"); done
    __ltrim_colon_completions "$cur"
}

complete -F _pclens pclens
