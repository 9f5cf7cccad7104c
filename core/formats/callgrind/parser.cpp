#include "core/formats/callgrind/parser.h"

#include "core/formats/callgrind/cost_store.h"
#include "core/formats/callgrind/header.h"
#include "core/formats/callgrind/names.h"
#include "core/support/text.h"

#include <array>
#include <utility>

namespace pclens::callgrind {
namespace {

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that are not in Callgrind's format were skipped: %1, starting at line %2. Cost that follows "
                "such a line may be charged to the wrong place."),
    PCLENS_TEXT("Check that the file is whole and holds nothing else.")};

constexpr DiagnosticKind cutShort{
    "cut-short", Severity::Serious,
    PCLENS_TEXT("The file ends at line %2 without its totals, so it was cut short and functions are missing."),
    PCLENS_TEXT("Check for a full disk, and run Valgrind again.")};

constexpr DiagnosticKind unfinishedLine{
    "unfinished-line", Severity::Note,
    PCLENS_TEXT("The last line has no line end. If the file was cut short there, cost is missing."), ""};

constexpr DiagnosticKind wrongTotals{
    "wrong-totals", Severity::Serious,
    PCLENS_TEXT("Line %2 gives a total of %3 for %4, but the cost lines before it add up to %5, which is shown."),
    PCLENS_TEXT("Check that the file is whole.")};

/// Leaves room to add a function's calls to its own cost.
constexpr uint64_t maxSum = uint64_t{1} << 62U;

using Costs = std::array<Cost, maxEvents>;

/// Whether other files seldom inline code from it.
bool isCompiledAlone(std::string_view path)
{
    return std::ranges::any_of(std::array{".c", ".cc", ".cpp", ".cxx", ".C", ".f", ".f90", ".F90"},
                               [&](const char* extension) { return path.ends_with(extension); });
}

class Parser {
public:
    Parser(const InputFile& file, DatasetBuilder& builder, Progress& progress)
        : builder_(builder), lines_(file, progress), header_(builder.profile(), lines_), names_(file, builder, lines_)
    {
    }

    std::vector<CallGraph> run() &&
    {
        CostStore store;
        store.takeAll([this](CostBatch& batch) {
            const bool more = fillBatch();
            batch_.eventCount = builder_.profile().events.size();
            std::swap(batch, batch_);
            return more;
        });
        for (CallGraph& graph : graphs_)
            store.moveTo(graph);
        finish();
        return std::move(graphs_);
    }

private:
    /// Reads to the end of a function, so that a function's lists mostly get their final size at once. Returns false at
    /// the end of the file.
    bool fillBatch()
    {
        while (node_ || !batch_.isFull()) {
            if (!lines_.next()) {
                leaveNode();
                return false;
            }
            Words words(lines_.line());
            if (!words.more() || (lines_.isUnfinished() && !mayTrustUnfinished(words.rest())))
                continue;
            const char first = words.rest().front();
            const bool isCosts = Words::isDigit(first) || first == '+' || first == '-' || first == '*';
            // A title above the events and the first function can do no harm.
            if (!(isCosts ? readCosts(words) : readOther(words.rest())) &&
                (function_ != 0 || !builder_.profile().events.empty()))
                skipLine(isCosts);
        }
        return true;
    }

    bool mayTrustUnfinished(std::string_view line)
    {
        if (header_.closingKey().empty()) {
            if (line.find(':') == std::string_view::npos)
                builder_.profile().diagnostics.add(unfinishedLine);
            return true;
        }
        return line.starts_with(header_.closingKey());
    }

    void skipLine(bool isCosts)
    {
        skipped_.add(lines_.number());
        // If this was "calls=", the next line must still not count as the caller's own cost.
        inCall_ = !isCosts && (inCall_ || hasFreshCallee_);
        hasFreshCallee_ = false;
    }

