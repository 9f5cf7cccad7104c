#pragma once

// Nearly every row of a large table is plain names and plain numbers, and this reads those in one pass.

#include "core/formats/timing_table/layout.h"

namespace pclens::timing_table {

class PlainRows {
public:
    explicit PlainRows(const Layout& layout);

    /// Fills `numbers`, one for each column of values, and `name`. Returns false, leaving them in any state, unless
    /// `line` has just what the columns call for. `mark` is the decimal mark, or 0 if it is not known yet.
    bool read(std::string_view line, char mark, std::span<double> numbers, std::string& name) const;

private:
    std::vector<Role> roles_;
    char separator_ = ' ';
    bool usable_ = true;
};

} // namespace pclens::timing_table
