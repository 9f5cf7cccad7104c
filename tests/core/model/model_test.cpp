#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"
#include "tests/support/text_profile.h"

#include <QTest>

using namespace pclens;

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void namesakesWithoutFilesStayApart()
    {
        const Dataset dataset = test::datasetFrom("main 1");
        CodeMapBuilder builder(*dataset.profile);
        const FrameId first = builder.frame({builder.function({.name = "f", .module = ModuleId(0), .line = 3})});
        const FrameId second = builder.frame({builder.function({.name = "f", .module = ModuleId(0), .line = 9})});
        builder.function({.name = "g", .module = ModuleId(0), .file = "g.c"});
        const CodeMap code = std::move(builder).finish();
        QCOMPARE(findFault(code, *dataset.profile), "");
        QCOMPARE(code.functions[code.frames[first].function].line, 3);
        QCOMPARE(code.functions[code.frames[second].function].line, 9);
    }

    void columnStaysConstantUntilAValueDiffers()
    {
        Column<int> column;
        column.add(7);
        column.add(7);
        QVERIFY(column.isConstant());
        column.add(8);
        QVERIFY(!column.isConstant());
        QCOMPARE((std::vector{column[0], column[1], column[2]}), (std::vector{7, 7, 8}));
    }

    void builderInternsPcsAndStacks()
    {
        ProfileBuilder builder;
        const ModuleId module = builder.module({"a.out"});
        QCOMPARE(builder.module({"a.out"}), module);
        const PcId pc = builder.pc({16, module});
        QCOMPARE(builder.pc({16, module}), pc);
        QVERIFY(builder.pc({16, module, false, true}) != pc);
        const StackId root = builder.stack({}, pc);
        QCOMPARE(builder.stack({}, pc), root);
        QVERIFY(builder.stack(root, pc) != root);
    }

    void summaryCoversTimesAndPeriods()
    {
        const test::TextProfile text("f 1 period=5 time=3\n"
                                     "g 1 period=2 time=1\n"
                                     "g 1 period=9");
        QCOMPARE(text.profile.seconds(), 2.0);
        QCOMPARE(text.profile.events[EventId(0)].minPeriod, 2.0);
        QCOMPARE(text.profile.events[EventId(0)].maxPeriod, 9.0);
    }

    void faultsAreFound()
    {
        test::TextProfile text("main;f+g 1");
        QCOMPARE(findFault(text.profile) + findFault(text.code, text.profile), "");
        text.profile.stacks[StackId(0)].parent = StackId(1);
        QVERIFY(!findFault(text.profile).empty());
        text.code.frames[FrameId(0)].inlinedInto = FrameId(0);
        QVERIFY(!findFault(text.code, text.profile).empty());
    }

    void diagnosticsAddUpAndComeWorstFirst()
    {
        constexpr DiagnosticKind mild{"mild", Severity::Note, "%1 in %2.", ""};
        constexpr DiagnosticKind bad{"bad", Severity::Serious, "Bad.", "Mend it."};
        Diagnostics diagnostics;
        diagnostics.add(mild, {"%1"}, 2);
        diagnostics.add(bad);
        diagnostics.add(mild, {"%1"}, 3);
        QCOMPARE(diagnostics.all().size(), 2U);
        QCOMPARE(diagnostics.all()[0].text(), "Bad. Mend it.");
        QCOMPARE(diagnostics.all()[1].text(), "5 in %1.");
    }
};

QTEST_APPLESS_MAIN(ModelTest)
#include "model_test.moc"
