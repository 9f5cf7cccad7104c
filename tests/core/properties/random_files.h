#pragma once

// Files of every format with random content, written without pclens's own code.

#include "tests/support/workshop.h"

#include <map>
#include <vector>

namespace pclens::test {

struct RandomFile {
    std::string path;
    std::map<std::string, double> totals; ///< What was written, by the name of the event.
};

[[nodiscard]] QStringList randomFormats();

/// Writes about `size` samples or values into `shop`. Addresses lie in the program "pages" there, if there is one.
[[nodiscard]] RandomFile randomFile(const Workshop& shop, const QString& format, unsigned seed, size_t size);

/// Makes the locale de_DE, whose decimal mark is a comma, and says if it could. LOCPATH must then name `shop`.
[[nodiscard]] bool makeCommaLocale(const Workshop& shop);

} // namespace pclens::test
