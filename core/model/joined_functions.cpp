#include "core/model/joined_functions.h"

#include <algorithm>
#include <unordered_map>

namespace pclens {

void joinFunctions(CodeMap& code, const IdVector<FunctionId, FunctionId>& into)
{
    IdVector<FunctionId, Function> kept;
    IdVector<FunctionId, FunctionId> ids;
    for (const FunctionId id : code.functions.ids())
        ids.add(into[id] == id ? kept.add(std::move(code.functions[id])) : FunctionId());
    code.functions = std::move(kept);
    for (Frame& frame : code.frames)
        frame.function = ids[into[frame.function]];
}

void joinFunctionsWithoutFiles(CodeMap& code, const Profile& profile)
{
    if (std::ranges::all_of(code.functions, &std::string::empty, &Function::file))
        return;
    std::unordered_map<std::string_view, std::vector<FunctionId>> withoutFile;
    IdVector<FunctionId, FunctionId> into;
    for (const FunctionId id : code.functions.ids()) {
        into.add(id);
        if (const Function& function = code.functions[id]; function.file.empty() && function.end == 0)
            withoutFile[function.name].push_back(id);
    }
    if (withoutFile.empty())
        return;
    IdVector<FunctionId, size_t> namesakes(code.functions.size());
    for (const FunctionId id : code.functions.ids()) {
        const Function& function = code.functions[id];
        const auto found = withoutFile.find(function.name);
        if (found == withoutFile.end())
            continue;
        for (const FunctionId vague : found->second) {
            if (vague != id &&
                profile.modules[code.functions[vague].module].name == profile.modules[function.module].name)
                into[vague] = ++namesakes[vague] == 1 && function.end == 0 && !function.file.empty() ? id : vague;
        }
    }
    joinFunctions(code, into);
}

} // namespace pclens
