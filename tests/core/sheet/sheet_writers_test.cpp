#include "core/present/json_text.h"
#include "core/present/sheet_builder.h"
#include "core/present/sheet_writers.h"

#include <QTest>

using namespace pclens;

namespace {

using Type = SheetColumn::Type;

Sheet sheetFrom(std::vector<SheetColumn> columns, const std::vector<std::vector<SheetCell>>& rows)
{
    return {std::move(columns), rows.size(), [rows](size_t row, size_t column) { return rows[row][column]; }};
}

Sheet functions()
{
    return sheetFrom(
        {{.type = Type::Figure, .title = {"Time"}, .key = "time"},
         {.type = Type::Name, .title = {"Module"}, .key = "module", .dispensable = 1},
         {.type = Type::Name, .title = {"Function"}, .key = "name", .ofFunctions = true}},
        {{Figure{750, Interval{700, 800}, 0.75, 750, "ms"}, SheetName{"libsolver.so.1"},
          SheetName{"void solve<Matrix<double> >(Matrix<double> const&, int)", "solve<…>(…)"}},
         {Figure{2, Interval{0.5, 7}, 0.002, 2, "ms"}, SheetName{"app"}, SheetName{"f", "", {"inlined"}}}});
}

} // namespace

class SheetWritersTest : public QObject {
    Q_OBJECT

private slots:
    void textWithoutAWidthKeepsWholeNames()
    {
        QCOMPARE(textOf(functions()),
                 "   time  share  module          function\n"
                 " 750 ms  75.0%  libsolver.so.1  void solve<Matrix<double> >(Matrix<double> const&, int)\n"
                 "~2.0 ms  0.20%  app             f (inlined)\n");
    }

    void narrowTextFoldsNamesAndDropsColumns()
    {
        QCOMPARE(textOf(functions(), {.width = 80}),
                 "   time  share  module          function\n"
                 " 750 ms  75.0%  libsolver.so.1  solve<Matrix<…>>(Matrix<double> const&, int)\n"
                 "~2.0 ms  0.20%  app             f (inlined)\n");
        QCOMPARE(textOf(functions(), {.width = 30}), "   time  share  function\n"
                                                     " 750 ms  75.0%  solve<…>(…)\n"
                                                     "~2.0 ms  0.20%  f (inlined)\n"
                                                     "No room for: module.\n");
    }

    void groupsMarksAndNotes()
    {
        Sheet sheet = sheetFrom({{.type = Type::Number, .title = {"n"}, .group = {"before"}},
                                 {.type = Type::Number, .title = {"mean"}, .group = {"b"}},
                                 {.type = Type::Number, .title = {"max"}, .group = {"b"}},
                                 {.title = {"note"}, .underRow = true}},
                                {{SheetNumber{1}, SheetNumber{2}, {}, Message{"odd"}},
                                 {SheetNumber{3}, SheetNumber{4}, SheetNumber{5}, {}}});
        sheet.isMarked = [](size_t row) { return row == 1; };
        QCOMPARE(textOf(sheet), "  before  b ───────\n"
                                "       n  mean  max\n"
                                "       1     2    –\n"
                                "      note: odd\n"
                                "*      3     4    5\n");
    }

    void wideCharactersTakeTwoColumns()
    {
        const Sheet sheet =
            sheetFrom({{.type = Type::Name}, {.type = Type::Number}},
                      {{SheetName{"一二三四五六七八"}, SheetNumber{1}}, {SheetName{"ab"}, SheetNumber{2}}});
        QCOMPARE(textOf(sheet, {.width = 14}), "一二…六七八  1\nab           2\n");
    }

    void sentencesWrap()
    {
        QCOMPARE(wrapped("  one two three four", 11, 2), "  one two\n    three\n    four\n");
        QCOMPARE(wrapped("a äöüäöüäöü", 4), "a\näöüä\nöüäö\nü\n");
        QCOMPARE(wrapped("one two\x1b", 0), "one two\\x1b\n");
    }

    void csvHasWholeNamesAndIntervals()
    {
        QCOMPARE(csvOf(functions()),
                 "time,time low,time high,module,name\n"
                 "750,700,800,libsolver.so.1,\"void solve<Matrix<double> >(Matrix<double> const&, int)\"\n"
                 "2,0.5,7,app,f\n");
    }

    void csvOfATreeHasLevels()
    {
        Sheet sheet = sheetFrom({{.key = "name"}, {.type = Type::Number, .key = "n"}, {.field = {"json only"}}},
                                {{SheetName{"-a"}, SheetNumber{-1}, {}}, {SheetName{"b"}, SheetNumber{NAN}, {}}});
        sheet.parent = [](size_t row) { return row == 1 ? std::optional<size_t>(0) : std::nullopt; };
        QCOMPARE(csvOf(sheet, '\t'), "level\tname\tn\n1\t'-a\t-1\n2\tb\t\n");
        QCOMPARE(csvOf(sheet, std::vector<size_t>{0}), "name,n\n'-a,-1\n");
    }

    void jsonNestsAndLeavesOut()
    {
        const Sheet sheet =
            sheetFrom({{.field = {"a"}}, {.field = {"stats", "10", "n"}}, {.field = {"ends", 1U}}, {.key = "csv only"}},
                      {{toCell(true), toCell(2.5), toCell(std::optional<double>()), toCell("x")}, {{}, {}, {}, {}}});
        QCOMPARE(jsonOf(sheet).dump(),
                 R"([{"a":true,"stats":{"10":{"n":2.5}},"ends":[null,null]},{"stats":{"10":null},"ends":null}])");
    }

    void pagesShowBriefNames()
    {
        QVERIFY(markdownOf(functions()).find(R"(| solve\<…\>(…) |)") != std::string::npos);
        QVERIFY(htmlOf(functions()).find("const&#38;, int)\">solve&#60;…&#62;(…)</td>") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(SheetWritersTest)
#include "sheet_writers_test.moc"
