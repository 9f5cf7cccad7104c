#include "core/formats/timing_table/row_reader.h"

#include "core/formats/parse_errors.h"
#include "core/formats/timing_table/cell.h"
#include "core/formats/timing_table/decimal_mark.h"
#include "core/formats/timing_table/plain_row.h"
#include "core/formats/timing_table/records.h"
#include "core/support/parsing.h"
#include "core/support/time_units.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pclens::timing_table {
namespace {

constexpr DiagnosticKind notNumbers{"not-numbers", Severity::Serious,
                                    PCLENS_TEXT("Cells that are not numbers were left out: %1, from line %2: \"%3\"."),
                                    PCLENS_TEXT("Correct them, or empty them if there is no value.")};
constexpr DiagnosticKind emptyCells{"empty-cells", Severity::Note,
                                    PCLENS_TEXT("Rows that have no value in the column \"%2\": %1."), ""};
constexpr DiagnosticKind strayLines{
    "stray-lines", Severity::Serious, PCLENS_TEXT("Lines that do not fit the table were skipped: %1, from line %2: %3"),
    PCLENS_TEXT(
        "Give each row a cell for every column, quote cells that hold the separator, and start remarks with #.")};
constexpr DiagnosticKind titleLines{"title-lines", Severity::Note,
                                    PCLENS_TEXT("Lines above the table were skipped: %1, from line %2: %3"), ""};
constexpr DiagnosticKind summaryRows{
    "summary-rows", Severity::Note, PCLENS_TEXT("Rows that sum up the others were left out: %1, from line %2: %3"), ""};
constexpr DiagnosticKind unlabelledTotal{
    "unlabelled-total", Severity::Warning,
    PCLENS_TEXT("The last row, on line %2, is the sum of those above it, and was read as a measurement."),
    PCLENS_TEXT("If it is a total, remove it.")};
constexpr DiagnosticKind dateColumn{
    "date-column", Severity::Note, PCLENS_TEXT("The column \"%2\" holds dates or times of day, and was left out."), ""};
constexpr DiagnosticKind remarkColumn{
    "remark-column", Severity::Note, PCLENS_TEXT("The column \"%2\" holds remarks, and is no part of the names."),
    PCLENS_TEXT("If it tells series apart, call it \"variant\" and fill it in every row.")};
constexpr DiagnosticKind unfinishedRow{
    "unfinished-row", Severity::Note,
    PCLENS_TEXT("Line %2 is the last and has no line end. If the file was cut short there, its values are incomplete."),
    ""};

constexpr size_t mostSummaryRows = 16;

/// A column of values, and enough about them to recognise a row that sums them up.
struct Values {
    size_t column = 0;
    std::string_view unit{};
    EventId event{};
    double sum = 0;
    double least = HUGE_VAL;
    double greatest = -HUGE_VAL;
    double last = 0;
    size_t count = 0;
    size_t unread = 0; ///< Its cells that are not numbers.

    [[nodiscard]] bool isSummedUpBy(Summary summary, double value) const
    {
        const auto near = [&](double other) { return count > 1 && std::abs(value - other) <= 0.005 * std::abs(other); };
        return (summary == Summary::Sum && near(sum)) ||
               (summary == Summary::Mean && near(sum / static_cast<double>(count))) ||
               (summary == Summary::Least && count > 1 && value == least) ||
               (summary == Summary::Greatest && count > 1 && value == greatest);
    }
};

class Reader {
public:
    Reader(const InputFile& file, const ReadOptions& options, Layout layout, TimingsBuilder& builder)
        : file_(file), options_(options), layout_(std::move(layout)), plainRows_(layout_), builder_(builder),
          mark_(options.decimalMark)
    {
        std::set<std::string> headers;
        for (size_t i = 0; i < layout_.columns.size(); ++i) {
            TableColumn& column = layout_.columns[i];
            const std::string place = "column " + std::to_string(i + 1);
            column.header = column.header.empty() ? place : column.header;
            while (!headers.insert(column.header).second)
                column.header += " (" + place + ")";
            if (column.role == Role::Values)
                values_.push_back({i, column.unit});
            else if (column.role == Role::Names)
                nameColumns_.push_back(i);
            else if (column.role != Role::Units)
                builder_.diagnostics().add(column.role == Role::Dates ? dateColumn : remarkColumn,
                                           {excerpt(column.header)});
        }
        addEvents();
    }

