#!/usr/bin/env bash
# Types into bash, zsh and fish on a terminal, presses Tab, and looks at what the line has become.
# shellcheck source=tests/packaging/installed.sh
source "$(dirname "$0")/installed.sh"

offered() {
    pclens --complete "$@" | tail -n +2 | cut -f1 | sort
}
expect 'the subcommands' "$(offered '')" "$(subcommands | sort)"
for command in '' $(subcommands); do
    expect "the options of '$command'" "$(offered ${command:+"$command"} -)" "$(options_in_help ${command:+"$command"})"
done

mkdir -p .config/pclens/ratio-sets symbols
touch 'first run.data' symptom.data
echo '{"name": "mine", "ratios": [{"name": "own_ratio", "formula": "cycles"}]}' >.config/pclens/ratio-sets/mine.json

# What is typed before Tab, and the arguments that the shell then passes on.
cases=(
    'rep' 'report'
    'symp' 'symptom.data'
    'report --inc' 'report|--inclusive'
    'report --by fu' 'report|--by|function'
    'report --by=fu' 'report|--by=function'
    'report --by symp' 'report|--by|symp'
    'report --top 3 fir' 'report|--top|3|first run.data'
    'report first\ r' 'report|first run.data'
    'report -m cache_miss_r' 'report|-m|cache_miss_rate'
    'report --sysroot sym' 'report|--sysroot|symbols'
    'report --kallsyms=symp' 'report|--kallsyms=symptom.data'
    'compare --format mark' 'compare|--format|markdown'
    'compare a=x b=symp' 'compare|a=x|b=symptom.data'
    'plot --top 3 fl' 'plot|--top|3|flame'
    'plot gr' 'plot|graph'
    'plot graph --aro' 'plot|graph|--around'
    'plot flame fi' 'plot|flame|first run.data'
    'plan --cpu sapph' 'plan|--cpu|sapphire-rapids'
    'plan --cpu=zen4 --set am' 'plan|--cpu=zen4|--set|amd'
    'plan -m own_' 'plan|-m|own_ratio'
    'record --stacks=fp -- pclen' 'record|--stacks=fp|--|pclens'
    'record -- pclens conv' 'record|--|pclens|convert'
)

cat >"$prefix/bin/note" <<'END'
#!/usr/bin/env bash
IFS='|'
line=${*:2}
echo "${line%/}" >>"$HOME/noted" # only some shells keep the slash after a folder
END
chmod +x "$prefix/bin/note"

# Each shell has to find the installed script by itself.
echo 'source /usr/share/bash-completion/bash_completion' >.bashrc
echo "fpath=('$prefix/share/zsh/site-functions' \$fpath); autoload compinit; compinit -u -D; bindkey -e" >.zshrc
mkdir -p .local/share/fish/generated_completions # or fish would start to make them from every man page

for shell in bash zsh fish; do
    : >noted
    {
        for ((index = 0; index < ${#cases[@]}; index += 2)); do
            printf 'pclens %s\t\001note \n' "${cases[index]}" # Ctrl+A goes to the start of the line
        done
        echo exit
    } | TERM=xterm SHELL=/bin/sh script --quiet --command "$shell -i" /dev/null >"$work/terminal"
    mapfile -t noted <noted
    for ((index = 0; index < ${#cases[@]}; index += 2)); do
        expect "$shell: pclens ${cases[index]}" "${noted[index / 2]:-}" "${cases[index + 1]}"
    done
done
finish
