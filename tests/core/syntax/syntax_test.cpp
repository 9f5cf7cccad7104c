#include "core/present/source_syntax.h"

#include <QTest>

using namespace pclens;

namespace {

/// Like "K{int} x = L{1}; C{// one}".
QString marked(const ColouredText& line)
{
    QString text;
    for (const auto& [syntax, stretch] : line) {
        const QString part = QString::fromStdString(stretch);
        text += syntax == Syntax::Plain ? part : QString(" KLC")[static_cast<int>(syntax)] + QString("{%1}").arg(part);
    }
    return text;
}

QString marked(const std::string& source, const std::string& path)
{
    QStringList lines;
    for (const ColouredText& line : colourSource(source, path, 1))
        lines << marked(line);
    return lines.join('\n');
}

} // namespace

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void theFileNameTellsTheLanguage_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* path, const char* source, const char* expected) {
            QTest::newRow(path) << source << expected;
        };
        add("/src/a.c", "#define N 4\nint new = f(\"//\"); /* a\n\nif */ x",
            "K{#define} N L{4}\nK{int} new = f(L{\"//\"}); C{/* a}\n\nC{if */} x");
        add("a.cpp", "Shape s = new_shape(2); // if\nreturn this;",
            "Shape s = new_shape(L{2}); C{// if}\nK{return} K{this};");
        add("open quote.cc", "x = y'\nreturn", "x = yL{'}\nK{return}");
        add("numbers.cc", "f(1'000, 2.5f, x1) && true", "f(L{1'000}, L{2.5f}, x1) && K{true}");
        add("/usr/include/c++/12/vector", "template <", "K{template} <");
        add("a.py", "def f(x): # it's\n    return x // 2", "K{def} f(x): C{# it's}\n    K{return} x // L{2}");
        add("a.f90", "call f(2) ! it's\nEND DO", "K{call} f(L{2}) C{! it's}\nK{END} K{DO}");
        add("A.F", "C it's\n      CALL F", "C{C it's}\n      K{CALL} F");
        add("a.rs", "fn f<'a>(x: &'a u8) // c", "K{fn} f<'a>(x: &'a K{u8}) C{// c}");
        add("a.go", "func f() { defer g(`a\nb`) }", "K{func} f() { K{defer} g(L{`a}\nL{b`}) }");
        add("a.mjs", "var x = a / b / c, r = /'/;", "K{var} x = a / b / c, r = L{/'/};");
    }

    void theFileNameTellsTheLanguage()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, expected);
        QCOMPARE(marked(source.toStdString(), QTest::currentDataTag()), expected);
    }

    void marksTabsAndLineEndsAreTakenOut()
    {
        QCOMPARE(marked("\xEF\xBB\xBFint\tx;\r\n\tgröße\r\n", "a.c"), "K{int} x;\n    größe");
        QCOMPARE(colourSource("\xE9 = x", "a.c", 1), (std::vector<ColouredText>{{{Syntax::Plain, "\xE9 = x"}}}));
    }

    void aLongLineStaysPlain()
    {
        const QString line = QString("f(a,1)+").repeated(200);
        QCOMPARE(marked(line.toStdString() + "\nvar", "a.js"), line + "\nK{var}");
    }

    void aLongFileIsColouredAroundTheFocus()
    {
        const std::string source =
            QString("def f():\n    \"\"\"Says\n    if\n    \"\"\"\n\n").repeated(1000).toStdString();
        for (size_t focus = 2500; focus < 2505; ++focus) {
            const std::vector<ColouredText> lines = colourSource(source, "a.py", focus);
            QCOMPARE(lines.size(), 5000U);
            QCOMPARE(marked(lines[0]), "def f():");
            QCOMPARE(marked(lines[2100]), "K{def} f():");
            QCOMPARE(marked(lines[2502]), "C{    if}");
            QCOMPARE(marked(lines[2900]), "K{def} f():");
        }
        QCOMPARE(marked(colourSource(source, "a.py", 9000)[4995]), "K{def} f():");
    }

    void instructionsHaveAMnemonicAndNumbers()
    {
        QCOMPARE(marked(colourInstruction("mov -0x8(%r10,%rax,4),%xmm0")), "K{mov} -L{0x8}(%r10,%rax,L{4}),%xmm0");
        QCOMPARE(marked(colourInstruction("ldr x0, [x1, #0x10]")), "K{ldr} x0, [x1, #L{0x10}]");
        QCOMPARE(marked(colourInstruction("ret")), "K{ret}");
    }
};

QTEST_APPLESS_MAIN(SyntaxTest)
#include "syntax_test.moc"