    void read(Progress& progress)
    {
        progress_ = &progress;
        Records records(file_, progress, Records::Quotes::Join);
        while (records.next()) {
            const std::string_view text = records.text();
            line_ = records.number();
            if (builder_.isWarmUp(text, line_) || kindOfLine(text) != LineKind::Content ||
                text == layout_.header.text || text == layout_.units.text)
                continue;
            if (line_ < layout_.firstLine)
                titles_.add(line_, text);
            else if (!takePlainRow(text))
                takeLine(text, records.isUnfinished());
            if (records.isUnfinished() && lastRow_ == line_ && mayGoOn(text))
                builder_.diagnostics().add(unfinishedRow, {std::to_string(line_)});
        }
        finishSummaries();
        titles_.report(titleLines, builder_.diagnostics());
        strays_.report(strayLines, builder_.diagnostics(), shareOf(strays_.count(), strays_.count() + rows_));
        double unread = 0;
        for (const Values& values : values_)
            unread = std::max(unread, values.unread > 0 ? shareOf(values.unread, values.unread + values.count) : 0);
        notNumbers_.report(notNumbers, builder_.diagnostics(), unread);
        summaries_.report(summaryRows, builder_.diagnostics());
        for (const Values& values : values_) {
            if (values.event && values.count < rows_)
                builder_.diagnostics().add(emptyCells, {layout_.columns[values.column].header}, rows_ - values.count);
        }
    }

private:
    /// Adds the events in the order of their columns. One without a unit takes that of its first number.
    void addEvents()
    {
        for (const Line& row : layout_.rows) {
            splitCells(row.text);
            for (Values& values : values_) {
                const std::string_view cell = cellAt(values.column);
                if (values.unit.empty())
                    values.unit = parseNumber(cell, markNeededBy(cell) == ',' ? ',' : '.').value_or(Number()).unit;
            }
        }
        size_t bytes = 0;
        for (const Line& row : layout_.rows)
            bytes += std::max(row.text.size() + 1, 2 * values_.size());
        for (Values& values : values_) {
            if (!layout_.columns[values.column].hasNumbers)
                continue;
            values.event = builder_.event(layout_.columns[values.column].header, values.unit);
            builder_.reserve(values.event, file_.size() * layout_.rows.size() / bytes * 21 / 20);
        }
        numbers_.resize(values_.size());
    }

    /// Leaves out words past the last column, which are a remark if the numbers before them are in their places.
    void splitCells(std::string_view text)
    {
        const size_t width = layout_.columns.size();
        splitRow(text, layout_.separator, cells_, width);
        if (cells_.size() <= width || (layout_.separator >= Separator::Blanks && !cells_[width].starts_with('#')))
            return;
        const auto isNumber = [](std::string_view cell) { return kindOf(cell) == CellKind::Number; };
        const bool endsInRemark = cells_[width].starts_with('#') || layout_.columns.back().role == Role::Remarks ||
                                  (layout_.columns.back().role == Role::Values &&
                                   std::ranges::none_of(std::span(cells_).subspan(width), isNumber));
        if (endsInRemark &&
            std::ranges::all_of(values_, [&](const Values& each) { return isNumber(cells_[each.column]); }) &&
            (layout_.columns.back().role != Role::Remarks || !isNumber(cells_[width - 1])))
            cells_.resize(width);
    }

    [[nodiscard]] std::string_view cellAt(size_t column) const { return column < cells_.size() ? cells_[column] : ""; }

    /// Takes a row that needs no judgement: its cells are plain, and its name has been seen before.
    bool takePlainRow(std::string_view text)
    {
        if (!subject_ || !held_.empty() || otherHeader_.number != 0 || !plainRows_.read(text, mark_, numbers_, name_))
            return false;
        if (!nameColumns_.empty() && name_ != subjectName_) {
            const StackId subject = builder_.findSubject(name_);
            if (!subject)
                return false;
            subject_ = subject;
            subjectName_.swap(name_);
        }
        for (size_t i = 0; i < values_.size(); ++i)
            add(values_[i], numbers_[i]);
        lastRow_ = line_;
        lastWidth_ = layout_.columns.size();
        ++rows_;
        return true;
    }

