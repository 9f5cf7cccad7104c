#pragma once

#include <QStringList>

namespace pclens::test {

/// The qualified names of the classes, structs, unions and enums that C++ `source` defines for other files to link
/// with. Those in an anonymous namespace, a function or another class are left out, and so are specialisations.
[[nodiscard]] QStringList typesDefinedIn(const QString& source);

} // namespace pclens::test
