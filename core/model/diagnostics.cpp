#include "core/model/diagnostics.h"

#include <algorithm>

namespace pclens {
namespace {

Message filled(const std::string& pattern, const Diagnostic& diagnostic)
{
    Message message{pattern, {std::to_string(diagnostic.count)}};
    message.arguments.insert(message.arguments.end(), diagnostic.arguments.begin(), diagnostic.arguments.end());
    return message;
}

} // namespace

Message Diagnostic::message() const
{
    return filled(pattern, *this);
}

Message Diagnostic::remedy() const
{
    return filled(remedyPattern, *this);
}

std::string Diagnostic::text() const
{
    return remedyPattern.empty() ? message().text() : message().text() + " " + remedy().text();
}

void Diagnostics::add(const DiagnosticKind& kind, std::vector<std::string> arguments, uint64_t count)
{
    add(Diagnostic{kind.id, kind.severity, kind.text, kind.remedy, std::move(arguments), count});
}

void Diagnostics::add(Diagnostic diagnostic)
{
    const auto same = std::ranges::find_if(all_, [&](const Diagnostic& other) {
        return other.id == diagnostic.id && other.arguments == diagnostic.arguments;
    });
    if (same != all_.end()) {
        same->count += diagnostic.count;
        return;
    }
    const auto milder = std::ranges::upper_bound(all_, diagnostic.severity, std::greater(), &Diagnostic::severity);
    all_.insert(milder, std::move(diagnostic));
}

void Diagnostics::add(const Diagnostics& others)
{
    for (const Diagnostic& diagnostic : others.all_)
        add(diagnostic);
}

const Diagnostic* Diagnostics::find(std::string_view id) const
{
    const auto found = std::ranges::find(all_, id, &Diagnostic::id);
    return found == all_.end() ? nullptr : &*found;
}

} // namespace pclens