    void takeLine(std::string_view text, bool unfinished)
    {
        splitCells(text);
        const size_t before = std::exchange(lastWidth_, cells_.size());
        const size_t width = layout_.columns.size();
        const bool isShort = cells_.size() < width && (layout_.separator >= Separator::Blanks ||
                                                       (unfinished && cells_.size() < before && isCut(text)) ||
                                                       (cells_.size() <= values_.front().column && isCut(text)));
        if (cells_.size() > width || isShort) {
            strays_.add(line_, text);
            return;
        }
        readNumbers();
        if (unread_ > 0 && takeLabelledLine(text))
            return;
        if (otherHeader_.number != 0 && unread_ < values_.size())
            throw errorAt(file_, otherHeader_.number,
                          PCLENS_TEXT("another table starts here, under \"%1\". Put each table in a file of its own."),
                          {excerpt(otherHeader_.text)});
        readName();
        // Only what follows tells whether "sum" is a benchmark or a footer.
        if (held_.size() < mostSummaryRows && maySumUp()) {
            held_.push_back({std::string(text), line_});
            return;
        }
        if (!held_.empty()) {
            held_.push_back({std::string(text), line_});
            releaseHeld();
        } else {
            addRow();
        }
    }

    /// Whether a short row lacks separators too, rather than ending in empty cells.
    [[nodiscard]] bool isCut(std::string_view text) const
    {
        const size_t last = text.find_last_not_of(' ');
        return std::string_view(",;\t|").find(text[last]) == std::string_view::npos && !text.ends_with("\"\"");
    }

    /// Whether the row that ends the file lacks cells, or has nothing that closes its last one.
    [[nodiscard]] bool mayGoOn(std::string_view text) const
    {
        return (lastWidth_ < layout_.columns.size() || isCut(text)) && file_.read(file_.size() - 1, 1) != "\r";
    }

    /// Takes a line with words among its values if it is a footer or a header.
    bool takeLabelledLine(std::string_view text)
    {
        const std::string_view label = *std::ranges::find_if_not(cells_, &std::string_view::empty);
        if (summaryNamed(label) != Summary::None && kindOf(cellAt(values_.front().column)) == CellKind::Text &&
            label.data() == cellAt(values_.front().column).data()) {
            summaries_.add(line_, text);
            return true;
        }
        std::set<std::string_view> words;
        bool isSame = true;
        for (const Values& values : values_) {
            const std::string_view cell = cellAt(values.column);
            isSame = isSame && cell == layout_.columns[values.column].header;
            if (kindOf(cell) == CellKind::Text)
                words.insert(cell);
        }
        if (!isSame && words.size() > 1 && words.size() == values_.size())
            otherHeader_ = {std::string(text), line_};
        return isSame;
    }

    void readNumbers()
    {
        unread_ = 0;
        for (size_t i = 0; i < values_.size(); ++i) {
            const std::string_view cell = cellAt(values_[i].column);
            numbers_[i] = cell.empty() ? NAN : valueOf(cell, values_[i].unit);
            if (const std::optional<size_t> units = layout_.columns[values_[i].column].unitColumn) {
                const double length = nanosecondsIn(unitInCell(cellAt(*units)));
                numbers_[i] = length > 0 ? numbers_[i] * length / nanosecondsIn(values_[i].unit) : NAN;
            }
            unread_ += !cell.empty() && std::isnan(numbers_[i]) ? 1 : 0;
        }
    }

    /// NaN if the cell is no number in that unit.
    double valueOf(std::string_view cell, std::string_view unit)
    {
        if (const std::optional<double> value = mark_ == '.' ? realIn(cell) : std::nullopt)
            return std::abs(*value) <= TimingsBuilder::largestValue ? *value : NAN;
        if (mark_ == 0 && cell.find_first_of(".,") != std::string_view::npos && kindOf(cell) == CellKind::Number)
            findMark(cell);
        const std::optional<Number> number = parseNumber(cell, mark_ == 0 ? '.' : mark_);
        if (!number && options_.decimalMark == 0 && markNeededBy(cell) != 0)
            throw errorAt(file_, line_,
                          PCLENS_TEXT("\"%1\" has another decimal mark than \"%2\" on line %3. Correct one of them, or "
                                      "choose with --decimal point or --decimal comma."),
                          {excerpt(cell), excerpt(markShownBy_.text), std::to_string(markShownBy_.number)});
        if (!number || number->unit.empty() || number->unit == unit)
            return number ? number->value : NAN;
        const bool converts = nanosecondsIn(number->unit) > 0 && nanosecondsIn(unit) > 0;
        return converts ? number->value * nanosecondsIn(number->unit) / nanosecondsIn(unit) : NAN;
    }

    void findMark(std::string_view doubtful)
    {
        std::set<size_t> wholeSoFar;
        for (const Values& values : values_) {
            if (values.count > 0)
                wholeSoFar.insert(values.column);
        }
        std::tie(mark_, markShownBy_) = findDecimalMark(file_, layout_, {std::string(doubtful), line_},
                                                        std::move(wholeSoFar), builder_.diagnostics(), *progress_);
    }

