#include "core/metrics/catalog.h"
#include "core/metrics/completion.h"
#include "core/query/run_query.h"
#include "core/support/text.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/targets.h"
#include "tests/support/text_profile.h"

namespace pclens::fuzz {
namespace {

constexpr size_t mostLines = 8;

const Dataset& dataset()
{
    static const Dataset made =
        test::datasetFrom("main;f+g 3 event=cycles period=100 class=load,float line=a.c:7 cpu=1 time=0.5\n"
                          "main;libm.so!sin 2 event=cycles period=200 class=store thread=worker:12 cpu=0 time=1.5\n"
                          "main;f 1 event=cycles:u period=100 class=branch time=1\n"
                          "main;f 4 event=instructions period=50 class=integer time=2\n"
                          "main;read 1 event=page-faults kernel time=3");
    return made;
}

Table byFunction(Metric metric, PcFilter where = {})
{
    Progress progress;
    return runQuery(dataset(), {{std::move(metric)}, {std::move(where)}, {Key::Function}}, progress);
}

bool tryFormula(const Catalog& catalog, const MetricDefinition& definition)
{
    Metric metric;
    try {
        metric = catalog.metric(definition);
    } catch (const SyntaxError& error) {
        require(error.column() >= 1 && error.column() <= definition.expression.size() + 1, "a mistake has a column");
        return false;
    }
    const Table table = byFunction(std::move(metric));
    checkTable(table);
    for (const RowId row : table.rows.ids())
        static_cast<void>(table.interval(row, 0));
    static_cast<void>(parseExpression(withNameReplaced(catalog.profile(), definition.expression, "a", "renamed")));
    return true;
}

bool tryFilter(std::string_view text)
{
    PcFilter filter;
    try {
        filter = parsePcFilter(text);
    } catch (const SyntaxError&) {
        return false;
    }
    // Sessions hold filters as text.
    std::vector<Term> terms;
    std::vector<Term> termsAgain;
    filter.collectTerms(terms);
    parsePcFilter(filter.text()).collectTerms(termsAgain);
    require(terms == termsAgain, "a filter's text means the same filter");

    const auto cycles = [](const PcFilter& where) {
        return byFunction(rawMetric(*dataset().profile, EventId(0)), where).value(totalRow, 0).value_or(0);
    };
    require(cycles(filter) + cycles(negated(filter)) == 700, "a filter and its negation add up to the whole");
    return true;
}

} // namespace

Verdict runFormulas(std::string_view input)
{
    const std::vector<std::string_view> lines = split(input, '\n');
    if (lines.size() > mostLines)
        return Verdict::Foreign;
    static const Catalog builtIn(*dataset().profile);
    Catalog catalog = builtIn;
    for (size_t i = 0; i < lines.size(); ++i)
        catalog.define({std::string(1, static_cast<char>('a' + i)), std::string(lines[i])});

    bool accepted = true;
    for (const MetricDefinition& definition : catalog.definitions())
        accepted = (tryFilter(definition.expression) || tryFormula(catalog, definition)) && accepted;
    const Grammar grammar = input.size() % 2 == 0 ? Grammar::Formula : Grammar::Filter;
    require(complete(lines.back(), grammar, catalog, *dataset().code).start <= lines.back().size(),
            "a completion starts before the cursor");
    return accepted ? Verdict::Accepted : Verdict::Refused;
}

} // namespace pclens::fuzz
