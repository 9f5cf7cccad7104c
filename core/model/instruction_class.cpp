#include "core/model/instruction_class.h"

namespace pclens {

std::string ClassSet::text() const
{
    std::string result;
    for (size_t i = 0; i < instructionClassNames.size(); ++i) {
        if (has(static_cast<InstructionClass>(i)))
            result.append(result.empty() ? "" : " ").append(instructionClassNames[i]);
    }
    return result;
}

} // namespace pclens