    void readName()
    {
        name_.clear();
        for (const size_t column : nameColumns_) {
            if (!name_.empty() && !cellAt(column).empty())
                name_ += ' ';
            appendText(name_, cellAt(column));
        }
    }

    /// What the row's label says that it is. A row without a name among named ones may be a total too.
    [[nodiscard]] Summary labelOfRow() const
    {
        const auto label = std::ranges::find_if_not(cells_, &std::string_view::empty);
        const Summary summary = label == cells_.end() ? Summary::None : summaryNamed(*label);
        return summary == Summary::None && name_.empty() && !nameColumns_.empty() ? Summary::Sum : summary;
    }

    [[nodiscard]] bool maySumUp() const { return labelOfRow() != Summary::None && !builder_.findSubject(name_); }

    void add(Values& values, double value)
    {
        if (!values.event)
            values.event = builder_.event(layout_.columns[values.column].header, values.unit);
        builder_.add(values.event, subject_, value);
        values.sum += value;
        values.least = std::min(values.least, value);
        values.greatest = std::max(values.greatest, value);
        values.last = value;
        ++values.count;
    }

    void addRow()
    {
        if (!subject_ || name_ != subjectName_) {
            subjectName_ = name_;
            subject_ = !name_.empty() ? builder_.subject(name_)
                                      : builder_.subject(std::string(nameColumns_.empty() ? onlySubject : unknownName));
        }
        for (size_t i = 0; i < values_.size(); ++i) {
            if (!std::isnan(numbers_[i])) {
                add(values_[i], numbers_[i]);
            } else if (const std::string_view cell = cellAt(values_[i].column); !cell.empty()) {
                notNumbers_.add(line_, cell);
                ++values_[i].unread;
            }
        }
        lastRow_ = line_;
        rows_ += std::ranges::all_of(numbers_, [](double value) { return std::isnan(value); }) ? 0 : 1;
    }

    void reread(const Line& row)
    {
        line_ = row.number;
        splitCells(row.text);
        readNumbers();
        readName();
    }

    void releaseHeld()
    {
        for (const Line& row : held_) {
            reread(row);
            addRow();
        }
        held_.clear();
    }

    /// The rows that are still held end the table. From the first one whose figures bear out its label, they are a
    /// footer.
    void finishSummaries()
    {
        const auto isFooter = [&](const Line& row) {
            reread(row);
            const Summary summary = labelOfRow();
            bool agrees = (summary == Summary::Total || nameColumns_.empty()) && lastRow_ != 0;
            for (size_t i = 0; i < values_.size(); ++i)
                agrees = agrees || (numbers_[i] != 0 && values_[i].isSummedUpBy(summary, numbers_[i]));
            return agrees;
        };
        const auto footer = std::ranges::find_if(held_, isFooter);
        std::for_each(footer, held_.end(), [&](const Line& row) { summaries_.add(row.number, row.text); });
        held_.erase(footer, held_.end());
        releaseHeld();

        const auto endsInSum = [](const Values& values) {
            return values.count > 3 && values.last != 0 && std::abs(values.sum / values.last - 2) < 1e-9;
        };
        if (std::ranges::any_of(values_, endsInSum))
            builder_.diagnostics().add(unlabelledTotal, {std::to_string(lastRow_)});
    }

    const InputFile& file_;
    const ReadOptions& options_;
    Layout layout_;
    PlainRows plainRows_;
    TimingsBuilder& builder_;
    Progress* progress_ = nullptr;
    std::vector<Values> values_;
    std::vector<size_t> nameColumns_;
    char mark_;
    Line markShownBy_;

    // The current row.
    uint64_t line_ = 0;
    Cells cells_;
    std::vector<double> numbers_;
    size_t unread_ = 0;
    std::string name_;

    std::string subjectName_;
    StackId subject_;
    uint64_t lastRow_ = 0;
    size_t lastWidth_ = 0;
    size_t rows_ = 0; ///< That have a value.
    std::vector<Line> held_;
    Line otherHeader_;
    ParseErrors titles_;
    ParseErrors strays_;
    ParseErrors notNumbers_;
    ParseErrors summaries_;
};

} // namespace

void readRows(const InputFile& file, const ReadOptions& options, Layout layout, TimingsBuilder& builder,
              Progress& progress)
{
    Reader(file, options, std::move(layout), builder).read(progress);
}

} // namespace pclens::timing_table
