#include "core/formats/onednn/operation.h"

#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace pclens::onednn {
namespace {

void appendWords(std::string& out, std::string_view text)
{
    for (const std::string_view word : split(text, ' ')) {
        if (!word.empty())
            out.append(out.empty() ? "" : " ").append(word);
    }
}

} // namespace

Template parseTemplate(std::string_view names)
{
    using enum Part;
    static const std::map<std::string_view, Part> known{{"operation", Action},
                                                        {"engine", Engine},
                                                        {"primitive", Primitive},
                                                        {"implementation", Implementation},
                                                        {"prop_kind", Propagation},
                                                        {"memory_descriptors", Formats},
                                                        {"attributes", Attributes},
                                                        {"problem_desc", Problem},
                                                        {"partition_id", Implementation},
                                                        {"partition_kind", Primitive},
                                                        {"data_formats", Formats},
                                                        {"logical_tensors", Problem},
                                                        {"fpmath_mode", Attributes},
                                                        {"backend", Implementation}};
    const std::vector<std::string_view> fields = split(trimmed(names), ',');
    Template parts;
    if (fields.empty() || fields.back() != "exec_time")
        return parts;
    for (auto name = std::ranges::find(fields, "operation"); name < fields.end() - 1; ++name)
        parts.push_back(known.contains(*name) ? known.at(*name) : Auxiliary);
    return parts;
}

Template usualTemplate(std::string_view library, bool isGraph, std::span<const std::string_view> fields)
{
    using enum Part;
    Template parts{Action, Engine, Primitive, Implementation, Propagation, Formats, Attributes, Auxiliary, Problem};
    if (isGraph) {
        parts = {Action, Engine, Implementation, Primitive, Auxiliary, Formats, Problem, Attributes, Implementation};
        if (fields.size() > parts.size())
            parts.push_back(Implementation);
    } else if (library != "onednn" && fields.size() < parts.size()) {
        // Attributes came after version 1.0, and engines with it.
        std::erase(parts, Attributes);
        if (fields.size() > 1 && !fields[1].starts_with("cpu") && !fields[1].starts_with("gpu"))
            std::erase(parts, Engine);
    }
    return parts.size() == fields.size() ? parts : Template();
}

Operation::Operation(const Template& parts, std::span<const std::string_view> fields, bool isGraph)
{
    for (size_t i = 0; i < parts.size(); ++i) {
        if (parts[i] != Part::Propagation || fields[i] != "undef")
            appendWords(parts_.at(static_cast<size_t>(parts[i])), fields[i]);
    }
    if (isGraph)
        parts_.front().insert(0, "graph:");
}

std::string Operation::name() const
{
    std::string text;
    for (const std::string& part : parts_)
        appendWords(text, part);
    return text;
}

std::string Operation::identity() const
{
    Operation asked = *this;
    asked.parts_[static_cast<size_t>(Part::Implementation)].clear();
    asked.parts_[static_cast<size_t>(Part::Formats)].clear();
    return asked.name();
}

} // namespace pclens::onednn
