#include "tests/fuzz/opening.h"

#include "core/session/checksum.h"
#include "core/session/database.h"
#include "core/session/open.h"
#include "tests/fuzz/examples.h"
#include "tests/fuzz/scratch.h"

namespace pclens::fuzz {

double Opened::total() const
{
    double sum = 0;
    if (dataset && !dataset.profile->events.empty()) {
        const Samples& samples = dataset.profile->events[EventId(0)].samples;
        for (size_t i = 0; i < samples.size(); ++i)
            sum += samples.weight[i];
    }
    return sum;
}

std::string Opened::complaints() const
{
    if (!dataset)
        return refusal;
    std::string ids;
    for (const Diagnostic& diagnostic : dataset.profile->diagnostics.all())
        ids += diagnostic.id + " ";
    return ids;
}

Opened openBytes(std::string_view bytes)
{
    const std::string path = scratchFile("input", bytes);
    Progress progress;
    try {
        return {Input(path, {}, progress).resolve({}, progress)};
    } catch (const Error& error) {
        const std::string text = error.what();
        if (!text.starts_with(path))
            throw;
        return {{}, text.substr(path.size())};
    }
}

std::string sessionAfter(const std::string& sql, std::string_view blob)
{
    const auto example = std::ranges::find(examples(), "session", &Example::target);
    auto database = session::Database::create(scratchFile("edited", example->bytes));
    if (blob.empty())
        database.execute(sql);
    else
        database.prepare(sql).run(session::Blob{blob});
    std::string image = database.image();
    const std::string head = session::sealedHead(image);
    return image.replace(0, head.size(), head);
}

} // namespace pclens::fuzz