    bool readPosition(Words& words, Position& position)
    {
        const std::array<uint64_t, 3> before = last_;
        size_t index = 0;
        for (const Header::Subposition kind : header_.subpositions()) {
            uint64_t& value = last_[index++];
            if (!words.takeSmallStep(value) && !(words.subposition(value) && words.endWord())) {
                last_ = before;
                return false;
            }
            if (kind == Header::Subposition::Address)
                position.address = value;
            else if (kind == Header::Subposition::Line)
                position.line = value <= std::numeric_limits<int32_t>::max() ? static_cast<uint32_t>(value) : 0;
        }
        return true;
    }

    /// Reads the costs that are not zero into `found_`. `words` starts with no blank.
    [[gnu::always_inline]] bool readNumbers(Words words)
    {
        size_t count = 0;
        for (const uint32_t event : header_.columns()) {
            Cost cost = 0;
            if (uint64_t value = 0; words.takePlainNumber(value)) [[likely]] {
                cost = static_cast<Cost>(value);
            } else {
                if (words.atEnd())
                    break;
                const bool negative = words.take('-');
                // Old versions of Cachegrind write a dot for zero.
                if (!(words.number(value) || words.take('.')) || !words.endWord() || value >= maxSum)
                    return false;
                cost = negative ? -static_cast<Cost>(value) : static_cast<Cost>(value);
            }
            found_[count].event = event;
            found_[count].cost = cost;
            count += cost != 0 ? 1 : 0;
            if (words.atEnd())
                break;
        }
        foundCount_ = count;
        return words.atEnd();
    }

    bool readCosts(Words words)
    {
        Position position{.file = file_};
        if (!readPosition(words, position) || !readNumbers(words))
            return false;
        isOpen_ = true;
        const bool isCall = std::exchange(inCall_, false);
        const ModuleId calleeModule = isCall ? std::exchange(calleeModule_, {}) : ModuleId();
        const FileId calleeFile = isCall ? std::exchange(calleeFile_, {}).value_or(file_) : FileId();
        hasFreshCallee_ = false;
        if (foundCount_ == 0)
            return true;
        if (!node_)
            node_ = nodeOf(function_, module_, definingFile_);
        if (isCall)
            position.callee = nodeOf(callee_, calleeModule ? calleeModule : module_, calleeFile);

        CostList& list = isCall ? batch_.calls : batch_.self;
        const auto index = static_cast<uint32_t>(list.positions.size());
        for (const CostList::Charge& charge : std::span(found_).first(foundCount_)) {
            magnitudes_[charge.event] += static_cast<uint64_t>(std::abs(charge.cost));
            if (magnitudes_[charge.event] >= maxSum)
                throw lines_.error(PCLENS_TEXT("the costs add up to more than 62 bits can hold"));
            partTotals_[charge.event] += isCall ? 0 : charge.cost;
            list.charges.emplace_back(index, charge.event, charge.cost);
        }
        list.positions.emplace_back(position.address, position.file, position.line, position.callee);
        return true;
    }

    void leaveNode()
    {
        if (node_)
            batch_.endRun(thread_, std::exchange(node_, {}));
    }

    NodeId nodeOf(uint32_t nameIndex, ModuleId module, FileId file)
    {
        if (!thread_) {
            thread_ = header_.thread();
            if (thread_.index() == graphs_.size())
                graphs_.push_back({thread_});
        }
        return names_.nodeOf(graphs_[thread_.index()], nameIndex, module, file);
    }

    /// Cachegrind lists a function again under each file that has code inlined into it.
    [[nodiscard]] bool mayBeInlinedFrom(FileId file) const
    {
        return file && header_.isCachegrind() && !isCompiledAlone(builder_.names().code().files[file]);
    }

