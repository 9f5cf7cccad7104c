#include "core/session/open.h"

#include "core/formats/formats.h"
#include "core/pmu/native_names.h"
#include "core/symbols/symbolize.h"

namespace pclens {

Input::Input(const std::string& path, SymbolOptions options, Progress& progress) : options_(std::move(options))
{
    const InputFile file(path, progress);
    isSession_ = pclens::isSession(file.read(0, 100));
    if (isSession_) {
        session_ = loadSession(file, progress);
        return;
    }
    session_.dataset = readProfile(file, options_, progress);
    // Nobody else has seen the profile yet, so it may still change.
    pmu::addNativeNames(*std::const_pointer_cast<Profile>(session_.dataset.profile));
}

Dataset Input::resolve(SymbolDetail detail, Progress& progress) const
{
    Dataset dataset = session_.dataset;
    if (!dataset.code)
        dataset.code = std::make_shared<CodeMap>(symbolize(*dataset.profile, options_, detail, progress));
    return dataset;
}

} // namespace pclens
