#include "core/session/open.h"

#include "core/formats/formats.h"
#include "core/symbols/symbolize.h"

namespace pclens {

Input::Input(const std::string& path, ReadOptions options, Progress& progress) : options_(std::move(options))
{
    const InputFile file(path, progress);
    isSession_ = pclens::isSession(file.read(0, 100));
    if (isSession_)
        session_ = loadSession(file, progress);
    else
        session_.dataset = readProfile(file, options_, progress);
}

Dataset Input::resolve(SymbolDetail detail, Progress& progress) const
{
    Dataset dataset = session_.dataset;
    if (!dataset.code)
        dataset.code = std::make_shared<CodeMap>(symbolize(*dataset.profile, options_.symbols, detail, progress));
    return dataset;
}

} // namespace pclens
