#pragma once

#include <QList>
#include <QString>

namespace pclens {

/// A session that is compiled into the program. Document::open() takes its path.
struct Example {
    QString name; ///< For object names.
    QString title;
    QString description;

    [[nodiscard]] QString path() const { return ":/examples/" + name + ".pclens"; }
};

[[nodiscard]] QList<Example> examples();

/// The title of the example at `path`, or "" if it is none.
[[nodiscard]] QString exampleTitle(const QString& path);

} // namespace pclens
