#pragma once

#include "core/support/line_reader.h"
#include "core/support/text.h"

namespace pclens {

/// Throws Error for a file whose lines end in a lone CR. It would pass for one long line.
inline void refuseLoneCarriageReturns(const LineReader& lines)
{
    if (lines.isUnfinished() && trimmed(lines.line()).find('\r') != std::string_view::npos)
        throw lines.error(PCLENS_TEXT("the lines end in CR alone. Save the file with LF or CRLF line ends."));
}

} // namespace pclens
