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

std::tuple<bool, bool, double, int> rankOf(const Diagnostic& diagnostic)
{
    return {diagnostic.isMinor(), diagnostic.severity == Severity::Note, -std::min(diagnostic.share.value_or(1), 1.0),
            -static_cast<int>(diagnostic.severity)};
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

void Diagnostics::add(const DiagnosticKind& kind, std::vector<std::string> arguments, uint64_t count,
                      std::optional<double> share)
{
    add(Diagnostic{kind.id, kind.severity, kind.text, kind.remedy, std::move(arguments), count, share});
}

void Diagnostics::add(Diagnostic diagnostic)
{
    const auto same = std::ranges::find_if(all_, [&](const Diagnostic& other) {
        return other.id == diagnostic.id && other.arguments == diagnostic.arguments;
    });
    if (same == all_.end()) {
        const auto place = std::ranges::upper_bound(all_, rankOf(diagnostic), {}, rankOf);
        all_.insert(place, std::move(diagnostic));
        return;
    }
    same->count += diagnostic.count;
    if (same->share) {
        same->share = diagnostic.share ? std::optional(*same->share + *diagnostic.share) : std::nullopt;
        std::ranges::stable_sort(all_, std::less(), rankOf);
    }
}

void Diagnostics::scaleShares(double factor)
{
    for (Diagnostic& diagnostic : all_) {
        if (diagnostic.share)
            *diagnostic.share *= factor;
    }
    std::ranges::stable_sort(all_, std::less(), rankOf);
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
