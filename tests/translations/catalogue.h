#pragma once

#include <QStringList>

#include <vector>

namespace pclens::test {

/// A message of a Qt Linguist file.
struct Entry {
    QString context{};
    QString source{};
    QString comment{};
    QStringList forms{}; ///< The translation, or one for each plural form.
    bool isPlural = false;
    bool isFinished = true;

    [[nodiscard]] QString key() const { return context + " | " + source + " | " + comment; }
};

/// Throws if `path` is no .ts file.
[[nodiscard]] std::vector<Entry> readCatalogue(const QString& path);

/// Why the entry may not ship in a language with so many plural forms, or "".
[[nodiscard]] QString faultOf(const Entry& entry, qsizetype pluralForms);

} // namespace pclens::test
