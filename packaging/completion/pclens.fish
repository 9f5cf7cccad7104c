# Completion of pclens for fish. The program works out what fits: see app/cli/shell_completion.h.

function __pclens_complete
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l token (commandline --cut-at-cursor --current-token)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])
    set -l answer ($program --complete $words[2..] "$token" 2>/dev/null)
    or return

    set -l head (string split --max 1 : -- $answer[1])
    set -l prefix "$head[2]"
    set -l rest (string sub --start (math (string length -- "$prefix") + 1) -- "$token")
    set -l offers $answer[2..]
    switch $head[1]
        case files
            # A command without completions of its own gets file names.
            set --append offers (complete --do-complete "__pclens_files $rest")
        case folders
            set --append offers (complete --do-complete "__pclens_files $rest" | string match -- '*/')
        case command
            set -l first (math (contains --index -- -- $words) + 1)
            set offers (complete --do-complete (string join ' ' -- (string escape -- $words[$first..]) "$token"))
    end
    string join \n -- "$prefix"$offers
end

complete --command pclens --no-files --arguments '(__pclens_complete)'
