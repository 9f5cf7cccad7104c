#include "tests/layers/definitions.h"
#include "tests/layers/tree.h"
#include "tests/support/workshop.h"

#include <QTest>

using namespace pclens::test;

namespace {

using Files = QMap<QString, QString>;

/// A small tree that keeps every rule, with `changes` made to it.
Tree madeUp(const Workshop& shop, const Files& changes)
{
    Files files{
        {"docs/architecture.md", "# A\n\n## Folders\n\n| Folder | Job |\n|---|---|\n| `core/low` | Knows no `app` |\n"
                                 "| `core/high` | |\n| `app` | |\n| `app/cli`, `app/main.cpp` | |\n| `docs` | |\n"
                                 "\n## More\n\n| `other` | |\n"},
        {"core/CMakeLists.txt", ""},
        {"core/low/low.h", "#include <queue>\nnamespace p { struct Low {}; struct High; }"},
        {"core/high/high.h", "#include \"core/low/low.h\"\nnamespace p { struct High {}; }"},
        {"core/high/deep/deep.cpp", "#include \"core/high/high.h\"\nnamespace p { namespace { struct Low {}; } }"},
        {"app/start.h", "#include <QString>\n#include \"core/high/high.h\""},
        {"app/cli/cli.h", "#include \"app/start.h\"\nnamespace p::cli { struct Low {}; }"},
        {"app/main.cpp", "#include \"app/cli/cli.h\""},
        {"out/CMakeCache.txt", ""},
        {"out/generated.cpp", ""}};
    files.insert(changes);
    for (const auto& [path, text] : files.asKeyValueRange())
        shop.write(path.toStdString(), text.toStdString());
    return Tree(QString::fromStdString(shop.path("")));
}

QString faultsOf(const Tree& tree)
{
    return (tree.wrongRows() + tree.wrongIncludes() + tree.repeatedTypes()).join('\n');
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theTreeIsAsTheArchitecturePageSays()
    {
        const Tree tree(PCLENS_SOURCE_DIR);
        QVERIFY(tree.layers().contains("core/model"));
        QVERIFY(typesDefinedIn(tree.files()["core/model/profile.h"]).contains("pclens::Profile"));
        const QString faults = faultsOf(tree);
        QVERIFY2(faults.isEmpty(), qPrintable("See docs/architecture.md:\n" + faults));
    }

    void faultsAreFound_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QString& path, const QString& text, const QString& fault) {
            QTest::newRow(name) << path << text << fault;
        };
        row("none", "core/low/a.cpp", "#include \"core/low/low.h\"", "");
        row("against the order", "core/low/a.cpp", "#include \"core/high/high.h\"",
            "core/low/a.cpp includes core/high/high.h, but core/high is below core/low");
        row("by a relative path", "core/low/b/a.cpp", " #  include \"../../high/high.h\"",
            "core/low/b/a.cpp includes core/high/high.h, but core/high is below core/low");
        row("of a subfolder", "app/a.cpp", "#include <app/cli/cli.h>",
            "app/a.cpp includes app/cli/cli.h, but app/cli is below app");
        row("Qt", "core/high/a.h", "#include <QtCore/QString>",
            "core/high/a.h includes QtCore/QString, but core knows no Qt");
        row("a new folder", "tools/a.sh", "", "tools has no row");
        row("a new subfolder", "app/window/a.h", "", "app/window has no row");
        row("code between folders", "core/a.h", "", "core has no row");
        row("a row too many", "docs/architecture.md",
            "\n## Folders\n| `core/low`, `core/high`, `core/gone`, `app`, `app/cli`, `app/main.cpp`, `docs` |",
            "core/gone has a row, but is not there");
        row("a namesake", "app/a.cpp", "namespace p {\nclass Low final : public B<int> {\n};\n}",
            "p::Low is defined in app/a.cpp and in core/low/low.h");
    }

    void faultsAreFound()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, text);
        QFETCH(const QString, fault);
        const Workshop shop;
        QCOMPARE(faultsOf(madeUp(shop, {{path, text}})), fault);
    }

    void onlyTypesThatLinkAreListed()
    {
        const QString source = "#define OPEN \\\n struct Macro {\n"
                               "using namespace std; // struct Comment {\n"
                               "namespace a::b {\n"
                               "const auto text = \"\\\" struct Text {\", raw = R\"x(\")\" { )x\";\n"
                               "int n = 1'000 + '{' + '\\''; /* } */\n"
                               "struct Declared;\n"
                               "struct stat status{};\n"
                               "template <class T> struct [[nodiscard]] One { struct Nested {}; };\n"
                               "template <> struct One<int> {};\n"
                               "void f() { struct Local {}; }\n"
                               "namespace { struct Hidden {}; namespace c { struct Hidden {}; } }\n"
                               "struct Two::Impl : Base {};\n"
                               "enum class Three : char {};\n"
                               "}\n"
                               "extern \"C\" { union Four {}; }\n";
        QCOMPARE(typesDefinedIn(source), QStringList({"a::b::One", "a::b::Two::Impl", "a::b::Three", "Four"}));
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
