// HPCToolkit's databases of format 4. meta.db names the metrics and holds the tree of contexts; profile.db has each
// thread's values for those. cct.db holds the same values in another order, and trace.db is not read.

#include "core/formats/hpctoolkit/metrics.h"
#include "core/formats/hpctoolkit/profiles.h"
#include "core/formats/readers.h"
#include "core/formats/unwrap.h"
#include "core/support/text.h"

namespace pclens::hpctoolkit {
namespace {

InputFile openProfiles(const InputFile& meta, Diagnostics& diagnostics, Progress& progress)
{
    const std::string folder = meta.name().substr(0, meta.name().size() - baseName(meta.name()).size());
    for (const char* ending : {"", ".gz", ".zst"}) {
        if (const std::string path = folder + "profile.db" + ending; openRegularFile(path))
            return unwrap(InputFile(path, progress), diagnostics, progress);
    }
    throw Error(PCLENS_TEXT("%1: the values are in a file profile.db beside it, which is missing or cannot be read. "
                            "Open the whole folder that hpcprof wrote."),
                {meta.name()});
}

} // namespace

bool recognises(std::string_view head)
{
    // A database's other files are taken too, to say which one is wanted.
    return head.starts_with(magic) && head.substr(0, 24).find('\0') != std::string_view::npos;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    checkHeader(file, "meta");
    DatasetBuilder builder;
    Profile& profile = builder.profile();
    const InputFile profiles = openProfiles(file, profile.diagnostics, progress);
    checkHeader(profiles, "prof");

    progress.begin(PCLENS_TEXT("Reading the database"));
    const Region meta(file, 0, file.size());
    profile.info.source = file.name();
    profile.info.format = "HPCToolkit";
    profile.info.command = meta.stringAt(startOf(meta, MetaSection::General)).substr(0, 255);
    const std::vector<EventId> events = addEvents(meta, profile);
    ContextTree tree(meta, builder, progress);
    addProfiles(profiles, meta, tree, events, profile, progress);
    finishEvents(profile);
    return std::move(builder).finish();
}

} // namespace pclens::hpctoolkit
