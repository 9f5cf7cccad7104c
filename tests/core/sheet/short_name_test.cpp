#include "core/query/short_name.h"

#include <QTest>

using namespace pclens;

namespace {

constexpr int ample = 1000;

QString shortened(const QString& name, int room)
{
    return QString::fromStdString(shortName(Key::Function, name.toStdString(), static_cast<size_t>(room)));
}

} // namespace

class ShortNameTest : public QObject {
    Q_OBJECT

private slots:
    void shortens_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("room");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* title, const QString& name, int room, const QString& expected) {
            QTest::newRow(title) << name << room << expected;
        };
        const QString string = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >";
        row("string", string + "::compare(" + string + " const&) const", ample,
            "std::string::compare(std::string const&) const");
        row("libc++", "f(std::__1::basic_ostream<wchar_t, std::__1::char_traits<wchar_t>>&)", ample,
            "f(std::wostream&)");
        row("map", "std::map<int, long, std::less<int>, std::allocator<std::pair<int const, long> > >::clear()", ample,
            "std::map<int, long>::clear()");
        row("own comparator", "std::set<int, std::greater<int>, std::allocator<int> >::clear()", ample,
            "std::set<int, std::greater<int>>::clear()");
        row("own allocator", "std::set<int, std::less<int>, Pool<int> >::clear()", ample,
            "std::set<int, std::less<int>, Pool<int>>::clear()");
        row("first argument", "std::allocator_traits<std::allocator<int> >::f()", ample,
            "std::allocator_traits<std::allocator<int>>::f()");
        row("deleter", "std::unique_ptr<A, std::default_delete<A> >::~unique_ptr()", ample,
            "std::unique_ptr<A>::~unique_ptr()");
        row("ABI tag", "name[abi:cxx11](int)", ample, "name(int)");
        row("return type", "std::pair<int, int> const& ns::f<int>(int) [clone .isra.0]", ample,
            "ns::f<int>(int) [clone .isra.0]");
        row("decltype", "decltype ({parm#1}->x) get<A>(A*)", ample, "get<A>(A*)");
        row("operator<", "bool std::operator< <char>(A const&, A const&)", ample,
            "std::operator< <char>(A const&, A const&)");
        row("lambda", "auto run()::{lambda(std::vector<long> const&)#1}::operator()<int>(int) const", 45,
            "run()::{lambda(…)#1}::operator()<int>(int) const");
        row("shift", "Fixed<(1)<<(2), (3)<=(4)>::get()", 10, "Fixed<…>::get()");
        row("comparison", "Fixed<((3)>(2)), long>::get()", 10, "Fixed<…>::get()");

        const QString nested = "Tree<Node<long long>>::add(Node<short int>, bool)";
        row("exact fit", nested, 49, nested);
        row("innermost first", nested, 48, "Tree<Node<…>>::add(Node<short int>, bool)");
        row("from the right", nested, 40, "Tree<Node<…>>::add(Node<…>, bool)");
        row("all templates", nested, 32, "Tree<…>::add(Node<…>, bool)");
        row("parameters last", nested, 26, "Tree<…>::add(…)");
        row("anonymous namespace", "(anonymous namespace)::load(char const*)", 30, "load(char const*)");
        row("place", "helper(int, long) (shapes.h:12)", 5, "helper(…) (shapes.h:12)");

        row("Rust hash", "app::main::{{closure}}::h0123456789abcdef.llvm.42", ample, "app::main::{closure}");
        row("Rust crate", "core[9f1c2ab34de56f70]::mem::swap::<u8>", ample, "core::mem::swap::<u8>");
        const QString drop = "<alloc::vec::Vec<T> as core::ops::drop::Drop>::drop";
        row("Rust trait", drop, ample, drop);
        row("Rust trait, short", drop, 30, "<Vec<T> as Drop>::drop");
        row("Rust impl", "core::fmt::<impl core::fmt::Debug for u64>::fmt", 40, "core::fmt::<impl Debug for u64>::fmt");
        row("Rust arrow", "call<fn(i32) -> i64>", 8, "call<…>");
    }

    void shortens()
    {
        QFETCH(const QString, name);
        QFETCH(const int, room);
        QTEST(shortened(name, room), "expected");
    }

    void leavesAlone_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"net/http.(*conn).serve", "slices.Sort[go.shape.[]string]", "java/util/HashMap.<init>",
              "void java.util.HashMap.put(java.lang.Object, java.lang.Object)", "<module>", "f.<locals>.inner",
              "-[NSObject performSelector:]", "[unknown]", "operator new[](int)", "A::operator unsigned long() const",
              "non-virtual thunk to A::f()", "A::operator->()", "A::operator<=>(A)", "A::operator>>=(int)",
              "void cut<std::vector<int, std::alloc", "a>b)c]d}", "ns::habcdef(int)", ""})
            QTest::addRow("'%s'", name) << QString(name);
    }

    void leavesAlone()
    {
        QFETCH(const QString, name);
        QCOMPARE(shortened(name, 5), name);
    }

    /// Recursion would overflow the stack here, and quadratic work would not end.
    void survivesDeepNesting()
    {
        constexpr int depth = 200'000;
        QCOMPARE(shortened(QString("vec<").repeated(depth) + QString(">").repeated(depth), 12), "vec<vec<…>>");
        QCOMPARE(shortened(QString("(").repeated(depth), 12).size(), depth);
    }
};

QTEST_GUILESS_MAIN(ShortNameTest)
#include "short_name_test.moc"
