#compdef pclens
# Completion of pclens for zsh. The program works out what fits: see app/cli/shell_completion.h.

local -a answer offers
local line result=1
answer=(${(f)"$(${${(Q)words[1]}/#\~\//$HOME/} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
(($#answer)) || return 1

compset -p ${#${answer[1]#*:}}
for line in $answer[2,-1]; do
    offers+=("${${${line%%$'\t'*}//:/\\:}}${${line#*$'\t'}:+:${line#*$'\t'}}")
done
_describe argument offers && result=0

case ${answer[1]%%:*} in
files) _files && result=0 ;;
folders) _files -/ && result=0 ;;
command)
    local mark=$words[(ie)--]
    shift $mark words
    ((CURRENT -= mark))
    _normal && result=0
    ;;
esac
return result
