#include "app/window/preferences.h"

#include "widgets/common/paths.h"

#include <QSettings>

#include <array>

namespace pclens {
namespace {

constexpr std::array<std::pair<const char*, QString Preferences::*>, 5> texts{{
    {"theme", &Preferences::theme},
    {"language", &Preferences::language},
    {"sysroot", &Preferences::sysroot},
    {"kallsyms", &Preferences::kallsyms},
    {"debuginfod", &Preferences::debuginfod},
}};

constexpr std::array<std::pair<const char*, QStringList Preferences::*>, 2> lists{{
    {"debugPaths", &Preferences::debugPaths},
    {"sourcePaths", &Preferences::sourcePaths},
}};

} // namespace

Preferences Preferences::stored()
{
    const QSettings settings;
    Preferences preferences;
    for (const auto& [key, member] : texts)
        preferences.*member = settings.value(key).toString();
    for (const auto& [key, member] : lists)
        preferences.*member = settings.value(key).toStringList();
    return preferences;
}

void Preferences::store() const
{
    QSettings settings;
    for (const auto& [key, member] : texts)
        settings.setValue(key, this->*member);
    for (const auto& [key, member] : lists)
        settings.setValue(key, this->*member);
}

ReadOptions Preferences::complete(ReadOptions given) const
{
    SymbolOptions& symbols = given.symbols;
    if (symbols.sysroot.empty())
        symbols.sysroot = nativePath(sysroot);
    if (symbols.kallsyms.empty())
        symbols.kallsyms = nativePath(kallsyms);
    for (const QString& folder : debugPaths)
        symbols.debugPaths.push_back(nativePath(folder));
    symbols.debuginfod = symbols.debuginfod || debuginfod == "yes";
    return given;
}

} // namespace pclens