    bool readSpecification(std::string_view key, std::string_view value)
    {
        if (key == "cfn") {
            callee_ = names_.readFunction(value);
            hasFreshCallee_ = true;
        } else if (key == "cfi" || key == "cfl") {
            calleeFile_ = names_.readFile(value);
        } else if (key == "jfi") {
            names_.readFile(value); // It may give a number its name.
        } else if (key == "cob") {
            calleeModule_ = names_.readModule(value);
        } else if (key == "fi" || key == "fe") {
            file_ = names_.readFile(value);
        } else if (key == "fl") {
            file_ = functionFile_ = names_.readFile(value);
        } else if (key == "fn") {
            function_ = names_.readFunction(value);
            file_ = functionFile_;
            definingFile_ = mayBeInlinedFrom(file_) ? FileId() : file_;
            leaveNode();
            inCall_ = hasFreshCallee_ = false;
        } else if (key == "ob") {
            module_ = names_.readModule(value);
            leaveNode();
        } else if (key == "jfn" || key == "frfn") {
            names_.readFunction(value);
        } else {
            return key == "jump" || key == "jcnd" || key == "rec" || key == "ln" || key == "bb";
        }
        return true;
    }

    bool readOther(std::string_view line)
    {
        if (line.starts_with("calls=")) {
            inCall_ = true;
            return true;
        }
        // Xdebug draws a rule between runs.
        if (line.front() == '#' || line.starts_with("===="))
            return true;
        const auto length = static_cast<size_t>(
            std::ranges::find_if(line, [](char letter) { return letter < 'a' || letter > 'z'; }) - line.begin());
        if (length == 0 || length == line.size())
            return false;
        const std::string_view key = line.substr(0, length);
        const std::string_view value = trimmed(line.substr(length + 1));
        if (line[length] != ':')
            return line[length] == '=' && readSpecification(key, value);
        if (key == "totals" || key == header_.closingKey())
            return closePart(Words(value));
        if (key == "events")
            partTotals_ = {};
        header_.read(key, value);
        leaveNode();
        thread_ = {};
        return true;
    }

    bool closePart(Words words)
    {
        if (!readNumbers(words))
            return false;
        Costs claimed{};
        for (const CostList::Charge& charge : std::span(found_).first(foundCount_))
            claimed[charge.event] = charge.cost;
        Profile& profile = builder_.profile();
        const auto event = static_cast<size_t>(std::ranges::mismatch(claimed, partTotals_).in1 - claimed.begin());
        if (event < maxEvents && profile.diagnostics.find(wrongTotals.id) == nullptr)
            profile.diagnostics.add(wrongTotals,
                                    {std::to_string(lines_.number()), std::to_string(claimed[event]),
                                     profile.events[EventId(event)].name, std::to_string(partTotals_[event])});
        partTotals_ = {};
        isOpen_ = false;
        return true;
    }

    void finish()
    {
        Profile& profile = builder_.profile();
        if (profile.events.empty())
            throw lines_.error(PCLENS_TEXT("the file ends without an \"events:\" line"));
        header_.finish();
        if (isOpen_ && !header_.closingKey().empty())
            profile.diagnostics.add(cutShort, {std::to_string(lines_.number())});
        skipped_.report(skippedLines, profile.diagnostics);
        names_.finish();
        for (CallGraph& graph : graphs_)
            findStrayCallees(graph, builder_.names().code());
    }

    DatasetBuilder& builder_;
    LineReader lines_;
    Header header_;
    Names names_;
    std::vector<CallGraph> graphs_; ///< Under their threads' indices.

    // Where the next cost line belongs. The thread and the node are looked up when it comes.
    ThreadId thread_;
    NodeId node_;
    ModuleId module_;
    FileId functionFile_;
    FileId definingFile_;
    FileId file_;
    uint32_t function_ = 0;
    ModuleId calleeModule_;
    std::optional<FileId> calleeFile_;
    uint32_t callee_ = 0;
    bool hasFreshCallee_ = false;
    bool inCall_ = false;
    std::array<uint64_t, 3> last_{};

    CostBatch batch_;
    std::array<CostList::Charge, maxEvents> found_{};
    size_t foundCount_ = 0;
    std::array<uint64_t, maxEvents> magnitudes_{};
    Costs partTotals_{};
    bool isOpen_ = true;
    ParseErrors skipped_;
};

} // namespace

std::vector<CallGraph> parse(const InputFile& file, DatasetBuilder& builder, Progress& progress)
{
    return Parser(file, builder, progress).run();
}

} // namespace pclens::callgrind
