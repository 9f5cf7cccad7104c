#include "core/present/findings_report.h"

#include "core/analysis/findings/run_facts.h"
#include "core/present/json_text.h"
#include "core/present/sheet_builder.h"
#include "core/present/sheet_writers.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "core/support/text.h"

#include <nlohmann/json.hpp>

namespace pclens {
namespace {

constexpr size_t topFunctions = 5;

Sheet topOf(const Table& functions)
{
    std::vector<RowId> rows = functions.topRows();
    rows.resize(std::min(rows.size(), topFunctions));
    const size_t metric = functions.leadingMetric();
    SheetBuilder sheet(std::move(rows));
    sheet.add({.type = SheetColumn::Type::Figure, .title = {"%1", {functions.metrics()[metric].name}}},
              [&functions, metric](RowId row) { return figureOf(functions, row, metric); });
    sheet.add({.type = SheetColumn::Type::Name, .title = {"function"}},
              [&functions](RowId row) { return labelOf(functions, row).shortTitle(Key::Function); });
    if (!functions.libraryCosts.empty())
        sheet.add({.title = {"of which"}, .dispensable = 1},
                  [&functions, metric](RowId row) { return libraryCostsOf(functions, row, metric); });
    return sheet.finish();
}

std::string sourceLineOf(const CodeMap& code, FrameId place, const SourceFinder& sources)
{
    const Frame frame = place ? code.frames[place] : Frame();
    const std::shared_ptr<const SourceText> source =
        frame.file && frame.line > 0 ? sources.find(code.files[frame.file]) : nullptr;
    // A file that was edited since would show another line.
    const int64_t built = source ? code.binaries[code.functions[frame.function].module].modified : 0;
    if (!source || (built > 0 && source->modified > built))
        return "";
    const std::vector<std::string_view> lines = split(source->text, '\n');
    constexpr size_t longest = 300;
    return frame.line <= lines.size() && lines[frame.line - 1].size() <= longest
               ? std::string(trimmed(lines[frame.line - 1]))
               : "";
}

std::string detailsOf(const Finding& finding)
{
    return shareText(finding).text() + ", " + wordOf(finding.confidence);
}

} // namespace

Message placeText(const Dataset& dataset, const Finding& finding)
{
    if (!finding.place)
        return {PCLENS_TEXT("the whole run")};
    const CodeMap& code = *dataset.code;
    const Frame& frame = code.frames[finding.place];
    const Function& function = code.functions[frame.function];
    const std::string name =
        function.name == unknownName ? dataset.profile->modules[function.module].name : briefName(function.name);
    if (!frame.file || frame.line == 0)
        return {"%1", {name}};
    return {PCLENS_TEXT("%1 at %2"),
            {name, std::string(baseName(code.files[frame.file])) + ':' + std::to_string(frame.line)}};
}

Message shareText(const Finding& finding)
{
    const auto [low, high] = finding.share.interval;
    std::string text = percent(finding.share.value);
    if (percent(low) != percent(high))
        text += " (" + percent(low).substr(0, percent(low).size() - 1) + "–" + percent(high) + ")";
    if (finding.isOfAccesses)
        return {PCLENS_TEXT("%1 of the cost of sampled accesses"), {text}};
    return {finding.isOfWallTime ? PCLENS_TEXT("%1 of the wall time") : PCLENS_TEXT("%1 of the CPU time"), {text}};
}

Message noFindingsText(const Explanation& explanation)
{
    return {explanation.isConclusive ? PCLENS_TEXT("Nothing stands out.")
                                     : PCLENS_TEXT("There is too little to go by.")};
}

std::string textReport(const Explanation& explanation, const Table& functions, const SourceFinder& sources,
                       size_t width)
{
    if (explanation.findings.empty()) {
        const std::string top = functions.topRows().empty() ? "" : '\n' + textOf(topOf(functions), {.width = width});
        return wrapped(noFindingsText(explanation).text(), width) + top;
    }
    std::string text;
    for (size_t number = 1; const Finding& finding : explanation.findings) {
        text += number > 1 ? "\n" : "";
        text += wrapped(fmt::format("{}. {} in {}: {}", number++, finding.kind,
                                    placeText(explanation.dataset, finding).text(), detailsOf(finding)),
                        width, 3);
        if (const std::string line = sourceLineOf(*explanation.dataset.code, finding.place, sources); !line.empty())
            text += wrapped("   | " + line, width, 2);
        text += wrapped("   " + finding.evidence.text(), width);
        text += wrapped("   Try: " + finding.advice.text(), width, 5);
        if (finding.wholeAdvice() != finding.advice)
            text += wrapped("   " + finding.check.text(), width);
    }
    return text;
}

std::string markdownReport(const Explanation& explanation, const Table& functions, const Diagnostics& warnings)
{
    std::string text;
    for (size_t number = 1; const Finding& finding : explanation.findings) {
        text += fmt::format("{}. **{}** in {}: {}  \n   {}  \n   **Try:** {}\n", number++, finding.kind,
                            markdownEscaped(placeText(explanation.dataset, finding).text()), detailsOf(finding),
                            markdownEscaped(finding.evidence.text()), markdownEscaped(finding.wholeAdvice().text()));
    }
    if (text.empty())
        text = noFindingsText(explanation).text() + '\n' +
               (functions.topRows().empty() ? "" : '\n' + markdownOf(topOf(functions)));
    for (const Diagnostic& warning : warnings.all()) {
        if (warning.severity != Severity::Note && !warning.isMinor())
            text += "\n> **Warning:** " + markdownEscaped(warning.text()) + '\n';
    }
    return text;
}

std::string jsonReport(const Explanation& explanation, const Diagnostics& warnings)
{
    const CodeMap& code = *explanation.dataset.code;
    Json findings = Json::array();
    for (const Finding& finding : explanation.findings) {
        const Frame frame = finding.place ? code.frames[finding.place] : Frame();
        Json instructions = Json::array();
        for (const uint64_t address : finding.instructions)
            instructions.push_back(fmt::format("{:#x}", address));
        const char* time = finding.isOfWallTime ? "wall" : "cpu";
        findings.push_back({{"kind", finding.kind},
                            {"confidence", wordOf(finding.confidence)},
                            {"share", jsonNumber(finding.share.value)},
                            {"interval", jsonInterval(finding.share.interval)},
                            {"share_of", finding.isOfAccesses ? "accesses" : time},
                            {"function", frame.function ? Json(code.functions[frame.function].name) : Json()},
                            {"file", frame.file ? Json(code.files[frame.file]) : Json()},
                            {"line", frame.line > 0 ? Json(frame.line) : Json()},
                            {"evidence", finding.evidence.text()},
                            {"advice", finding.wholeAdvice().text()},
                            {"instructions", std::move(instructions)}});
    }
    return jsonText({{"findings", std::move(findings)}, {"warnings", jsonOf(warnings)}});
}

} // namespace pclens
