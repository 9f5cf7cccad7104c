#include "core/align/warning_merger.h"

#include <algorithm>
#include <map>

namespace pclens {
namespace {

constexpr DiagnosticKind moreOfTheKind{"merge-more-warnings", Severity::Warning,
                                       PCLENS_TEXT("Further warnings of the same kinds, not listed: %1."),
                                       PCLENS_TEXT("Open a file alone to see all of its own.")};

/// A thousand files that each name themselves in a warning would bury all others.
constexpr size_t mostVariants = 10;

} // namespace

Diagnostics mergeWarnings(std::vector<Diagnostics> files, std::span<const double> shares)
{
    if (files.size() == 1)
        return files.front();
    std::vector<const Diagnostic*> all;
    for (size_t file = 0; file < files.size(); ++file) {
        files[file].scaleShares(shares[file]);
        for (const Diagnostic& diagnostic : files[file].all())
            all.push_back(&diagnostic);
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Diagnostic* diagnostic) { return diagnostic->share.value_or(1); });

    Diagnostics summed;
    std::map<std::string, size_t> variants;
    for (const Diagnostic* diagnostic : all) {
        const bool known = std::ranges::any_of(summed.all(), [&](const Diagnostic& other) {
            return other.id == diagnostic->id && other.arguments == diagnostic->arguments;
        });
        if (known || ++variants[diagnostic->id] <= mostVariants)
            summed.add(*diagnostic);
        else
            summed.add(moreOfTheKind, {}, 1, diagnostic->share);
    }

    // The files' shares may be of different events, and then add up to more than the whole.
    Diagnostics merged;
    for (Diagnostic diagnostic : summed.all()) {
        if (diagnostic.share > 1)
            diagnostic.share = 1;
        merged.add(std::move(diagnostic));
    }
    return merged;
}

} // namespace pclens
