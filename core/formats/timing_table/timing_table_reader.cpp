// Each column of numbers is an event, and the columns of text name the row. A table that can be read in two ways is
// refused rather than guessed at: where nothing shows the decimal mark, where both marks occur, where "12,5" may be one
// cell or two, and where a second table has other headers. Titles, totals, footers and remarks are left out.

#include "core/formats/parse_errors.h"
#include "core/formats/readers.h"
#include "core/formats/timing_table/cell.h"
#include "core/formats/timing_table/records.h"
#include "core/formats/timing_table/row_reader.h"
#include "core/formats/timing_table/separator.h"

#include <algorithm>
#include <array>

namespace pclens::timing_table {
namespace {

constexpr DiagnosticKind numberedHeader{"numbered-header", Severity::Warning,
                                        PCLENS_TEXT("Line %2 was taken for the header, although it holds numbers: %3"),
                                        PCLENS_TEXT("If it is a row, put a header above it.")};
constexpr DiagnosticKind oneNumber{
    "comma-in-number", Severity::Warning,
    PCLENS_TEXT("Commas between digits were read as parts of numbers, as on line %2: %3"),
    PCLENS_TEXT("If they separate columns, put a header with a name for each column above them.")};

constexpr size_t linesToJudgeBy = 1000;
constexpr size_t bytesToJudgeBy = size_t{1} << 18U;

/// The lines after the first one that holds `marker`, or from the start if that is "".
Excerpt excerptOf(Records records, std::string_view marker)
{
    Excerpt result;
    size_t bytes = 0;
    size_t count = 0;
    while (records.next()) {
        const bool isWarmUp = !marker.empty() && result.marker.number == 0;
        if (isWarmUp && records.text().find(marker) != std::string_view::npos) {
            result.marker = {std::string(records.text()), records.number()};
            bytes = count = 0;
        } else if (count < linesToJudgeBy && bytes < bytesToJudgeBy) {
            (isWarmUp ? result.warmUp : result.lines).push_back({std::string(records.text()), records.number()});
            bytes += records.text().size() + 8;
            count += kindOfLine(records.text()) == LineKind::Content ? 1 : 0;
        } else if (!isWarmUp) {
            break;
        }
    }
    return result;
}

void reportAmbiguity(const InputFile& file, const LayoutChoice& choice, Diagnostics& diagnostics)
{
    const Line& example = choice.example;
    if (choice.ambiguity == LayoutChoice::Ambiguity::Undecided)
        throw errorAt(file, example.number,
                      PCLENS_TEXT("in \"%1\" a comma could be part of a number or separate two columns. Add a header "
                                  "row, or choose with --decimal point or --decimal comma."),
                      {excerpt(example.text)});
    if (choice.ambiguity == LayoutChoice::Ambiguity::SplitNumbers)
        throw errorAt(file, example.number,
                      PCLENS_TEXT("\"%1\" has more cells than the header on line %2. Name every column, and if numbers "
                                  "hold commas, quote them or separate the cells with semicolons."),
                      {excerpt(example.text), std::to_string(choice.layout.misfit.number)});
    if (choice.ambiguity == LayoutChoice::Ambiguity::TookOneNumber)
        diagnostics.add(oneNumber, {std::to_string(example.number), excerpt(example.text)});
    if (const Line& header = choice.layout.header; choice.layout.headerHasNumbers)
        diagnostics.add(numberedHeader, {std::to_string(header.number), excerpt(header.text)});
}

bool isBinary(std::string_view head)
{
    const auto controls = std::ranges::count_if(head, [](char letter) {
        return static_cast<unsigned char>(letter) < 0x20 && letter != '\t' && letter != '\n' && letter != '\r' &&
               letter != '\x1B';
    });
    return controls > 1 + std::ssize(head) / 100;
}

} // namespace

Claim claim(std::string_view head)
{
    if (isBinary(head))
        return Claim::None;
    const Excerpt start = excerptOf(Records(head, Records::Quotes::Join), "");
    const Layout layout = chooseLayout(start, 0).layout;
    if (!isConvincing(layout, start))
        return Claim::None;
    return layout.hasHeader() ? Claim::Certain : Claim::Possible;
}

bool isOnlyHeader(std::string_view head)
{
    std::vector<Line> lines = excerptOf(Records(head, Records::Quotes::Join), "").lines;
    std::erase_if(lines, [](const Line& line) { return kindOfLine(line.text) != LineKind::Content; });
    if (isBinary(head) || lines.size() != 1)
        return false;
    const auto isName = [](std::string_view cell) {
        return cell.empty() || (kindOf(cell) == CellKind::Text && wordsOf(cell).size() <= 5 &&
                                cell.find_first_of("{}<>") == std::string_view::npos && !cell.ends_with('.'));
    };
    using enum Separator;
    return std::ranges::any_of(std::array{Tab, Semicolon, Bar, Comma, Gaps}, [&](Separator separator) {
        Cells cells;
        splitRow(lines.front().text, separator, cells);
        return cells.size() > 1 && std::ranges::all_of(cells, isName);
    });
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    constexpr const char* noValues = PCLENS_TEXT("%1: the table holds no numbers");
    progress.begin(PCLENS_TEXT("Reading the table"));
    TimingsBuilder builder(file, PCLENS_TEXT("table"), options);
    const Excerpt start = excerptOf(Records(file, progress, Records::Quotes::Join), options.skipUntil);
    LayoutChoice choice = chooseLayout(start, options.decimalMark);
    if (choice.layout.rows.empty()) {
        builder.isWarmUp(start.marker.text, start.marker.number);
    } else {
        reportAmbiguity(file, choice, builder.diagnostics());
        readRows(file, options, std::move(choice.layout), builder, progress);
    }
    return std::move(builder).finish(noValues);
}

} // namespace pclens::timing_table
